/** The operators and conversions of the IR, on one leaf. */
import type { ir, Scalar, Type } from "@lanewise/core";
import { divide, remainder } from "../graph/division.ts";
import { onFloats } from "../graph/floats.ts";
import type { Graph } from "../graph/graph.ts";
import {
  add,
  bitwise,
  max,
  min,
  multiply,
  shiftLeft,
  shiftRight,
  subtract,
} from "../graph/integers.ts";
import { both, either, equal, less, not, select } from "../graph/logic.ts";
import { isNatural, type Node } from "../graph/nodes.ts";
import type { Leaves } from "./leaves.ts";

export function unary(graph: Graph, operator: ir.UnaryOperator, operand: Node): Node {
  switch (operator) {
    case "!":
      return not(graph, operand);
    case "~":
      return bitwise(graph, "xor", operand, graph.integer(-1));
    case "-":
      return operand.kind === "f32"
        ? onFloats(graph, "floatNegate", operand)
        : subtract(graph, graph.integer(0), operand);
  }
}

export type Operator = Exclude<ir.BinaryOperator, "product"> | "min" | "max";

/** `scalar` is the type of the left operand. */
export function binary(
  graph: Graph,
  operator: Operator,
  scalar: Scalar,
  left: Node,
  right: Node,
): Node {
  const isFloat = scalar === "f32";
  const signed = scalar === "i32";
  switch (operator) {
    case "+":
      return isFloat ? onFloats(graph, "floatAdd", left, right) : add(graph, left, right);
    case "-":
      return isFloat ? onFloats(graph, "floatSubtract", left, right) : subtract(graph, left, right);
    case "*":
      return isFloat ? onFloats(graph, "floatMultiply", left, right) : multiply(graph, left, right);
    case "/":
      return isFloat ? floatDivide(graph, left, right) : divide(graph, left, right, signed);
    case "%":
      return isFloat ? floatRemainder(graph, left, right) : remainder(graph, left, right, signed);
    case "min":
      return isFloat ? onFloats(graph, "floatMin", left, right) : min(graph, left, right, signed);
    case "max":
      return isFloat ? onFloats(graph, "floatMax", left, right) : max(graph, left, right, signed);
    case "&":
    case "&&":
      return scalar === "bool" ? both(graph, left, right) : bitwise(graph, "and", left, right);
    case "|":
    case "||":
      return scalar === "bool" ? either(graph, left, right) : bitwise(graph, "or", left, right);
    case "^":
      return bitwise(graph, "xor", left, right);
    case "<<":
      return shiftLeft(graph, left, right);
    case ">>":
      return shiftRight(graph, left, right, signed);
    case "==":
      return equal(graph, left, right);
    case "!=":
      return not(graph, equal(graph, left, right));
    case "<":
      return isFloat ? onFloats(graph, "floatLess", left, right) : less(graph, left, right, signed);
    case "<=":
      return isFloat
        ? onFloats(graph, "floatAtMost", left, right)
        : not(graph, less(graph, right, left, signed));
    case ">":
      return binary(graph, "<", scalar, right, left);
    case ">=":
      return binary(graph, "<=", scalar, right, left);
  }
}

const FLOAT_ONE = 0x3f80_0000;
const FRACTION_BITS = 0x007f_ffff;

/** Only a power of two has a reciprocal that gives the very same quotients. */
function floatDivide(graph: Graph, left: Node, right: Node): Node {
  const bits = right.immediate;
  if (right.op === "constant" && (bits & FRACTION_BITS) === 0 && bits > 0 && bits < 2 * FLOAT_ONE) {
    return onFloats(graph, "floatMultiply", left, graph.constant("f32", 2 * FLOAT_ONE - bits));
  }
  return onFloats(graph, "floatDivide", left, right);
}

function floatRemainder(graph: Graph, left: Node, right: Node): Node {
  const quotient = onFloats(graph, "trunc", floatDivide(graph, left, right));
  return binary(graph, "-", "f32", left, binary(graph, "*", "f32", right, quotient));
}

export function dot(graph: Graph, scalar: Scalar, left: Leaves, right: Leaves): Node {
  return left
    .map((leaf, at) => binary(graph, "*", scalar, leaf, right[at]!))
    .reduce((sum, term) => binary(graph, "+", scalar, sum, term));
}

/** The rows of a matrix whose columns are `height` long. */
export function rowsOf(matrix: Leaves, height: number): Leaves[] {
  return Array.from({ length: height }, (_, row) => matrix.filter((_, at) => at % height === row));
}

/** A vector on the left is a matrix of one row, and on the right one of one column. */
export function product(graph: Graph, leftType: Type, left: Leaves, right: Leaves): Leaves {
  if (left.length === 1 || right.length === 1) {
    const [[factor], matrix] = left.length === 1 ? [left, right] : [right, left];
    return matrix.map((leaf) => binary(graph, "*", "f32", leaf, factor!));
  }
  const rows = rowsOf(left, leftType.kind === "matrix" ? leftType.rows : 1);
  const inner = rows[0]!.length;
  return Array.from({ length: right.length / inner }, (_, column) => {
    const entries = right.slice(column * inner, (column + 1) * inner);
    return rows.map((row) => dot(graph, "f32", row, entries));
  }).flat();
}

/** The greatest floats that fit. The instructions saturate to a greater integer than WGSL does. */
const LARGEST = { i32: 2147483520, u32: 4294967040 };

export function convert(graph: Graph, from: Scalar, to: Scalar, operand: Node): Node {
  const number = (scalar: Scalar, value: number) =>
    scalar === "f32" ? graph.float(value) : graph.integer(value);
  if (from === to) return operand;
  if (to === "bool") return not(graph, equal(graph, operand, number(from, 0)));
  if (from === "bool") return select(graph, operand, number(to, 1), number(to, 0));
  if (to === "f32") {
    const signed = from === "i32" || isNatural(operand);
    return onFloats(graph, signed ? "floatOfSigned" : "floatOfUnsigned", operand);
  }
  if (from !== "f32") return operand;
  const clamped = binary(graph, "min", "f32", operand, graph.float(LARGEST[to]));
  return onFloats(graph, to === "i32" ? "signedOfFloat" : "unsignedOfFloat", clamped);
}

export function bitcast(graph: Graph, to: Scalar, operand: Node): Node {
  if ((to === "f32") === (operand.kind === "f32")) return operand;
  const kind = to === "f32" ? "f32" : "i32";
  if (operand.op === "constant") return graph.constant(kind, operand.immediate);
  return graph.apply(to === "f32" ? "floatOfBits" : "bitsOfFloat", kind, operand);
}
