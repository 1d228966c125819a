/**
 * All that narrows the mask. Predication has left no jump that leaves a divergent branch, so each
 * arm runs from top to bottom under a narrower mask, and then the old mask is back.
 *
 * Within an arm, registers change in every lane and memory only in the active ones. At its end each
 * changed register is blended with what it held before.
 */
import { rootVariable, type ir } from "@lanewise/core";
import { any } from "../graph/across.ts";
import { branch, choose } from "../graph/control.ts";
import { both, not } from "../graph/logic.ts";
import { isConstant, type Node } from "../graph/nodes.ts";
import type { Frame, Gang } from "./frame.ts";
import { selectLeaves } from "./locations.ts";
import type { Changes } from "./registers.ts";

/** An arm of fewer nodes than this costs less to run than a mispredicted branch around it would. */
const WORTH_SKIPPING = 24;

export interface Arm {
  readonly lower: () => void;
  /** The arm is the rest of this loop or block, and the condition says who is still in it. */
  readonly guards?: ir.Label | undefined;
  /** `"never"`: some lane is known to take it. `"rarely"`: all but a loop's last round have one. */
  readonly empty?: "never" | "rarely" | undefined;
}

/** Runs `lower` for those active lanes in which the condition holds, if there are any. */
export function underMask(gang: Gang, condition: Node, lower: () => void): void {
  const { graph } = gang;
  const mask = both(graph, gang.mask, condition);
  const steps = graph.collect(() => withMask(gang, mask, lower));
  if (isConstant(mask, 1)) for (const step of steps) graph.add(step);
  else branch(graph, any(graph, mask), steps);
}

export function withMask(gang: Gang, mask: Node, lower: () => void): void {
  const outer = gang.mask;
  gang.mask = mask;
  lower();
  gang.mask = outer;
}

/**
 * Gives the mask to run a loop under. Where predication has put the whole body under a flag, the
 * flag starts as the mask and takes its place, so that a round has one mask to apply and not two.
 */
export function foldMaskIntoFlag(frame: Frame, loop: ir.Loop): Node {
  const [guard] = loop.body;
  const flag = guard?.kind === "if" ? rootVariable(guard.condition) : undefined;
  if (!flag || frame.flags.get(flag) !== loop.label || holdsBarrier(frame, loop)) return frame.mask;
  frame.registers.set(flag, [frame.mask]);
  return frame.graph.boolean(true);
}

/** The whole workgroup agrees on the way to a barrier, so no mask is narrowed around one. */
export function holdsBarrier(frame: Frame, node: ir.Statement): boolean {
  return frame.holdsBarrier && frame.kernel.effects.ofStatement(node).barriers;
}

/** A branch whose condition differs between lanes. */
export function divergentBranch(
  frame: Frame,
  condition: Node,
  whenTrue: Arm,
  whenFalse?: Arm,
): void {
  // Both arms start from the registers as they are now, which keeps their shapes.
  const merged: Changes = new Map();
  runArm(frame, condition, whenTrue, merged);
  if (whenFalse) runArm(frame, not(frame.graph, condition), whenFalse, merged);
  for (const [variable, leaves] of merged) frame.registers.set(variable, leaves);
}

function runArm(frame: Frame, condition: Node, arm: Arm, merged: Changes): void {
  const { graph, registers, usage } = frame;
  const mask = both(graph, frame.mask, condition);
  const firstInside = graph.nodes.length;
  const { depth } = registers;
  let changes: Changes = new Map();
  const steps = graph.collect(() =>
    registers.scoped(() => {
      withMask(frame, mask, arm.lower);
      changes = registers.changesSince(depth);
    }),
  );
  const isLong = arm.empty === undefined && graph.nodes.length - firstInside > WORTH_SKIPPING;
  const skips = arm.empty !== "never" && (steps.length > 0 || isLong);

  const before = (variable: ir.Variable) => merged.get(variable) ?? registers.get(variable)!;
  function run(): Node[] {
    for (const step of steps) graph.add(step);
    return [...changes].flatMap(([variable, leaves]) =>
      arm.guards && !frame.flags.has(variable) && usage.endsWithin(variable, arm.guards)
        ? leaves
        : selectLeaves(graph, condition, leaves, before(variable)),
    );
  }
  const skip = () => [...changes.keys()].flatMap(before);
  const results = skips ? choose(graph, any(graph, mask), run, skip, firstInside) : run();

  let start = 0;
  for (const [variable, { length }] of changes) {
    merged.set(variable, results.slice(start, start + length));
    start += length;
  }
}
