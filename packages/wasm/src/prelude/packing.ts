import { definePrelude } from "@lanewise/core";

/** Vectors packed into a `u32`, with the first component in the lowest bits. */
export const packing = definePrelude(`
export function pack4xU8(v: vec4u): u32 {
  return (v.x & 0xff) | ((v.y & 0xff) << 8) | ((v.z & 0xff) << 16) | (v.w << 24);
}

function pack2x16(v: vec2u): u32 {
  return (v.x & 0xffff) | (v.y << 16);
}

export function pack4xI8(v: vec4i): u32 {
  return pack4xU8(vec4u(v));
}

export function pack4xU8Clamp(v: vec4u): u32 {
  return pack4xU8(min(v, 255));
}

export function pack4xI8Clamp(v: vec4i): u32 {
  return pack4xI8(clamp(v, -128, 127));
}

// Adding a large whole number leaves the result in the low bits, in two's complement.
function quantize<T>(v: T, least: f32, steps: f32): T {
  return floor(0.5 + steps * clamp(v, least, 1)) + 12582912.0;
}

export function pack4x8unorm(v: vec4f): u32 {
  return pack4xU8(bitcast<vec4u>(quantize(v, 0, 255)));
}

export function pack4x8snorm(v: vec4f): u32 {
  return pack4xU8(bitcast<vec4u>(quantize(v, -1, 127)));
}

export function pack2x16unorm(v: vec2f): u32 {
  return pack2x16(bitcast<vec2u>(quantize(v, 0, 65535)));
}

export function pack2x16snorm(v: vec2f): u32 {
  return pack2x16(bitcast<vec2u>(quantize(v, -1, 32767)));
}

export function unpack4xU8(packed: u32): vec4u {
  return (vec4u(packed) >> vec4u(0, 8, 16, 24)) & 0xff;
}

export function unpack4xI8(packed: u32): vec4i {
  return (vec4i(i32(packed)) << vec4u(24, 16, 8, 0)) >> 24;
}

export function unpack4x8unorm(packed: u32): vec4f {
  return vec4f(unpack4xU8(packed)) / 255;
}

export function unpack4x8snorm(packed: u32): vec4f {
  return max(vec4f(unpack4xI8(packed)) / 127, -1);
}

export function unpack2x16unorm(packed: u32): vec2f {
  return vec2f(vec2u(packed & 0xffff, packed >> 16)) / 65535;
}

export function unpack2x16snorm(packed: u32): vec2f {
  return max(vec2f(vec2i(i32(packed << 16), i32(packed)) >> 16) / 32767, -1);
}

export function dot4U8Packed(a: u32, b: u32): u32 {
  return dot(unpack4xU8(a), unpack4xU8(b));
}

export function dot4I8Packed(a: u32, b: u32): i32 {
  return dot(unpack4xI8(a), unpack4xI8(b));
}

// Half precision has 13 fewer bits of fraction, and an exponent whose bias is less by 112.
// Adding 0.5 rounds a tiny float to a subnormal half's steps, and leaves their count in its bits.
function bitsOfHalf(x: f32): u32 {
  const bits = bitcast<u32>(abs(x));
  const normal = (bits - (112 << 23) + 0xfff + ((bits >> 13) & 1)) >> 13;
  const subnormal = bitcast<u32>(abs(x) + 0.5) - 0x3f000000;
  const magnitude = abs(x) < 2.0 ** -14 ? subnormal : min(normal, 0x7c00);
  return magnitude | ((bitcast<u32>(x) >> 16) & 0x8000);
}

function halfOfBits(bits: u32): f32 {
  const magnitude = bits & 0x7fff;
  const normal = (magnitude << 13) + (magnitude >= 0x7c00 ? u32(224 << 23) : u32(112 << 23));
  const subnormal = bitcast<u32>(f32(magnitude) * 2.0 ** -24);
  return bitcast<f32>((magnitude < 0x400 ? subnormal : normal) | ((bits & 0x8000) << 16));
}

export function pack2x16float(v: vec2f): u32 {
  return pack2x16(vec2u(bitsOfHalf(v.x), bitsOfHalf(v.y)));
}

export function unpack2x16float(packed: u32): vec2f {
  return vec2f(halfOfBits(packed), halfOfBits(packed >> 16));
}

export function quantizeToF16(x: f32): f32 {
  return halfOfBits(bitsOfHalf(x));
}
`);
