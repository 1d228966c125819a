import { definePrelude } from "../../prelude/prelude.ts";

/** Derivatives, as differences between the lanes of a quad. The plain ones are the fine ones. */
export const quads = definePrelude(`
let corner: u32 = 0;

function enterQuad(id: vec3u): vec2i {
  corner = id.x & 3;
  return vec2i(i32(((id.x >> 2) << 1) | (id.x & 1)), i32((id.y << 1) | (corner >> 1)));
}

function across(value: f32): f32 {
  const other = quadSwapX(value);
  return (corner & 1) == 0 ? other - value : value - other;
}

function down(value: f32): f32 {
  const other = quadSwapY(value);
  return corner < 2 ? other - value : value - other;
}

function fromFirst(value: f32, neighbour: u32): f32 {
  return quadBroadcast(value, neighbour) - quadBroadcast(value, 0);
}

export function dpdx(value: f32): f32 { return across(value); }
export function dpdy(value: f32): f32 { return down(value); }
export function fwidth(value: f32): f32 { return abs(across(value)) + abs(down(value)); }
export function dpdxFine(value: f32): f32 { return dpdx(value); }
export function dpdyFine(value: f32): f32 { return dpdy(value); }
export function fwidthFine(value: f32): f32 { return fwidth(value); }
export function dpdxCoarse(value: f32): f32 { return fromFirst(value, 1); }
export function dpdyCoarse(value: f32): f32 { return fromFirst(value, 2); }
export function fwidthCoarse(value: f32): f32 { return abs(dpdxCoarse(value)) + abs(dpdyCoarse(value)); }
`);
