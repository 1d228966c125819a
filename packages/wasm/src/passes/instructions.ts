import { divideByReciprocal } from "../graph/division.ts";
import type { Graph } from "../graph/graph.ts";
import { baseOf, isConstant, isUniform, withoutSplat, type Node } from "../graph/nodes.ts";

/**
 * Rewrites, in place, the nodes whose form suits simplification better than it suits a machine.
 * This comes last, so that the rules for masks have only `and` and `not` to know about.
 */
export function chooseInstructions(graph: Graph): void {
  for (const node of graph.nodes.slice()) {
    const better = isUniform(node) ? undefined : betterForm(graph, node);
    if (better) Object.assign(node, better);
  }
}

function betterForm(graph: Graph, node: Node): Partial<Node> | undefined {
  const { op, operands, immediate } = node;
  if (op === "and") {
    const negated = operands.findLastIndex((operand) => operand.op === "not");
    if (negated < 0) return undefined;
    return { op: "andNot", operands: [operands[1 - negated]!, operands[negated]!.operands[0]!] };
  }
  if (op === "ramp") {
    if (isConstant(baseOf(node), 0)) return { op: "steps", operands: [] };
    const steps = graph.pure("steps", "i32", graph.vectors, [], { immediate });
    return { op: "add", operands: [graph.spread(baseOf(node)), steps] };
  }
  if (op === "divideUnsigned") {
    const divisor = withoutSplat(operands[1]!);
    if (divisor.op !== "constant") return undefined;
    const quotient = divideByReciprocal(graph, operands[0]!, divisor.most);
    return { op: quotient.op, operands: quotient.operands };
  }
  if (op === "select") {
    // Counting in some lanes: a mask is -1 where it holds.
    const [mask, stepped, counter] = operands as [Node, Node, Node];
    const isCounting = stepped.op === "add" && stepped.operands[0] === counter;
    if (isCounting && isConstant(withoutSplat(stepped.operands[1]!), 1)) {
      return { op: "subtract", operands: [counter, mask] };
    }
  }
  return undefined;
}
