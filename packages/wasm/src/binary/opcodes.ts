/** Instructions of WebAssembly 2.0 and of its threads extension. None is relaxed SIMD. */
import type { AtomicOperation, LaneOperation } from "../graph/nodes.ts";

export const TYPE = { i32: 0x7f, f32: 0x7d, v128: 0x7b, none: 0x40, function: 0x60 } as const;
export type ValueType = (typeof TYPE)["i32" | "f32" | "v128"];

/** A prefix byte, if there is one, times 256, plus the instruction's number. */
export type Opcode = number;

const misc = (number: number): Opcode => 0xfc00 + number;
const simd = (number: number): Opcode => 0xfd00 + number;
const atomic = (number: number): Opcode => 0xfe00 + number;

export const OP = {
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  else: 0x05,
  end: 0x0b,
  br: 0x0c,
  call: 0x10,
  drop: 0x1a,
  select: 0x1b,
  localGet: 0x20,
  localSet: 0x21,
  i32Load: 0x28,
  f32Load: 0x2a,
  i32Store: 0x36,
  f32Store: 0x38,
  i32Const: 0x41,
  f32Const: 0x43,
  i32Add: 0x6a,
  i32Sub: 0x6b,
  i32And: 0x71,
  i32Or: 0x72,
  i32Shl: 0x74,
  memoryInit: misc(0x08),
  memoryFill: misc(0x0b),
  v128Load: simd(0x00),
  v128Store: simd(0x0b),
  v128Const: simd(0x0c),
  shuffle: simd(0x0d),
  i32x4Splat: simd(0x11),
  f32x4Splat: simd(0x13),
  i32x4ExtractLane: simd(0x1b),
  i32x4ReplaceLane: simd(0x1c),
  f32x4ExtractLane: simd(0x1f),
  f32x4ReplaceLane: simd(0x20),
  v128And: simd(0x4e),
  v128AndNot: simd(0x4f),
  v128Or: simd(0x50),
  v128Bitselect: simd(0x52),
  v128AnyTrue: simd(0x53),
  v128Load32Lane: simd(0x56),
  v128Store32Lane: simd(0x5a),
  v128Load32Zero: simd(0x5c),
  i32x4Bitmask: simd(0xa4),

  i64x2ExtmulLowUnsigned: simd(0xde),
  i64x2ExtmulHighUnsigned: simd(0xdf),
  i32Eq: 0x46,
} as const;

export const ATOMICS: Readonly<Record<AtomicOperation, Opcode>> = {
  atomicLoad: atomic(0x10),
  atomicAdd: atomic(0x1e),
  atomicAnd: atomic(0x2c),
  atomicOr: atomic(0x33),
  atomicXor: atomic(0x3a),
  atomicExchange: atomic(0x41),
  atomicCompareExchange: atomic(0x48),
};

/** The operations that are one instruction on scalars, or on vectors, or on both. */
export const PLAIN: Readonly<Record<LaneOperation, { scalar?: Opcode; vector?: Opcode }>> = {
  add: { scalar: 0x6a, vector: simd(0xae) },
  subtract: { scalar: 0x6b, vector: simd(0xb1) },
  multiply: { scalar: 0x6c, vector: simd(0xb5) },
  multiplyHigh: {},
  divideSigned: { scalar: 0x6d },
  divideUnsigned: { scalar: 0x6e },
  minSigned: { vector: simd(0xb6) },
  minUnsigned: { vector: simd(0xb7) },
  maxSigned: { vector: simd(0xb8) },
  maxUnsigned: { vector: simd(0xb9) },
  and: { scalar: 0x71, vector: simd(0x4e) },
  andNot: { vector: simd(0x4f) },
  or: { scalar: 0x72, vector: simd(0x50) },
  xor: { scalar: 0x73, vector: simd(0x51) },
  not: { scalar: 0x45, vector: simd(0x4d) },
  shiftLeft: { scalar: 0x74, vector: simd(0xab) },
  shiftRightSigned: { scalar: 0x75, vector: simd(0xac) },
  shiftRightUnsigned: { scalar: 0x76, vector: simd(0xad) },
  trailingZeros: { scalar: 0x68 },
  equal: { scalar: 0x46, vector: simd(0x37) },
  lessSigned: { scalar: 0x48, vector: simd(0x39) },
  atLeastUnsigned: { scalar: 0x4f, vector: simd(0x40) },
  floatAdd: { scalar: 0x92, vector: simd(0xe4) },
  floatSubtract: { scalar: 0x93, vector: simd(0xe5) },
  floatMultiply: { scalar: 0x94, vector: simd(0xe6) },
  floatDivide: { scalar: 0x95, vector: simd(0xe7) },
  // The pseudo-minimum and maximum are one machine instruction, where the true ones are eight.
  floatMin: { vector: simd(0xea) },
  floatMax: { vector: simd(0xeb) },
  floatNegate: { scalar: 0x8c, vector: simd(0xe1) },
  floatAbs: { scalar: 0x8b, vector: simd(0xe0) },
  sqrt: { scalar: 0x91, vector: simd(0xe3) },
  floor: { scalar: 0x8e, vector: simd(0x68) },
  ceil: { scalar: 0x8d, vector: simd(0x67) },
  trunc: { scalar: 0x8f, vector: simd(0x69) },
  round: { scalar: 0x90, vector: simd(0x6a) },
  floatEqual: { scalar: 0x5b, vector: simd(0x41) },
  floatLess: { scalar: 0x5d, vector: simd(0x43) },
  floatAtMost: { scalar: 0x5f, vector: simd(0x45) },
  floatOfSigned: { scalar: 0xb2, vector: simd(0xfa) },
  floatOfUnsigned: { scalar: 0xb3, vector: simd(0xfb) },
  signedOfFloat: { scalar: misc(0x00), vector: simd(0xf8) },
  unsignedOfFloat: { scalar: misc(0x01), vector: simd(0xf9) },
  floatOfBits: { scalar: 0xbe },
  bitsOfFloat: { scalar: 0xbc },
  select: {},
};
