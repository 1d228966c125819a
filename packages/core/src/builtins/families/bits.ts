import { u32 } from "../../ir/types.ts";
import { componentwise, define, forEach, INTEGERS, onComponents, signature } from "../define.ts";
import { perComponent, scalarOf } from "../numbers.ts";

// An `i32` with its top bit set is a negative number here and a `u32` is not, which is all that
// the signed forms need to know of the type, except for `extractBits`.
export const bits = {
  countOneBits: bitFunction("How many bits are set.", (x) => bitsOf(x).filter(Boolean).length),
  countLeadingZeros: bitFunction("How many clear bits lie above the highest set one.", Math.clz32),
  countTrailingZeros: bitFunction("How many clear bits lie below the lowest set one.", (x) =>
    x === 0 ? 32 : bitsOf(x).indexOf(1),
  ),
  firstLeadingBit: bitFunction(
    "The position of the highest set bit (clear bit, in a negative number), or all ones if none.",
    (x) => bitsOf(x).lastIndexOf(x < 0 ? 0 : 1),
  ),
  firstTrailingBit: bitFunction("The position of the lowest set bit, or all ones if none.", (x) =>
    bitsOf(x).indexOf(1),
  ),
  reverseBits: bitFunction("The 32 bits in the opposite order.", (x) =>
    bitsOf(x).reduce((reversed, bit) => (reversed << 1) | bit),
  ),
  extractBits: define(
    "The `count` bits from `offset` up, sign-extended for `i32`. The range is cut off at bit 32.",
    ["x", "offset", "count"],
    forEach(INTEGERS, (T) => signature([T, u32, u32], T)),
    {
      componentwise: true,
      evaluate: (operands, overload) => {
        const signed = scalarOf(overload.result) === "i32";
        return perComponent(operands, (x, offset, count) => extractBits(x, offset, count, signed));
      },
    },
  ),
  insertBits: define(
    "`x` with `count` bits from `offset` up replaced by the lowest of `bits`, as far as bit 32.",
    ["x", "bits", "offset", "count"],
    forEach(INTEGERS, (T) => signature([T, T, u32, u32], T)),
    onComponents(insertBits),
  ),
};

function bitFunction(summary: string, meaning: (x: number) => number) {
  return componentwise(summary, ["x"], INTEGERS, meaning);
}

/** Lowest first. */
function bitsOf(x: number): number[] {
  return Array.from({ length: 32 }, (_, position) => (x >>> position) & 1);
}

export function extractBits(x: number, offset: number, count: number, signed: boolean): number {
  const width = Math.min(count, 32 - offset);
  if (width <= 0) return 0;
  const atTop = x << (32 - offset - width);
  return signed ? atTop >> (32 - width) : atTop >>> (32 - width);
}

function insertBits(x: number, inserted: number, offset: number, count: number): number {
  const width = Math.min(count, 32 - offset);
  if (width <= 0) return x;
  const mask = (2 ** width - 1) << offset;
  return (x & ~mask) | ((inserted << offset) & mask);
}
