import {
  callsDriver,
  definePrelude,
  driverPrelude,
  expandBuiltins,
  knownValue,
  portablePrelude,
  type ir,
} from "@lanewise/core";

/** Replaces each built-in that GLSL ES 3.00 lacks, or leaves undefined where WGSL does not. */
export function expandMissingBuiltins(program: ir.Program): ir.Program {
  return expandBuiltins(
    program,
    [driverPrelude, portablePrelude, glslPrelude],
    (call) => !isNative(call),
  );
}

function isNative(call: ir.BuiltinCall): boolean {
  const { name, operands } = call;
  if (name === "smoothstep") return areAscending(operands[0]!, operands[1]!);
  return name === "mod" || callsDriver(call);
}

/** Whether both are constants, and each component of the first is below that of the second. */
export function areAscending(low: ir.Expression, high: ir.Expression): boolean {
  const [lows, highs] = [low, high].map((node) => [knownValue(node) ?? NaN].flat() as number[]);
  return lows!.every((component, position) => component < highs![position]!);
}

/** `name` for signed operands, by way of its unsigned form. */
function signed(name: string): string {
  return `
export function ${name}_i32(x: i32): i32 {
  return i32(${name}(u32(x)));
}`;
}

/** The dot product of each size of integer vector. */
function integerDots(suffix: string): string {
  const sums = ["p.x + p.y", "p.x + p.y + p.z", "p.x + p.y + p.z + p.w"];
  return sums
    .map(
      (sum, position) => `
export function dot_vec${position + 2}${suffix}<T>(a: T, b: T) {
  const p = a * b;
  return ${sum};
}`,
    )
    .join("\n");
}

const glslPrelude = definePrelude(`
export function saturate<T>(x: T): T {
  return clamp(x, 0, 1);
}

export function fma<T>(a: T, b: T, c: T): T {
  return a * b + c;
}

export function smoothstep<T>(low: T, high: T, x: T): T {
  const t = clamp((x - low) / (high - low), 0, 1);
  return t * t * (3 - 2 * t);
}

// exp2 is inexact, so powers of two are made from their bits. Three reach from any f32 to any other.
function powerOfTwo(exponent: i32): f32 {
  return bitcast<f32>((exponent + 127) << 23);
}

export function ldexp(x: f32, exponent: i32): f32 {
  const total = clamp(exponent, -300, 300);
  const third = (total * 85) >> 8;
  return x * powerOfTwo(third) * powerOfTwo(third) * powerOfTwo(total - 2 * third);
}

export function quantizeToF16(x: f32): f32 {
  return unpack2x16float(pack2x16float(vec2(x, 0))).x;
}
${integerDots("i")}
${integerDots("u")}

export function countOneBits_u32(x: u32): u32 {
  const pairs = x - ((x >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return (((nibbles + (nibbles >> 4)) & 0x0f0f0f0f) * 0x01010101) >> 24;
}

export function countLeadingZeros_u32(x: u32): u32 {
  let filled = x | (x >> 1);
  filled |= filled >> 2;
  filled |= filled >> 4;
  filled |= filled >> 8;
  filled |= filled >> 16;
  return countOneBits(~filled);
}

export function countTrailingZeros_u32(x: u32): u32 {
  return countOneBits(~x & (x - 1));
}

export function firstLeadingBit_u32(x: u32): u32 {
  return 31 - countLeadingZeros(x);
}

export function firstLeadingBit_i32(x: i32): i32 {
  return i32(firstLeadingBit(u32(x < 0 ? ~x : x)));
}

export function firstTrailingBit_u32(x: u32): u32 {
  return x === 0 ? 0xffffffff : countTrailingZeros(x);
}

export function reverseBits_u32(x: u32): u32 {
  let bits = ((x >> 1) & 0x55555555) | ((x & 0x55555555) << 1);
  bits = ((bits >> 2) & 0x33333333) | ((bits & 0x33333333) << 2);
  bits = ((bits >> 4) & 0x0f0f0f0f) | ((bits & 0x0f0f0f0f) << 4);
  bits = ((bits >> 8) & 0x00ff00ff) | ((bits & 0x00ff00ff) << 8);
  return (bits >> 16) | (bits << 16);
}
${["countOneBits", "countLeadingZeros", "countTrailingZeros", "firstTrailingBit", "reverseBits"].map(signed).join("\n")}

export function extractBits<T>(x: T, offset: u32, count: u32): T {
  const start = min(offset, 32);
  const width = min(count, 32 - start);
  return width === 0 ? x ^ x : (x << (32 - start - width)) >> (32 - width);
}

export function insertBits<T>(x: T, bits: T, offset: u32, count: u32): T {
  const start = min(offset, 32);
  const width = min(count, 32 - start);
  const zero = x ^ x;
  const mask = (width === 32 ? ~zero : ~(~zero << width)) << start;
  return (x & ~mask) | ((bits << start) & mask);
}

export function pack4xU8(v: vec4u): u32 {
  const bytes = (v & 0xff) << vec4u(0, 8, 16, 24);
  return bytes.x | bytes.y | bytes.z | bytes.w;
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

export function unpack4xU8(word: u32): vec4u {
  return (vec4u(word) >> vec4u(0, 8, 16, 24)) & 0xff;
}

export function unpack4xI8(word: u32): vec4i {
  return vec4i(vec4u(word) << vec4u(24, 16, 8, 0)) >> 24;
}

export function unpack4x8unorm(word: u32): vec4 {
  return vec4(unpack4xU8(word)) / 255;
}

export function unpack4x8snorm(word: u32): vec4 {
  return max(vec4(unpack4xI8(word)) / 127, -1);
}

export function dot4U8Packed(a: u32, b: u32): u32 {
  return dot(unpack4xU8(a), unpack4xU8(b));
}

export function dot4I8Packed(a: u32, b: u32): i32 {
  return dot(unpack4xI8(a), unpack4xI8(b));
}
`);
