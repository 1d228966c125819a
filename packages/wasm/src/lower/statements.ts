/** Each function here says whether any path runs off the end of what it lowers. */
import { builtins, type ir } from "@lanewise/core";
import { lane } from "../graph/across.ts";
import { branch } from "../graph/control.ts";
import { not } from "../graph/logic.ts";
import { isUniform, type Block, type Node } from "../graph/nodes.ts";
import { atomic } from "./atomics.ts";
import { barrier, call } from "./calls.ts";
import { leave, withExit } from "./exits.ts";
import { assign, evaluate, evaluateScalar, locate } from "./expressions.ts";
import type { Frame, Location } from "./frame.ts";
import { define } from "./locations.ts";
import { lowerLoop } from "./loops.ts";
import { divergentBranch, holdsBarrier } from "./masks.ts";
import { subgroupOperation } from "./subgroups.ts";

export function lowerBlock(frame: Frame, block: ir.Block, loop?: ir.Label): boolean {
  return block.every((node, at) => lowerStatement(frame, node, at === 0 ? loop : undefined));
}

/** `opens` is the loop whose first statement this is. */
function lowerStatement(frame: Frame, node: ir.Statement, opens: ir.Label | undefined): boolean {
  switch (node.kind) {
    case "declare":
      perform(frame, node.value, (result) => define(frame, node.variable, result));
      return true;
    case "evaluate":
      perform(frame, node.value);
      return true;
    case "assign":
      assign(frame, node.place, locate(frame, node.value));
      return true;
    case "if":
      return lowerIf(frame, node, opens);
    case "loop":
    case "block":
      return withExit(frame, (exit) => {
        frame.exits.set(node.label, exit);
        if (node.kind === "block") return lowerBlock(frame, node.body);
        return lowerLoop(frame, node, (block, loop) => lowerBlock(frame, block, loop));
      });
    case "break":
      leave(frame, frame.exits.get(node.label)!);
      return false;
    case "switch":
    case "continue":
    case "return":
    case "log":
      throw new TypeError(`An earlier pass should have removed this ${node.kind}.`);
  }
}

/** Evaluates an expression that may have effects. `take` copies its result, if that is wanted. */
function perform(frame: Frame, node: ir.Expression, take?: (result: Location) => void): void {
  if (node.kind === "call") return call(frame, node, take);
  if (node.kind !== "builtin" || builtins[node.name].effect === "none") {
    return take?.(locate(frame, node));
  }
  const { effect } = builtins[node.name];
  if (effect === "barrier") return barrier(frame, node, take);
  const leaves =
    effect === "atomic"
      ? atomic(frame, node, take !== undefined)
      : subgroupOperation(
          frame,
          node,
          node.operands.map((operand) => evaluate(frame, operand)),
        );
  return take?.({ kind: "registers", type: node.type, leaves });
}

function lowerIf(frame: Frame, node: ir.If, opens: ir.Label | undefined): boolean {
  const condition = evaluateScalar(frame, node.condition);
  if (isUniform(condition)) return uniformBranch(frame, condition, node);
  if (holdsBarrier(frame, node)) return uniformBranch(frame, lane(frame.graph, condition, 0), node);

  const guards =
    node.condition.kind === "variable" ? frame.flags.get(node.condition.variable) : undefined;
  const empty =
    guards && (guards === opens ? "never" : frame.usage.isLoop(guards) ? "rarely" : undefined);
  const arm = (block: ir.Block) => ({ lower: () => void lowerBlock(frame, block) });
  const whenFalse = node.whenFalse.length > 0 ? arm(node.whenFalse) : undefined;
  divergentBranch(frame, condition, { ...arm(node.whenTrue), guards, empty }, whenFalse);
  return true;
}

function uniformBranch(frame: Frame, condition: Node, { whenTrue, whenFalse }: ir.If): boolean {
  const { graph, registers } = frame;
  if (condition.op === "constant") {
    return lowerBlock(frame, condition.immediate ? whenTrue : whenFalse);
  }

  function arm(block: ir.Block, finish?: () => void): Block {
    return graph.collect(() => registers.scoped(() => lowerBlock(frame, block) && finish?.()));
  }

  // Where one arm jumps away, nothing meets, and the other simply carries on.
  if (whenTrue.at(-1)?.kind === "break") {
    branch(graph, condition, arm(whenTrue));
    return lowerBlock(frame, whenFalse);
  }
  if (whenFalse.at(-1)?.kind === "break") {
    branch(graph, not(graph, condition), arm(whenFalse));
    return lowerBlock(frame, whenTrue);
  }
  return withExit(frame, (exit) => {
    const finish = () => leave(frame, exit);
    branch(graph, condition, arm(whenTrue, finish), arm(whenFalse, finish));
    return false;
  });
}
