/**
 * In a fragment an emulated subgroup is one quad, whose values travel through derivatives. A fine
 * derivative is one pixel's value less its neighbour's, so adding it back gives the neighbour's.
 * That rounds for floats, but not for the 16-bit halves of their bits.
 */
import { typeName } from "@lanewise/core";
import type { OperandType, Transport } from "./emulation-source.ts";

const SHARED = `
// Nothing promises that a quad starts at an even pixel, but a derivative is always right less left.
export function quad_lane(position: vec4): u32 {
  const parity = vec2(vec2u(position.xy) & 1);
  const side = (1 - 2 * parity) * vec2(dpdxFine(parity.x), dpdyFine(parity.y));
  return u32(side.x < 0) + 2 * u32(side.y < 0);
}

export function loop_vote(is_active: bool, invocation: u32): bool {
  const in_row = dpdxFine(f32(is_active)) !== 0 || is_active;
  return dpdyFine(f32(in_row)) !== 0 || in_row;
}
`;

export const throughDerivatives: Transport = { shared: SHARED, typed: typedSource };

function typedSource(type: OperandType): string {
  const T = typeName(type);
  const [Bits, Floats] =
    type.kind === "scalar" ? ["u32", "f32"] : [`vec${type.size}u`, `vec${type.size}f`];
  const swap = (name: string, derivative: string, bit: number) => `
export function ${name}_${T}(value: ${T}, invocation: u32): ${T} {
  const side: f32 = (invocation & ${bit}) === 0 ? 1 : -1;
  const low = ${Floats}(bitcast<${Bits}>(value) & 0xffff);
  const high = ${Floats}(bitcast<${Bits}>(value) >> 16);
  const other_low = ${Bits}(low + side * ${derivative}(low) + 0.5);
  const other_high = ${Bits}(high + side * ${derivative}(high) + 0.5);
  return bitcast<${T}>(other_low | (other_high << 16));
}`;
  return `
${swap("quadSwapX", "dpdxFine", 1)}
${swap("quadSwapY", "dpdyFine", 2)}

export function quadSwapDiagonal_${T}(value: ${T}, invocation: u32): ${T} {
  return quadSwapY_${T}(quadSwapX_${T}(value, invocation), invocation);
}

let quad_${T}: array<${T}, 4>;

function publish_${T}(value: ${T}, invocation: u32): u32 {
  const across = quadSwapX_${T}(value, invocation);
  const left = (invocation & 1) === 0 ? value : across;
  const right = (invocation & 1) === 0 ? across : value;
  const other_left = quadSwapY_${T}(left, invocation);
  const other_right = quadSwapY_${T}(right, invocation);
  if (invocation < 2) quad_${T} = [left, right, other_left, other_right];
  else quad_${T} = [other_left, other_right, left, right];
  return 0;
}

function fetch_${T}(slot: u32): ${T} {
  return quad_${T}[slot];
}
`;
}
