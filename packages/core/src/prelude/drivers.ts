import type * as ir from "../ir/nodes.ts";
import { definePrelude } from "./prelude.ts";

const SOURCE = `
// Drivers divide one exponential by another, and both overflow long before the result would.
export function tanh<T>(x: T): T {
  return tanh(clamp(x, -10, 10));
}

// Drivers take log(x + sqrt(x * x + 1)), which cancels below zero and overflows for a large x.
export function asinh(x: f32): f32 {
  const size = abs(x);
  return sign(x) * (size > 4096 ? log(size) + Math.LN2 : asinh(size));
}

export function acosh(x: f32): f32 {
  return x > 4096 ? log(x) + Math.LN2 : acosh(x);
}

// Drivers may round a tie either way. These results are integers, which must agree everywhere.
function pack_bytes(v: vec4i): u32 {
  return dot(vec4u(v) & 0xff, vec4u(1, 0x100, 0x10000, 0x1000000));
}

function pack_halves(v: vec2i): u32 {
  return u32((v.x & 0xffff) | (v.y << 16));
}

export function pack4x8unorm(v: vec4f): u32 {
  return pack_bytes(vec4i(floor(0.5 + 255 * saturate(v))));
}

export function pack4x8snorm(v: vec4f): u32 {
  return pack_bytes(vec4i(floor(0.5 + 127 * clamp(v, -1, 1))));
}

export function pack2x16unorm(v: vec2f): u32 {
  return pack_halves(vec2i(floor(0.5 + 65535 * saturate(v))));
}

export function pack2x16snorm(v: vec2f): u32 {
  return pack_halves(vec2i(floor(0.5 + 32767 * clamp(v, -1, 1))));
}
`;

/** The built-ins that GPU drivers have, and get wrong for ordinary operands. */
export const driverPrelude = definePrelude(SOURCE);

/** Whether a call is that prelude's own use of the driver's function, and so must not be expanded. */
export function callsDriver({ name, span }: ir.BuiltinCall): boolean {
  return span.file.text === SOURCE && driverPrelude.exports(name);
}
