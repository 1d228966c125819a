/**
 * The lane graph: what one gang of invocations does, in static single assignment form.
 *
 * A gang is `4 * vectors` invocations, one in each SIMD lane. Every node is one scalar of the
 * source, in one of three shapes:
 *
 * - Uniform: the same in every lane, and held in a scalar register.
 * - A `ramp`: `base + lane * stride` for a uniform base. Arithmetic keeps ramps for as long as it
 *   can, so that an access to consecutive addresses is known to be one.
 * - Varying: anything else, held in the gang's vectors.
 *
 * Control flow is the gang's own, so every condition of a branch is uniform. Where invocations
 * disagree, both ways run and a mask, which is an ordinary `bool` node, says whose effects count.
 * An inactive lane computes garbage, so no operation may trap on any operands.
 *
 * Pure nodes float: equal ones are one node, and the scheduler places them. The rest are steps of a
 * block. A value leaves the block that made it only as a `phi` of the label that it leaves through.
 */

/** A uniform `bool` is 0 or 1. A varying one is all zeros or all ones in each lane. */
export type Kind = "f32" | "i32" | "bool";

/** Applied in each lane by itself. */
export type LaneOperation =
  | "add"
  | "subtract"
  | "multiply"
  | "multiplyHigh"
  | "divideSigned"
  | "divideUnsigned"
  | "minSigned"
  | "minUnsigned"
  | "maxSigned"
  | "maxUnsigned"
  | "and"
  | "andNot"
  | "or"
  | "xor"
  | "not"
  | "shiftLeft"
  | "shiftRightSigned"
  | "shiftRightUnsigned"
  | "trailingZeros"
  | "equal"
  | "lessSigned"
  | "atLeastUnsigned"
  | "floatAdd"
  | "floatSubtract"
  | "floatMultiply"
  | "floatDivide"
  | "floatMin"
  | "floatMax"
  | "floatNegate"
  | "floatAbs"
  | "sqrt"
  | "floor"
  | "ceil"
  | "trunc"
  | "round"
  | "floatEqual"
  | "floatLess"
  | "floatAtMost"
  | "floatOfSigned"
  | "floatOfUnsigned"
  | "signedOfFloat"
  | "unsignedOfFloat"
  | "floatOfBits"
  | "bitsOfFloat"
  /** Operands: condition, when true, when false. */
  | "select";

export type PureOperation =
  | LaneOperation
  /** `immediate` is the value, or the bits of a float. */
  | "constant"
  /** Parameter number `immediate` of the WebAssembly function. */
  | "parameter"
  /** The gang's number within its workgroup, until barriers have been cut into loops. */
  | "gang"
  /** A uniform load, `immediate` bytes on, from memory that nothing changes. Safe anywhere. */
  | "read"
  | "splat"
  /** `immediate` is the stride. */
  | "ramp"
  /** A ramp from 0, as a constant. */
  | "steps"
  /** Lane number `immediate`. */
  | "lane"
  /** One uniform operand for each lane. */
  | "fromLanes"
  /** Vector number `immediate`, repeated across the gang. */
  | "vector"
  /** Each lane takes the lane that `sources` names. No vector draws on more than two. */
  | "permute"
  /** In each vector, the four that `sources` names of the eight lanes of the two operands. */
  | "interleave"
  | "any"
  | "all"
  /** The mask of the 32 lanes from `immediate` on, as bits. */
  | "ballot";

export type AtomicOperation =
  | "atomicLoad"
  | "atomicAdd"
  | "atomicAnd"
  | "atomicOr"
  | "atomicXor"
  | "atomicExchange"
  | "atomicCompareExchange";

/** Each stays where it was put. An address is its first operand plus `immediate`. */
export type PinnedOperation =
  | AtomicOperation
  /** One operand for each jump to its label, in order. */
  | "phi"
  /** From a uniform address, a ramp with a positive stride, or any other varying address. */
  | "load"
  /** As `load`. Every lane stores, the highest last. */
  | "store"
  /** Zeroes `immediate` bytes, once for the whole workgroup. */
  | "clear"
  /** Calls function number `immediate`. */
  | "call"
  /** Calls a function that holds barriers, once for the whole workgroup. */
  | "callTogether"
  | "barrier";

export interface Node {
  /** Its position among the graph's nodes. */
  readonly id: number;
  readonly op: PureOperation | PinnedOperation;
  readonly kind: Kind;
  /** How many vectors hold it: 0 if uniform, and 1 where every vector of the gang is the same. */
  readonly vectors: number;
  readonly operands: Node[];
  readonly immediate: number;
  readonly pinned: boolean;
  /** For a `permute` or an `interleave`. */
  readonly sources: readonly number[] | undefined;
  /** For a `load` or `store` at a uniform address: how many bytes each lane is beyond the last. */
  readonly stride: number;
  /** For a `load` or `store` of four adjacent words: the one lane of each vector whose they are. */
  readonly row: number | undefined;
  /** No lane of an integer is above this, taken as unsigned. */
  readonly most: number;
  /** So many low bits of an integer are clear in every lane. */
  readonly zeros: number;
}

export type Step = Node | Branch | Scope | Jump;
export type Block = Step[];

export interface Branch {
  readonly op: "if";
  condition: Node;
  whenTrue: Block;
  whenFalse: Block;
}

/** A jump to a `block` leaves it, and one to a `loop` repeats it. Running off the end leaves. */
export interface Scope {
  readonly op: "block" | "loop";
  readonly label: Label;
  body: Block;
}

export interface Label {
  phis: Node[];
  /** How many ways lead to it. The way into a loop is the first. */
  arrivals: number;
}

export interface Jump {
  readonly op: "jump";
  readonly label: Label;
  /** Which operand of each phi it brings. */
  readonly arrival: number;
}

/**
 * Every function has the parameters of `run`. One that the kernel calls takes a gang, not a range.
 */
export const PARAMETERS = { job: 0, scratch: 1, first: 2, end: 3, gang: 2 } as const;
export const PARAMETER_COUNT = 4;

export const LANES_PER_VECTOR = 4;
export const UNSIGNED_MAX = 0xffff_ffff;
export const SIGNED_MAX = 0x7fff_ffff;

export function isUniform(node: Node): boolean {
  return node.vectors === 0;
}

export function isConstant(node: Node, value: number): boolean {
  return node.op === "constant" && node.immediate === value;
}

/** Whether the integer is the same number taken as signed or as unsigned. */
export function isNatural(node: Node): boolean {
  return node.most <= SIGNED_MAX;
}

/** How much each lane exceeds the one before, where that is known. */
export function strideOf(node: Node): number | undefined {
  if (node.op === "ramp") return node.immediate;
  return isUniform(node) ? 0 : undefined;
}

/** The first lane of a node that has a stride. */
export function baseOf(node: Node): Node {
  return node.op === "ramp" ? node.operands[0]! : node;
}

export function withoutSplat(node: Node): Node {
  return node.op === "splat" ? node.operands[0]! : node;
}

export function blocksOf(step: Step): readonly Block[] {
  if (step.op === "if") return [step.whenTrue, step.whenFalse];
  return step.op === "block" || step.op === "loop" ? [step.body] : [];
}

export function isNode(step: Step): step is Node {
  return "id" in step;
}
