/** The instructions that leave a pure node, or one vector of it, on the stack. */
import {
  isUniform,
  LANES_PER_VECTOR,
  PARAMETERS,
  type LaneOperation,
  type Node,
} from "../graph/nodes.ts";
import type { Code } from "./code.ts";
import { OP, PLAIN } from "./opcodes.ts";

export const VECTOR_LANES = [0, 1, 2, 3] as const;

export function pushValue(code: Code, node: Node, vector: number): void {
  const operand = node.operands[0]!;
  switch (node.op) {
    case "read":
      code.get(operand);
      code.access(node.kind === "f32" ? OP.f32Load : OP.i32Load, node.immediate);
      return;
    case "splat":
      if (operand.op === "constant") return pushConstants(code, () => laneBits(operand));
      return pushSplat(code, operand);
    case "steps":
      return pushConstants(code, (lane) =>
        Math.imul(node.immediate, LANES_PER_VECTOR * vector + lane),
      );
    case "lane":
      pushLane(code, operand, node.immediate);
      if (node.kind === "bool") {
        code.integer(1);
        code.op(OP.i32And);
      }
      return;
    case "fromLanes":
      return pushLanes(code, (lane) => code.get(node.operands[LANES_PER_VECTOR * vector + lane]!));
    case "vector":
      return code.get(operand, node.immediate);
    case "permute":
      return pushPermuted(
        code,
        operand,
        VECTOR_LANES.map((lane) => node.sources![LANES_PER_VECTOR * vector + lane]!),
      );
    case "interleave":
      for (const each of node.operands) code.get(each, vector);
      return shuffle(code, node.sources!);
    case "any":
    case "all":
      return pushVote(code, operand, node.op);
    case "ballot":
      return pushBallot(code, operand, node.immediate / LANES_PER_VECTOR);
    case "select":
      return pushSelect(code, node, vector);
    default:
      return isUniform(node) ? pushScalar(code, node) : pushVector(code, node, vector);
  }
}

function laneBits({ kind, immediate }: Node): number {
  return kind === "bool" ? -immediate : immediate;
}

export function pushConstants(code: Code, bitsOf: (lane: number) => number): void {
  const words = VECTOR_LANES.map((lane) => bitsOf(lane) | 0);
  if (words.every((word) => word === 0) || words.every((word) => word === -1)) {
    const bytes = code.op(OP.v128Const);
    for (const word of words) bytes.word(word);
  } else {
    code.op(OP.localGet).unsigned(PARAMETERS.scratch);
    code.access(OP.v128Load, code.constants.offsetOf(words));
  }
}

function pushSplat(code: Code, scalar: Node): void {
  if (scalar.kind === "bool") code.integer(0);
  code.get(scalar);
  if (scalar.kind === "bool") code.op(OP.i32Sub);
  code.op(scalar.kind === "f32" ? OP.f32x4Splat : OP.i32x4Splat);
}

/** Pushes lane number `lane` of the gang. */
export function pushLane(code: Code, node: Node, lane: number): void {
  code.get(node, Math.floor(lane / LANES_PER_VECTOR));
  code
    .op(node.kind === "f32" ? OP.f32x4ExtractLane : OP.i32x4ExtractLane)
    .byte(lane % LANES_PER_VECTOR);
}

/** Makes a vector of the integers that `push` gives. */
function pushLanes(code: Code, push: (lane: number) => void): void {
  for (const lane of VECTOR_LANES) {
    push(lane);
    if (lane === 0) code.op(OP.i32x4Splat);
    else code.op(OP.i32x4ReplaceLane).byte(lane);
  }
}

/** Picks four of the eight lanes of the two vectors on the stack. */
export function shuffle(code: Code, lanes: readonly number[]): void {
  const bytes = code.op(OP.shuffle);
  for (const lane of lanes) bytes.word(0x03020100 + 0x04040404 * lane);
}

