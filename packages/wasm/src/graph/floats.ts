/** Float operations. Constants that only inlining or unrolling has brought together fold here. */
import type { Graph } from "./graph.ts";
import type { Kind, LaneOperation, Node } from "./nodes.ts";

type Meaning = readonly [result: Kind, evaluate: (left: number, right: number) => number | boolean];

const MEANINGS = {
  floatAdd: ["f32", (left, right) => left + right],
  floatSubtract: ["f32", (left, right) => left - right],
  floatMultiply: ["f32", (left, right) => left * right],
  floatDivide: ["f32", (left, right) => left / right],
  floatMin: ["f32", (left, right) => (right < left ? right : left)],
  floatMax: ["f32", (left, right) => (left < right ? right : left)],
  floatNegate: ["f32", (value) => -value],
  floatAbs: ["f32", Math.abs],
  sqrt: ["f32", Math.sqrt],
  floor: ["f32", Math.floor],
  ceil: ["f32", Math.ceil],
  trunc: ["f32", Math.trunc],
  round: [
    "f32",
    (value) => (Math.abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value)),
  ],
  floatEqual: ["bool", (left, right) => left === right],
  floatLess: ["bool", (left, right) => left < right],
  floatAtMost: ["bool", (left, right) => left <= right],
  floatOfSigned: ["f32", (value) => value],
  floatOfUnsigned: ["f32", (value) => value >>> 0],
  signedOfFloat: ["i32", (value) => Math.max(Math.trunc(value), -(2 ** 31))],
  unsignedOfFloat: ["i32", (value) => Math.max(Math.trunc(value), 0)],
} satisfies Partial<Record<LaneOperation, Meaning>>;

/** A float that becomes an integer has already been brought below the top of its range. */
export function onFloats(graph: Graph, op: keyof typeof MEANINGS, left: Node, right?: Node): Node {
  const meaning: Meaning = MEANINGS[op];
  const kind = meaning[0];
  if (left.op !== "constant" || (right && right.op !== "constant")) {
    return right ? graph.apply(op, kind, left, right) : graph.apply(op, kind, left);
  }
  const value = Number(meaning[1](graph.numberOf(left), graph.numberOf(right ?? left)));
  return kind === "f32" ? graph.float(value) : graph.constant(kind, value);
}
