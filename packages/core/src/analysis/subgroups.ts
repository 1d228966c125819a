import type { SubgroupOperation, SubgroupRequirements } from "@lanewise/format";
import type { BuiltinName } from "../builtins/table.ts";
import { problem, type Problem } from "../diagnostics/problem.ts";
import type * as ir from "../ir/nodes.ts";
import { entryFunction } from "../ir/walk.ts";
import { LIMITS } from "../limits.ts";
import { builtinCalls } from "./effects.ts";

/** What the entry needs of a device's subgroups, or `undefined` if it makes no use of them. */
export function subgroupRequirements(program: ir.Program): SubgroupRequirements | undefined {
  // All that a vertex can call is a vote of the toolbox, and it votes alone.
  if (program.entry.stage === "vertex") return undefined;
  const calls = builtinCalls(program, "subgroup");
  const hasInput = entryFunction(program).parameters.some(({ input }) =>
    input?.includes("subgroup"),
  );
  if (calls.length === 0 && !hasInput) return undefined;
  const operations = new Set(["BASIC" as const, ...calls.map(({ name }) => classOf(name))]);
  const size = program.entry.subgroupSize;
  return { operations: [...operations], ...(size && { size }) };
}

/** Rule 1.5. Emulation keeps workgroup memory for every invocation, so their number is bounded. */
export function checkSubgroupShape(program: ir.Program): Problem[] {
  const { workgroupSize, span } = program.entry;
  const invocations = workgroupSize.reduce((product, extent) => product * extent);
  if (invocations <= LIMITS.subgroupWorkgroup.most || !subgroupRequirements(program)) return [];
  return [problem("LIMIT_EXCEEDED", span, "subgroupWorkgroup")];
}

function classOf(name: BuiltinName): SubgroupOperation {
  switch (name) {
    case "subgroupElect":
      return "BASIC";
    case "subgroupAll":
    case "subgroupAny":
    case "allInvocations":
    case "anyInvocations":
      return "VOTE";
    case "subgroupBallot":
    case "subgroupBroadcast":
    case "subgroupBroadcastFirst":
      return "BALLOT";
    case "subgroupShuffle":
    case "subgroupShuffleXor":
      return "SHUFFLE";
    case "subgroupShuffleUp":
    case "subgroupShuffleDown":
      return "SHUFFLE_RELATIVE";
    default:
      return name.startsWith("quad") ? "QUAD" : "ARITHMETIC";
  }
}
