import { rootVariable, visitExpressions, visitStatements, type ir } from "@lanewise/core";
import { addPhi, jump } from "../graph/control.ts";
import { baseOf, isConstant, isUniform, strideOf, type Label, type Node } from "../graph/nodes.ts";
import { evaluateScalar } from "./expressions.ts";
import type { Frame } from "./frame.ts";
import { EVERY_LEAF, hasLeaf, inVariable, type LeafSet } from "./leaf-sets.ts";
import { foldMaskIntoFlag, withMask } from "./masks.ts";
import { anchor, forgetLoads } from "./memory.ts";

/** `loop` is given with the body of a loop. */
type LowerBlock = (block: ir.Block, loop?: ir.Label) => boolean;

const UNROLLING = {
  rounds: 16,
  /** Expression nodes, over all the rounds. */
  size: 640,
  /** A function with more graph nodes than this is not made any longer. */
  graph: 4000,
};

/** Lowers a loop, up to the jumps that leave it. No path runs off its end. */
export function lowerLoop(frame: Frame, node: ir.Loop, lowerBlock: LowerBlock): false {
  const { graph, registers } = frame;
  const lowerRound = () => lowerBlock(node.body, node.label) && lowerBlock(node.continuing);
  const assignments = assignedLeaves(frame, node);

  for (let rounds = roundsToUnroll(frame, node, lowerBlock); rounds > 0; rounds--) {
    const start = graph.block.length;
    if (!lowerRound()) return false;
    if (graph.block.slice(start).some(({ op }) => op === "load")) {
      anchor(
        frame,
        [...assignments.keys()].flatMap((variable) => registers.get(variable)!),
      );
    }
  }

  const mask = foldMaskIntoFlag(frame, node);
  const label: Label = { phis: [], arrivals: 1 };
  const carried: Carried[] = [];
  for (const [variable, assigned] of assignments) {
    const leaves = registers.get(variable)!.map((initial, leaf) => {
      if (!hasLeaf(assigned, leaf)) return initial;
      const stride = strideThroughout(frame, variable, leaf, initial);
      const first = stride === undefined ? graph.spread(initial) : baseOf(initial);
      const phi = addPhi(graph, label, [first], stride !== undefined);
      carried.push({ variable, leaf, phi, stride });
      return graph.ramp(phi, stride ?? 0);
    });
    registers.set(variable, leaves);
  }

  forgetLoads(frame);
  const body = graph.collect(() =>
    withMask(frame, mask, () => {
      if (!lowerRound()) return;
      for (const each of carried) each.phi.operands.push(nextValue(frame, each));
      jump(graph, label);
    }),
  );
  graph.add({ op: "loop", label, body });
  return false;
}

/** One leaf that a loop changes. Where it has a stride, the phi is its first lane. */
interface Carried {
  readonly variable: ir.Variable;
  readonly leaf: number;
  readonly phi: Node;
  readonly stride: number | undefined;
}

function strideThroughout(frame: Frame, variable: ir.Variable, leaf: number, initial: Node) {
  if (frame.variation.varies(variable, leaf)) {
    return frame.variation.keepsStride(variable) ? strideOf(initial) : undefined;
  }
  if (!isUniform(initial)) throw new TypeError(`${variable.name} was taken to be uniform.`);
  return 0;
}

function nextValue({ graph, registers }: Frame, { variable, leaf, stride }: Carried): Node {
  const value = registers.get(variable)![leaf]!;
  if (stride === undefined) return graph.spread(value);
  if (strideOf(value) !== stride) throw new TypeError(`${variable.name} changed shape in a loop.`);
  return baseOf(value);
}

/** The leaves that the loop may change, of the registers from outside it. */
function assignedLeaves(frame: Frame, node: ir.Loop): Map<ir.Variable, LeafSet> {
  const assigned = new Map<ir.Variable, LeafSet>();
  const declared = new Set<ir.Variable>();

  function note(place: ir.Expression): void {
    const variable = rootVariable(place)!;
    if (declared.has(variable) || !frame.registers.get(variable)) return;
    const leaves = inVariable(frame.kernel.packing, place, EVERY_LEAF);
    assigned.set(variable, (assigned.get(variable) ?? 0) | leaves);
  }

  visitStatements([node], (statement) => {
    if (statement.kind === "assign") note(statement.place);
    if (statement.kind !== "declare" && statement.kind !== "evaluate") return;
    if (statement.kind === "declare") declared.add(statement.variable);
    if (statement.value.kind !== "call") return;
    for (const operand of statement.value.operands) {
      if (operand.kind === "variable" && frame.usage.isPassedInout(operand.variable)) note(operand);
    }
  });
  return assigned;
}

/**
 * Tries out the test and the update of a counting loop, without its body. The answer includes the
 * round that only tests. It is a guess, which is safe: whatever rounds remain still run as a loop.
 */
function roundsToUnroll(frame: Frame, node: ir.Loop, lowerBlock: LowerBlock): number {
  if (frame.graph.nodes.length > UNROLLING.graph) return 0;
  const [test] = node.body;
  const leaves = (block: ir.Block) => block.length === 1 && block[0]!.kind === "break";
  const isUpdate = (update: ir.Statement) =>
    update.kind === "assign" && frame.registers.get(rootVariable(update.place)!) !== undefined;
  if (test?.kind !== "if" || leaves(test.whenTrue) === leaves(test.whenFalse)) return 0;
  if (node.continuing.length === 0 || !node.continuing.every(isUpdate)) return 0;

  let rounds = 0;
  let ends = false;
  frame.graph.collect(() =>
    frame.registers.scoped(() => {
      for (; rounds <= UNROLLING.rounds; rounds++) {
        const condition = evaluateScalar(frame, test.condition);
        ends = isConstant(condition, Number(leaves(test.whenTrue)));
        if (ends || condition.op !== "constant") break;
        lowerBlock(node.continuing);
      }
    }),
  );
  return ends && rounds * unrolledSize(node) <= UNROLLING.size ? rounds + 1 : 0;
}

/** Counts an inner loop as three rounds, as over the neighbours of a pixel. */
function unrolledSize(node: ir.Loop): number {
  let size = 0;
  visitExpressions(node.body, () => size++);
  let loops = 0;
  visitStatements(node.body, (inner) => {
    if (inner.kind === "loop") loops++;
  });
  return size * 3 ** loops;
}
