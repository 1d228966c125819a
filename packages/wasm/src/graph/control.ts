/** Uniform control flow: branches, loops, and the phis where paths meet. */
import type { Details, Graph } from "./graph.ts";
import { trailingZeros } from "./facts.ts";
import { add, subtract } from "./integers.ts";
import { less } from "./logic.ts";
import {
  baseOf,
  isConstant,
  isUniform,
  strideOf,
  type Block,
  type Label,
  type Node,
} from "./nodes.ts";

export function newLabel(): Label {
  return { phis: [], arrivals: 0 };
}

export function jump(graph: Graph, label: Label): void {
  graph.add({ op: "jump", label, arrival: label.arrivals++ });
}

export function branch(
  graph: Graph,
  condition: Node,
  whenTrue: Block,
  whenFalse: Block = [],
): void {
  if (whenTrue.length + whenFalse.length > 0) {
    graph.add({ op: "if", condition, whenTrue, whenFalse });
  }
}

/**
 * The value after a block, given the one that each jump to its label brings. `firstInside` is the
 * id of the first node that may depend on the block's steps.
 */
export function meet(
  graph: Graph,
  label: Label,
  values: readonly Node[],
  firstInside: number,
): Node {
  const first = values[0]!;
  const isOutside = first.id < firstInside || first.op === "constant";
  if (isOutside && values.every((value) => value === first)) return first;
  const stride = strideOf(first);
  if (stride && values.every((value) => strideOf(value) === stride)) {
    return graph.ramp(meet(graph, label, values.map(baseOf), firstInside), stride);
  }
  const uniform = values.every(isUniform);
  const operands = values.map((value) => (uniform ? value : graph.spread(value)));
  const most = values.reduce((bound, value) => Math.max(bound, value.most), 0);
  return addPhi(graph, label, operands, uniform, { most });
}

export function addPhi(
  graph: Graph,
  label: Label,
  operands: Node[],
  uniform: boolean,
  facts?: Details,
) {
  const phi = graph.pinned("phi", operands[0]!.kind, uniform ? 0 : graph.vectors, operands, facts);
  label.phis.push(phi);
  return phi;
}

/** Runs one of two pieces of code, and gives the values of the one that ran. */
export function choose(
  graph: Graph,
  condition: Node,
  whenTrue: () => readonly Node[],
  whenFalse: () => readonly Node[],
  firstInside = graph.nodes.length,
): readonly Node[] {
  if (condition.op === "constant") return condition.immediate ? whenTrue() : whenFalse();
  const label = newLabel();
  const results: (readonly Node[])[] = [];
  const [first, second] = [whenTrue, whenFalse].map((build) =>
    graph.collect(() => {
      results.push(build());
      jump(graph, label);
    }),
  ) as [Block, Block];
  // The first way ends in a jump, so failing any part of the condition leads on to the second.
  const parts = condition.op === "and" ? condition.operands : [condition];
  const tested = parts.reduceRight(
    (inner: Block, part): Block => [{ op: "if", condition: part, whenTrue: inner, whenFalse: [] }],
    first,
  );
  graph.add({ op: "block", label, body: [...tested, ...second] });
  return results[0]!.map((value, at) => meet(graph, label, [value, results[1]![at]!], firstInside));
}

/** Runs `body` for `from`, `from + step` and so on, below `to`. It never wraps. */
export function countUp(
  graph: Graph,
  from: Node,
  to: Node,
  step: number,
  body: (counter: Node) => void,
): void {
  if (from.op === "constant" && to.op === "constant" && to.most - from.most <= step) {
    if (from.most < to.most) body(from);
    return;
  }
  const label: Label = { phis: [], arrivals: 1 };
  const facts = { most: to.most - 1, zeros: Math.min(from.zeros, trailingZeros(step)) };
  const counter = addPhi(graph, label, [from], true, facts);
  const steps = graph.collect(() => {
    body(counter);
    counter.operands.push(add(graph, counter, graph.integer(step)));
    const more =
      to.most + step < 2 ** 32
        ? less(graph, counter.operands[1]!, to, false)
        : less(graph, graph.integer(step), subtract(graph, to, counter), false);
    branch(
      graph,
      more,
      graph.collect(() => jump(graph, label)),
    );
  });
  const runs = less(graph, from, to, false);
  if (isConstant(runs, 1)) graph.add({ op: "loop", label, body: steps });
  else branch(graph, runs, [{ op: "loop", label, body: steps }]);
}
