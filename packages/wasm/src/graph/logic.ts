/** Booleans, comparisons and choices, simplified as they are made. */
import { onFloats } from "./floats.ts";
import type { Graph } from "./graph.ts";
import { isConstant, isNatural, isUniform, strideOf, baseOf, type Node } from "./nodes.ts";

export function not(graph: Graph, operand: Node): Node {
  if (operand.op === "constant") return graph.boolean(operand.immediate === 0);
  return operand.op === "not" ? operand.operands[0]! : graph.apply("not", "bool", operand);
}

export function both(graph: Graph, left: Node, right: Node): Node {
  if (isConstant(left, 0) || isConstant(right, 1) || implies(left, right)) return left;
  if (isConstant(right, 0) || isConstant(left, 1) || implies(right, left)) return right;
  // A flag that is narrowed twice by the same mask needs it once.
  if (right.op === "and" && implies(left, right.operands[0]!)) {
    return both(graph, left, right.operands[1]!);
  }
  return graph.apply("and", "bool", left, right);
}

/** Written with `and` and `not`, so that one set of rules serves both. */
export function either(graph: Graph, left: Node, right: Node): Node {
  return not(graph, both(graph, not(graph, left), not(graph, right)));
}

function implies(stronger: Node, weaker: Node): boolean {
  return stronger === weaker || (stronger.op === "and" && stronger.operands.includes(weaker));
}

export function equal(graph: Graph, left: Node, right: Node): Node {
  if (left.kind === "f32") return onFloats(graph, "floatEqual", left, right);
  if (left === right) return graph.boolean(true);
  if (left.op === "constant" && right.op === "constant") return graph.boolean(false);
  if (strideOf(left) && strideOf(left) === strideOf(right)) {
    return equal(graph, baseOf(left), baseOf(right));
  }
  return graph.apply("equal", "bool", left, right);
}

export function less(graph: Graph, left: Node, right: Node, signed: boolean): Node {
  const natural = isNatural(left) && isNatural(right);
  if (left === right) return graph.boolean(false);
  if (left.op === "constant" && right.op === "constant") {
    return graph.boolean(signed ? left.immediate < right.immediate : left.most < right.most);
  }
  if (!signed || natural) {
    if (right.op === "constant" && left.most < right.most) return graph.boolean(true);
    if (left.op === "constant" && left.most >= right.most) return graph.boolean(false);
    if (isConstant(right, 0)) return graph.boolean(false);
  }
  // Vectors have these two comparisons, and make the others by negating them.
  if (signed || natural) return graph.apply("lessSigned", "bool", left, right);
  return not(graph, graph.apply("atLeastUnsigned", "bool", left, right));
}

export function select(graph: Graph, condition: Node, whenTrue: Node, whenFalse: Node): Node {
  if (condition.op === "constant") return condition.immediate ? whenTrue : whenFalse;
  if (whenTrue === whenFalse) return whenTrue;
  if (condition.op === "not") return select(graph, condition.operands[0]!, whenFalse, whenTrue);
  if (whenTrue.op === "select" && whenTrue.operands[0] === condition) {
    return select(graph, condition, whenTrue.operands[1]!, whenFalse);
  }
  if (whenFalse.op === "select" && whenFalse.operands[0] === condition) {
    return select(graph, condition, whenTrue, whenFalse.operands[2]!);
  }
  // Nested arms each blend with the same old value.
  if (whenTrue.op === "select" && whenTrue.kind !== "bool") {
    const [inner, first, second] = whenTrue.operands as [Node, Node, Node];
    const old = graph.spread(whenFalse);
    if (second === old) return select(graph, both(graph, condition, inner), first, whenFalse);
    if (first === old) {
      return select(graph, both(graph, condition, not(graph, inner)), second, whenFalse);
    }
  }
  return (
    (whenTrue.kind === "bool" && selectAsLogic(graph, condition, whenTrue, whenFalse)) ||
    (isUniform(condition) && selectWhole(graph, condition, whenTrue, whenFalse)) ||
    graph.apply("select", whenTrue.kind, condition, whenTrue, whenFalse)
  );
}

function selectAsLogic(graph: Graph, condition: Node, whenTrue: Node, whenFalse: Node) {
  if (isConstant(whenFalse, 0) || whenFalse === condition) return both(graph, condition, whenTrue);
  if (isConstant(whenTrue, 1) || whenTrue === condition) return either(graph, condition, whenFalse);
  if (isConstant(whenTrue, 0)) return both(graph, not(graph, condition), whenFalse);
  if (isConstant(whenFalse, 1)) return either(graph, not(graph, condition), whenTrue);
  return undefined;
}

/** A uniform choice between two ramps of one stride is a ramp. */
function selectWhole(graph: Graph, condition: Node, whenTrue: Node, whenFalse: Node) {
  const stride = strideOf(whenTrue);
  if (!stride || stride !== strideOf(whenFalse)) return undefined;
  return graph.ramp(select(graph, condition, baseOf(whenTrue), baseOf(whenFalse)), stride);
}
