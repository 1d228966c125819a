/** Wrapping integer arithmetic, which folds constants and keeps ramps. */
import { trailingZeros } from "./facts.ts";
import type { Graph } from "./graph.ts";
import { less, select } from "./logic.ts";
import { baseOf, isConstant, isNatural, isUniform, strideOf, type Node } from "./nodes.ts";

export function add(graph: Graph, left: Node, right: Node): Node {
  if (left.op === "constant") {
    if (right.op === "constant") return graph.integer(left.immediate + right.immediate);
    return add(graph, right, left);
  }
  if (isConstant(right, 0)) return left;
  const stride = combinedStride(left, right, 1);
  if (stride !== undefined) return graph.ramp(add(graph, baseOf(left), baseOf(right)), stride);
  if (right.op === "constant" && left.op === "add" && left.operands[1]!.op === "constant") {
    return add(graph, left.operands[0]!, add(graph, left.operands[1]!, right));
  }
  return graph.apply("add", "i32", left, right);
}

export function subtract(graph: Graph, left: Node, right: Node): Node {
  if (right.op === "constant") return add(graph, left, graph.integer(-right.immediate));
  if (left === right) return graph.integer(0);
  const stride = combinedStride(left, right, -1);
  if (stride !== undefined) return graph.ramp(subtract(graph, baseOf(left), baseOf(right)), stride);
  return graph.apply("subtract", "i32", left, right);
}

/** The stride of `left + sign * right`, where one is a ramp and the other a ramp or uniform. */
function combinedStride(left: Node, right: Node, sign: number): number | undefined {
  const [first, second] = [strideOf(left), strideOf(right)];
  if (first === undefined || second === undefined || (!first && !second)) return undefined;
  return first + sign * second;
}

export function multiply(graph: Graph, left: Node, right: Node): Node {
  if (right.op === "constant") return scale(graph, left, right.immediate);
  if (left.op === "constant") return scale(graph, right, left.immediate);
  return graph.apply("multiply", "i32", left, right);
}

export function scale(graph: Graph, operand: Node, factor: number): Node {
  if (factor === 0) return graph.integer(0);
  if (factor === 1) return operand;
  if (operand.op === "constant") return graph.integer(Math.imul(operand.immediate, factor));
  if (operand.op === "ramp") {
    return graph.ramp(scale(graph, baseOf(operand), factor), Math.imul(operand.immediate, factor));
  }
  return isPowerOfTwo(factor)
    ? shift(graph, "shiftLeft", operand, graph.integer(trailingZeros(factor)))
    : graph.apply("multiply", "i32", operand, graph.integer(factor));
}

export function isPowerOfTwo(value: number): boolean {
  return value !== 0 && (value & (value - 1)) === 0;
}

/** Whether the lanes are a run of consecutive numbers that starts at a multiple of its length. */
export function isAlignedRun(graph: Graph, node: Node): boolean {
  return strideOf(node) === 1 && 2 ** baseOf(node).zeros >= graph.lanes;
}

/** The count is taken modulo 32. */
export function shiftLeft(graph: Graph, operand: Node, count: Node): Node {
  if (count.op === "constant") return scale(graph, operand, 1 << count.immediate);
  return shift(graph, "shiftLeft", operand, count);
}

export function shiftRight(graph: Graph, operand: Node, count: Node, signed: boolean): Node {
  const op = signed && !isNatural(operand) ? "shiftRightSigned" : "shiftRightUnsigned";
  if (count.op !== "constant") return shift(graph, op, operand, count);
  const bits = count.immediate & 31;
  if (bits === 0) return operand;
  if (operand.op === "constant") {
    return graph.integer(signed ? operand.immediate >> bits : operand.immediate >>> bits);
  }
  if (isAlignedRun(graph, operand) && 2 ** bits >= graph.lanes) {
    return shiftRight(graph, baseOf(operand), count, signed);
  }
  return shift(graph, op, operand, graph.integer(bits));
}

/** A uniform count stays a scalar, which is the only kind that the vector instructions take. */
function shift(
  graph: Graph,
  op: "shiftLeft" | "shiftRightSigned" | "shiftRightUnsigned",
  operand: Node,
  count: Node,
): Node {
  if (isUniform(count)) return graph.pure(op, "i32", operand.vectors, [operand, count]);
  return graph.apply(op, "i32", operand, count);
}

const BITWISE = {
  and: (left: number, right: number) => left & right,
  or: (left: number, right: number) => left | right,
  xor: (left: number, right: number) => left ^ right,
};

export function bitwise(graph: Graph, op: keyof typeof BITWISE, left: Node, right: Node): Node {
  if (left.op === "constant") {
    if (right.op !== "constant") return bitwise(graph, op, right, left);
    return graph.integer(BITWISE[op](left.immediate, right.immediate));
  }
  if (isConstant(right, 0)) return op === "and" ? right : left;
  if (op === "and" && right.op === "constant") {
    if (isPowerOfTwo(right.immediate + 1) && left.most <= right.most) return left;
    const ofLanes = right.immediate & (graph.lanes - 1);
    if (isAlignedRun(graph, left) && (ofLanes === 0 || ofLanes === graph.lanes - 1)) {
      return graph.ramp(bitwise(graph, op, baseOf(left), right), ofLanes & 1);
    }
  }
  return graph.apply(op, "i32", left, right);
}

export function min(graph: Graph, left: Node, right: Node, signed: boolean): Node {
  const isLess = less(graph, left, right, signed);
  if (isLess.op === "constant") return select(graph, isLess, left, right);
  return graph.apply(signed ? "minSigned" : "minUnsigned", "i32", left, right);
}

export function max(graph: Graph, left: Node, right: Node, signed: boolean): Node {
  const isLess = less(graph, left, right, signed);
  if (isLess.op === "constant") return select(graph, isLess, right, left);
  return graph.apply(signed ? "maxSigned" : "maxUnsigned", "i32", left, right);
}

/** The least `i32` is its own magnitude, which is right if the result is taken as unsigned. */
export function magnitude(graph: Graph, operand: Node): Node {
  if (isNatural(operand)) return operand;
  return max(graph, operand, subtract(graph, graph.integer(0), operand), true);
}
