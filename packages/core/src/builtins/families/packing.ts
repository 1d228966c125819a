/** Vectors packed into a `u32`. The first component always takes the lowest bits. */
import { i32, u32, vectorType, type ScalarType, type VectorType } from "../../ir/types.ts";
import { define, floatFunction, only } from "../define.ts";
import { bitsOfHalf, halfOfBits, roundToHalf } from "../half.ts";
import { clamp, fit, multiply, type Vector } from "../numbers.ts";
import { extractBits } from "./bits.ts";

const vec2f = vectorType("f32", 2);
const vec4f = vectorType("f32", 4);
const vec4i = vectorType("i32", 4);
const vec4u = vectorType("u32", 4);

export const packing = {
  pack4x8unorm: pack("Packs floats in [0, 1] into bytes.", vec4f, quantize(0, 255)),
  pack4x8snorm: pack("Packs floats in [-1, 1] into signed bytes.", vec4f, quantize(-1, 127)),
  pack2x16unorm: pack("Packs floats in [0, 1] into 16 bits each.", vec2f, quantize(0, 65535)),
  pack2x16snorm: pack("Packs floats in [-1, 1] into 16 bits each.", vec2f, quantize(-1, 32767)),
  pack2x16float: pack("Packs floats of at most 65,504 into half precision.", vec2f, bitsOfHalf),
  pack4xI8: pack("Packs the low byte of each component.", vec4i, (x) => x),
  pack4xU8: pack("Packs the low byte of each component.", vec4u, (x) => x),
  pack4xI8Clamp: pack("Packs integers clamped to [-128, 127].", vec4i, (x) => clamp(x, -128, 127)),
  pack4xU8Clamp: pack("Packs integers clamped to [0, 255].", vec4u, (x) => Math.min(x, 255)),

  unpack4x8unorm: unpack("Reads bytes as floats in [0, 1].", vec4f, false, (x) => x / 255),
  unpack4x8snorm: unpack("Reads signed bytes as floats in [-1, 1].", vec4f, true, (x) =>
    Math.max(x / 127, -1),
  ),
  unpack2x16unorm: unpack(
    "Reads 16-bit halves as floats in [0, 1].",
    vec2f,
    false,
    (x) => x / 65535,
  ),
  unpack2x16snorm: unpack("Reads signed 16-bit halves as floats in [-1, 1].", vec2f, true, (x) =>
    Math.max(x / 32767, -1),
  ),
  unpack2x16float: unpack("Reads two half-precision floats.", vec2f, false, halfOfBits),
  unpack4xI8: unpack("Reads four signed bytes.", vec4i, true, (x) => x),
  unpack4xU8: unpack("Reads four bytes.", vec4u, false, (x) => x),

  dot4I8Packed: packedDot("The dot product of two vectors of four signed bytes.", i32),
  dot4U8Packed: packedDot("The dot product of two vectors of four bytes.", u32),
  quantizeToF16: floatFunction("Rounds a float of at most 65,504 to half precision.", roundToHalf),
};

function quantize(least: number, steps: number) {
  return (x: number) => Math.floor(Math.fround(0.5 + multiply(steps, clamp(x, least, 1))));
}

function pack(summary: string, type: VectorType, encode: (component: number) => number) {
  const width = 32 / type.size;
  const place = (word: number, component: number, position: number) =>
    word | ((encode(component) & (2 ** width - 1)) << (position * width));
  return define(summary, ["v"], only([type], u32), {
    evaluate: ([v]) => (v as Vector).reduce(place, 0) >>> 0,
  });
}

function split(word: number, count: number, signed: boolean): Vector {
  const width = 32 / count;
  return Array.from({ length: count }, (_, at) => extractBits(word, at * width, width, signed));
}

function unpack(summary: string, type: VectorType, signed: boolean, decode: (x: number) => number) {
  return define(summary, ["packed"], only([u32], type), {
    evaluate: ([word]) =>
      split(word as number, type.size, signed).map((part) => fit(type.scalar, decode(part))),
  });
}

function packedDot(summary: string, result: ScalarType) {
  return define(summary, ["a", "b"], only([u32, u32], result), {
    evaluate: (operands) => {
      const [a, b] = (operands as Vector).map((word) => split(word, 4, result === i32));
      return a!.reduce((sum, byte, position) => sum + byte * b![position]!, 0);
    },
  });
}