function pushPermuted(code: Code, node: Node, sources: readonly number[]): void {
  const vectorOf = (lane: number) => Math.floor(lane / LANES_PER_VECTOR);
  const [first, second = first] = new Set(sources.map(vectorOf));
  code.get(node, first);
  code.get(node, second);
  shuffle(
    code,
    sources.map(
      (lane) => (lane % LANES_PER_VECTOR) + (vectorOf(lane) === first ? 0 : LANES_PER_VECTOR),
    ),
  );
}

function pushVote(code: Code, mask: Node, op: "any" | "all"): void {
  code.get(mask);
  for (let vector = 1; vector < mask.vectors; vector++) {
    code.get(mask, vector);
    code.op(op === "any" ? OP.v128Or : OP.v128And);
  }
  if (op === "any") {
    code.op(OP.v128AnyTrue);
  } else {
    code.op(OP.i32x4Bitmask);
    code.integer(0b1111);
    code.op(OP.i32Eq);
  }
}

function pushBallot(code: Code, mask: Node, first: number): void {
  const count = Math.min(code.vectors - first, 32 / LANES_PER_VECTOR);
  for (let vector = 0; vector < count; vector++) {
    code.get(mask, first + vector);
    code.op(OP.i32x4Bitmask);
    if (vector === 0) continue;
    code.integer(LANES_PER_VECTOR * vector);
    code.op(OP.i32Shl);
    code.op(OP.i32Or);
  }
}

function isAllZeros(node: Node): boolean {
  const [scalar] = node.operands;
  return node.op === "splat" && scalar!.op === "constant" && scalar!.immediate === 0;
}

function pushSelect(code: Code, node: Node, vector: number): void {
  const [condition, whenTrue, whenFalse] = node.operands as [Node, Node, Node];
  const arms = [whenTrue, whenFalse].filter((arm) => !isAllZeros(arm));
  for (const arm of arms.length > 0 ? arms : [whenTrue]) code.get(arm, vector);
  code.get(condition, vector);
  if (isUniform(node)) code.op(OP.select);
  else if (arms.length === 2) code.op(OP.v128Bitselect);
  else code.op(arms[0] === whenFalse ? OP.v128AndNot : OP.v128And);
}

/** How to find a scalar minimum or maximum: the first operand, unless this puts the other ahead. */
const ORDERS = {
  minSigned: ["lessSigned", 1, 0],
  minUnsigned: ["atLeastUnsigned", 0, 1],
  floatMin: ["floatLess", 1, 0],
  maxSigned: ["lessSigned", 0, 1],
  maxUnsigned: ["atLeastUnsigned", 1, 0],
  floatMax: ["floatLess", 0, 1],
} as const;

function pushScalar(code: Code, { op, operands }: Node): void {
  const { scalar } = PLAIN[op as LaneOperation];
  if (scalar !== undefined) {
    for (const operand of operands) code.get(operand);
    code.op(scalar);
    return;
  }
  const [comparison, ...compared] = ORDERS[op as keyof typeof ORDERS];
  for (const position of [1, 0, ...compared]) code.get(operands[position]!);
  code.op(PLAIN[comparison].scalar!);
  code.op(OP.select);
}

function pushVector(code: Code, { op, operands }: Node, vector: number): void {
  const instructions = PLAIN[op as LaneOperation];
  if (op === "floatOfBits" || op === "bitsOfFloat") return code.get(operands[0]!, vector);
  if (op === "multiplyHigh") {
    for (const half of [OP.i64x2ExtmulLowUnsigned, OP.i64x2ExtmulHighUnsigned]) {
      for (const operand of operands) code.get(operand, vector);
      code.op(half);
    }
    return shuffle(code, [1, 3, 5, 7]);
  }
  if (instructions.vector === undefined || (op.startsWith("shift") && !isUniform(operands[1]!))) {
    return pushLanes(code, (lane) => {
      for (const operand of operands) pushLane(code, operand, LANES_PER_VECTOR * vector + lane);
      code.op(instructions.scalar!);
    });
  }
  for (const operand of operands) code.get(operand, vector);
  return void code.op(instructions.vector);
}
