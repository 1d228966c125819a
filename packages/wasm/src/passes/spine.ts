import type { Graph } from "../graph/graph.ts";
import {
  blocksOf,
  isNode,
  isUniform,
  type Block,
  type Label,
  type Node,
  type Step,
} from "../graph/nodes.ts";

/** The part of a function that runs once for the whole workgroup. */
export interface Spine {
  readonly has: (step: Step) => boolean;
  /** Whether a value may differ from one gang to another. */
  readonly differs: (node: Node) => boolean;
  /** Whether working a value out again costs no more than loading it. */
  readonly isCheap: (node: Node) => boolean;
}

/** The most operations in a chain that counts as cheap. */
const LONGEST_CHEAP_CHAIN = 12;

export function findSpine(graph: Graph): Spine {
  const steps = new Set<Step>();
  const phis = new Set<Node>();

  function mark(block: Block): void {
    for (const step of block) {
      if (!concernsWorkgroup(step, new Set())) continue;
      steps.add(step);
      if (step.op === "block" || step.op === "loop") {
        for (const phi of step.label.phis) phis.add(phi);
      }
      blocksOf(step).forEach(mark);
    }
  }
  mark(graph.block);

  const differing = new Set<Node>();
  const chains = new Map<Node, number>();
  for (let size = -1; size < differing.size;) {
    size = differing.size;
    for (const node of graph.nodes) {
      const isSource = node.op === "gang" || (node.pinned && !phis.has(node));
      if (!isSource && !node.operands.some((operand) => differing.has(operand))) continue;
      differing.add(node);
      chains.set(
        node,
        1 + (node.pinned ? 0 : Math.max(0, ...node.operands.map((each) => chains.get(each) ?? 0))),
      );
    }
  }

  return {
    has: (step) => steps.has(step),
    differs: (node) => differing.has(node),
    isCheap: (node) => chains.get(node)! <= LONGEST_CHEAP_CHAIN && isMadeOfScalars(node),
  };
}

function isMadeOfScalars(node: Node): boolean {
  if (isUniform(node) || node.op === "ramp" || node.op === "splat") return true;
  return node.kind === "bool" && node.operands.every(isMadeOfScalars);
}

/** Whether a step holds something that the gangs do together, or a jump to a label outside it. */
function concernsWorkgroup(step: Step, inside: Set<Label>): boolean {
  if (isNode(step)) {
    return step.op === "barrier" || step.op === "clear" || step.op === "callTogether";
  }
  if (step.op === "jump") return !inside.has(step.label);
  if (step.op !== "if") inside.add(step.label);
  return blocksOf(step).some((block) => block.some((inner) => concernsWorkgroup(inner, inside)));
}
