/** Integers are worked out on strings of binary digits and on big integers. */
import type { Signature } from "@lanewise/core";
import { absolute, both, onScalars, onWholes, scalarOf } from "./expectation.ts";
import type { Expectation } from "./expectation.ts";

/** Highest first. */
const digitsOf = (x: number, width = 32) =>
  BigInt.asUintN(width, BigInt(x)).toString(2).padStart(width, "0");

function valueOf(digits: string, signed = false): number {
  const value = BigInt(`0b0${digits}`);
  return Number(signed ? BigInt.asIntN(digits.length, value) : value);
}

const reversed = (digits: string) => [...digits].reverse().join("");
const lowestFirst = (x: number) => reversed(digitsOf(x));
const leadingZeros = (digits: string) => `${digits}1`.indexOf("1");
const limited = (x: number, low: number, high: number) => (x < low ? low : x > high ? high : x);

const FIELDS = [0, 1, 8, 31, 32, 33, 0xffffffff];
const WORDS = [0, 0xffffffff, 0x80808080, 0x7f7f7f7f, 0x80007fff, 0x01ff807f, 0x12345678, 0x8001];
/** 0.3 and 0.5 fall on ties, which go up. */
const FRACTIONS = [0, ...both([0.001, 0.3, 0.5, 0.6, 0.999, 1, 1.5, 1e30])];

/** The parts of a word, lowest first. */
function unpacked(word: number, count: number, signed: boolean): number[] {
  const groups = digitsOf(word).match(new RegExp(`.{${32 / count}}`, "g"))!;
  return groups.reverse().map((digits) => valueOf(digits, signed));
}

function pack(scalars: readonly number[] | undefined, encode: (x: number) => number): Expectation {
  return onWholes<number[]>(scalars, (v) =>
    valueOf(
      v
        .map((x) => digitsOf(encode(x), 32 / v.length))
        .reverse()
        .join(""),
    ),
  );
}

const packFraction = (low: number, steps: number) =>
  pack(FRACTIONS, (x) => Math.round(Math.fround(limited(x, low, 1) * steps)));

const unpackFraction = (count: number, signed: boolean, steps: number) =>
  onWholes<number>(
    WORDS,
    (word) => unpacked(word, count, signed).map((part) => limited(part / steps, -1, 1)),
    absolute(2 ** -21),
  );

const packedDot = (signed: boolean) =>
  onWholes<number>(WORDS, (a, b) => {
    const others = unpacked(b, 4, signed);
    return unpacked(a, 4, signed).reduce((sum, part, at) => sum + part * others[at]!, 0);
  });

/** Numbers that half precision holds exactly. WGSL lets any other round either way. */
const HALVES = new Map([
  [0, 0x0000],
  [1, 0x3c00],
  [-2, 0xc000],
  [0.333251953125, 0x3555],
  [1.0009765625, 0x3c01],
  [2 ** -14, 0x0400],
  [65504, 0x7bff],
  [-65504, 0xfbff],
  [-0.75, 0xba00],
]);
const halfOf = (bits: number) => [...HALVES].find(([, held]) => held === bits)![0];
const HALF_PAIRS = [...HALVES.values()].map((low, at, all) => all.at(at - 1)! * 0x10000 + low);

export const bits: Record<string, Expectation> = {
  countOneBits: onScalars((x) => digitsOf(x).replaceAll("0", "").length),
  countLeadingZeros: onScalars((x) => leadingZeros(digitsOf(x))),
  countTrailingZeros: onScalars((x) => leadingZeros(lowestFirst(x))),
  firstLeadingBit: onScalars((x) => 31 - leadingZeros(digitsOf(x < 0 ? -x - 1 : x))),
  firstTrailingBit: onScalars((x) => lowestFirst(x).indexOf("1")),
  reverseBits: onScalars((x) => valueOf(lowestFirst(x))),
  extractBits: onScalars(
    function (this: Signature, x, offset, count) {
      const field = reversed(lowestFirst(x).slice(offset, offset + count));
      return valueOf(field, scalarOf(this.result) === "i32");
    },
    { on: [undefined, FIELDS, FIELDS] },
  ),
  insertBits: onScalars(
    (x, inserted, offset, count) => {
      const digits = [...lowestFirst(x)].map((digit, at) =>
        at >= offset && at < offset + count ? lowestFirst(inserted)[at - offset] : digit,
      );
      return valueOf(reversed(digits.join("")));
    },
    { on: [[0, 0x12345678], undefined, FIELDS, FIELDS] },
  ),
  "Math.clz32": onScalars((x) => leadingZeros(digitsOf(x))),
  "Math.imul": onScalars((a, b) => BigInt(a) * BigInt(b)),

  all: onWholes(undefined, (conditions) => ![conditions].flat().includes(0)),
  any: onWholes(undefined, (conditions) => [conditions].flat().includes(1)),

  pack4x8unorm: packFraction(0, 255),
  pack4x8snorm: packFraction(-1, 127),
  pack2x16unorm: packFraction(0, 65535),
  pack2x16snorm: packFraction(-1, 32767),
  pack2x16float: pack([...HALVES.keys()], (x) => HALVES.get(x)!),
  pack4xI8: pack(undefined, (x) => x),
  pack4xU8: pack(undefined, (x) => x),
  pack4xI8Clamp: pack(undefined, (x) => limited(x, -128, 127)),
  pack4xU8Clamp: pack(undefined, (x) => limited(x, 0, 255)),
  unpack4x8unorm: unpackFraction(4, false, 255),
  unpack4x8snorm: unpackFraction(4, true, 127),
  unpack2x16unorm: unpackFraction(2, false, 65535),
  unpack2x16snorm: unpackFraction(2, true, 32767),
  unpack2x16float: onWholes<number>(HALF_PAIRS, (word) => unpacked(word, 2, false).map(halfOf)),
  unpack4xI8: onWholes<number>(WORDS, (word) => unpacked(word, 4, true)),
  unpack4xU8: onWholes<number>(WORDS, (word) => unpacked(word, 4, false)),
  dot4I8Packed: packedDot(true),
  dot4U8Packed: packedDot(false),
  quantizeToF16: onScalars((x) => (x === 1 + 2 ** -12 ? 1 : x), {
    on: [[...HALVES.keys(), 1 + 2 ** -12]],
  }),
};
