import { definePrelude } from "@lanewise/core";

/** Counting and moving bits. Vectors have no instructions for these at 32 bits a lane. */
export const bits = definePrelude(`
export function countOneBits_u32(x: u32): u32 {
  const pairs = x - ((x >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return (((nibbles + (nibbles >> 4)) & 0x0f0f0f0f) * 0x01010101) >> 24;
}

// A float's exponent is the position of its leading bit. Clearing the bit below that one keeps the
// conversion from rounding up to the next power of two.
export function firstLeadingBit_u32(x: u32): u32 {
  const exponent = bitcast<i32>(f32(i32(x & ~(x >> 1)))) >> 23;
  return i32(x) < 0 ? 31 : u32(max(exponent - 127, -1));
}

export function countLeadingZeros_u32(x: u32): u32 {
  return 31 - firstLeadingBit(x);
}

export function firstTrailingBit_u32(x: u32): u32 {
  return firstLeadingBit(x & (0 - x));
}

export function countTrailingZeros_u32(x: u32): u32 {
  return min(firstTrailingBit(x), 32);
}

function swapBits(x: u32, distance: u32, lower: u32): u32 {
  return ((x >> distance) & lower) | ((x & lower) << distance);
}

export function reverseBits_u32(x: u32): u32 {
  const bytes = swapBits(swapBits(swapBits(x, 1, 0x55555555), 2, 0x33333333), 4, 0x0f0f0f0f);
  return swapBits(swapBits(bytes, 8, 0x00ff00ff), 16, 0x0000ffff);
}

export function countOneBits_i32(x: i32): i32 {
  return i32(countOneBits(u32(x)));
}

export function firstLeadingBit_i32(x: i32): i32 {
  return i32(firstLeadingBit(u32(x ^ (x >> 31))));
}

export function countLeadingZeros_i32(x: i32): i32 {
  return i32(countLeadingZeros(u32(x)));
}

export function firstTrailingBit_i32(x: i32): i32 {
  return i32(firstTrailingBit(u32(x)));
}

export function countTrailingZeros_i32(x: i32): i32 {
  return i32(countTrailingZeros(u32(x)));
}

export function reverseBits_i32(x: i32): i32 {
  return i32(reverseBits(u32(x)));
}

// How many of the bits asked for lie within the word.
function widthOf(offset: u32, count: u32): u32 {
  return min(count, 32 - min(offset, 32));
}

export function extractBits<T>(x: T, offset: u32, count: u32): T {
  const width = widthOf(offset, count);
  return select((x << (32 - offset - width)) >> (32 - width), 0, width === 0);
}

export function insertBits_u32(x: u32, bits: u32, offset: u32, count: u32): u32 {
  const field = extractBits(u32(0xffffffff), 0, widthOf(offset, count)) << offset;
  return (x & ~field) | ((bits << offset) & field);
}

export function insertBits_i32(x: i32, bits: i32, offset: u32, count: u32): i32 {
  return i32(insertBits(u32(x), u32(bits), offset, count));
}
`);
