/** The subgroup and quad functions. Each gives one caller's result from all callers' operands. */
import { build, constructValue, textOf, zeroValue, type ir } from "@lanewise/core";
import { evaluateAll } from "./expressions.ts";
import { operate } from "./operations.ts";
import { report, type Active, type Invocation } from "./state.ts";
import { inheritMarks, mark, withoutMarks, type Held } from "./unspecified.ts";

interface Caller {
  readonly invocation: Invocation;
  readonly lane: number;
  readonly operands: readonly Held[];
}

export function runSubgroupFunction(node: ir.BuiltinCall, active: Active): Held[] {
  const subgroups: Caller[][] = [];
  const callers = active.map((invocation) => {
    const { lane, subgroup } = invocation;
    const caller = { invocation, lane, operands: evaluateAll(node.operands, invocation) };
    (subgroups[subgroup] ??= []).push(caller);
    return caller;
  });
  subgroups.forEach((peers) => peers.sort((a, b) => a.lane - b.lane));
  return callers.map((caller) => resultFor(node, caller, subgroups[caller.invocation.subgroup]!));
}

/** `peers` are the active lanes of the caller's subgroup, lowest first. */
function resultFor(node: ir.BuiltinCall, caller: Caller, peers: readonly Caller[]): Held {
  const { lane, invocation } = caller;
  const below = () => peers.filter((peer) => peer.lane < lane);
  const upToSelf = () => peers.filter((peer) => peer.lane <= lane);
  const fold = (combiner: Combiner, lanes = peers) => combine(node, combiner, lanes, invocation);
  const from = (source: number) => read(node, caller, peers, source);
  const chosen = (withoutMarks(caller.operands[1] ?? 0) as number) >>> 0;

  switch (node.name) {
    case "subgroupElect":
      return caller === peers[0];
    case "subgroupAll":
    case "allInvocations":
    case "subgroupAnd":
      return fold("&");
    case "subgroupAny":
    case "anyInvocations":
    case "subgroupOr":
      return fold("|");
    case "subgroupXor":
      return fold("^");
    case "subgroupBallot":
      return ballot(peers);

    case "subgroupAdd":
      return fold("+");
    case "subgroupMul":
      return fold("*");
    case "subgroupMin":
      return fold("min");
    case "subgroupMax":
      return fold("max");
    case "subgroupExclusiveAdd":
      return fold("+", below());
    case "subgroupExclusiveMul":
      return fold("*", below());
    case "subgroupInclusiveAdd":
      return fold("+", upToSelf());
    case "subgroupInclusiveMul":
      return fold("*", upToSelf());

    case "subgroupBroadcastFirst":
      return from(peers[0]!.lane);
    case "subgroupBroadcast":
    case "subgroupShuffle":
      return from(chosen);
    case "subgroupShuffleXor":
      return from((lane ^ chosen) >>> 0);
    case "subgroupShuffleUp":
      return from(lane - chosen);
    case "subgroupShuffleDown":
      return from(lane + chosen);

    case "quadBroadcast":
      if (chosen >= 4) return unspecified(node, invocation, `lane ${chosen} of a quad of 4`);
      return from(lane - (lane % 4) + chosen);
    case "quadSwapX":
      return from(lane ^ 1);
    case "quadSwapY":
      return from(lane ^ 2);
    case "quadSwapDiagonal":
      return from(lane ^ 3);
    default:
      throw new TypeError(`${node.name} is not a subgroup function.`);
  }
}

type Combiner = "+" | "*" | "&" | "|" | "^" | "min" | "max";

/** Combines the lanes' values, lowest first. Only an exclusive scan can have none to combine. */
function combine(
  node: ir.BuiltinCall,
  combiner: Combiner,
  lanes: readonly Caller[],
  invocation: Invocation,
): Held {
  const { type, span } = node;
  if (lanes.length === 0) {
    const identity = combiner === "*" ? 1 : 0;
    return type.kind === "vector" ? constructValue(type, [identity]) : identity;
  }
  const operand = node.operands[0]!;
  const step =
    combiner === "min" || combiner === "max"
      ? build.builtin(combiner, type, [operand, operand], span)
      : build.binary(combiner, operand, operand, span);
  return lanes
    .map((peer) => peer.operands[0]!)
    .reduce((total, value) => operate(step, [total, value], invocation));
}

function ballot(peers: readonly Caller[]): Held {
  const words = [0, 0, 0, 0];
  for (const { lane, operands } of peers) {
    if (withoutMarks(operands[0]!)) words[lane >> 5]! += 2 ** (lane % 32);
  }
  const votes = peers.map((peer) => peer.operands);
  return inheritMarks(words, votes, false);
}

function read(node: ir.BuiltinCall, caller: Caller, peers: readonly Caller[], lane: number): Held {
  const source = peers.find((peer) => peer.lane === lane);
  if (source) return inheritMarks(source.operands[0]!, caller.operands.slice(1), false);
  const { subgroupSize } = caller.invocation.dispatch;
  const exists = lane >= 0 && lane < subgroupSize;
  const what = exists ? `inactive lane ${lane}` : `lane ${lane} of a subgroup of ${subgroupSize}`;
  return unspecified(node, caller.invocation, what);
}

function unspecified(node: ir.BuiltinCall, invocation: Invocation, source: string): Held {
  const deed = () =>
    `reads ${source} in \`${textOf(node.span)}\`, and the unspecified value is then used.`;
  return mark(zeroValue(node.type), () => report(invocation, "inactive-lane", node.span, deed));
}
