import {
  asUnsigned,
  build,
  builtinCalls,
  builtins,
  definePrelude,
  isLooseVote,
  mapBodies,
  predicate,
  rewriteExpressions,
  sourceLane,
  u32,
  withIdentity,
} from "@lanewise/core";
import type { ir } from "@lanewise/core";
import { globalIdFromParts, unfold, type Supplies } from "../inputs.ts";
import { createSupport, type Support } from "./support.ts";

// No operand can keep a lane out of the first two, so they run in a branch that all lanes reach.
const prelude = definePrelude(`
export function elect_among(is_active: bool): bool {
  return is_active && subgroupElect();
}

export function broadcast_first_among<T>(value: T, is_active: bool): T {
  return is_active ? subgroupBroadcastFirst(value) : value;
}

export function any_in_quad(is_active: bool): bool {
  const in_row = u32(is_active) | quadSwapX(u32(is_active));
  return (in_row | quadSwapY(in_row)) !== 0;
}

export function any_in_quads(is_active: bool): bool {
  const in_quad = any_in_quad(is_active);
  return subgroupAny(in_quad) || in_quad;
}

let subgroups_seen: workgroup<atomic<u32>>;

export function claim_subgroup_id(): u32 {
  return subgroupBroadcastFirst(subgroupElect() ? atomicAdd(subgroups_seen, 1) : 0);
}
`);

/** Lowers subgroup calls to WGSL's own, each in a place that all of its subgroup reaches. */
export function lowerNatively(program: ir.Program, readsSubgroupId: boolean): ir.Program {
  const support = createSupport(prelude, "subgroup_invocation_id", program.entry);
  const predicated = predicate(program, {
    isPerSubgroup: true,
    isCollective: (call) => builtins[call.name].effect === "subgroup" && !isLooseVote(call),
    lower: (call, active) => lowerCall(call, active, support),
    vote: loopVote(program, support),
  });
  const supplies = {
    ...(!readsSubgroupId && suppliedSubgroupIds(program.entry, support)),
    ...fixedWidthIds(program.entry),
  };
  return support.finish(
    mapBodies(predicated, (body) => rewriteExpressions(body, nameVote)),
    supplies,
  );
}

/**
 * A pixel outside its primitive may have no say in a subgroup's vote. Yet it must finish a loop
 * too, since its quad reads what it computes there. So in a fragment, quads vote first.
 */
function loopVote(
  program: ir.Program,
  support: Support,
): (flag: ir.Expression) => ir.Evaluate["value"] {
  if (program.entry.stage !== "fragment") {
    return (flag) => build.builtin("subgroupAny", flag.type, [flag], flag.span);
  }
  const isQuadsAlone = builtinCalls(program, "subgroup").every(
    (call) => call.name.startsWith("quad") || isLooseVote(call),
  );
  return (flag) => support.call(isQuadsAlone ? "any_in_quad" : "any_in_quads", [flag]);
}

function lowerCall(call: ir.BuiltinCall, active: ir.Expression | undefined, support: Support) {
  const { name, operands } = call;
  if (active && name === "subgroupElect") return support.call("elect_among", [active]);
  if (active && name === "subgroupBroadcastFirst") {
    return support.call("broadcast_first_among", [...operands, active]);
  }
  if (operands.length < 2) return withIdentity(call, active);
  // WGSL wants some lane operands constant, and the rest the same even in the inactive lanes.
  const [value, lane] = [operands[0]!, asUnsigned(operands[1]!)];
  const isPlain =
    lane.kind === "constant" && (lane.value as number) < (name === "quadBroadcast" ? 4 : 128);
  if (isPlain) return { ...call, operands: [value, lane] };
  const source = sourceLane(call, support.identity)!;
  return build.builtin("subgroupShuffle", call.type, [value, source], call.span);
}

function nameVote(node: ir.Expression): ir.Expression {
  if (node.kind !== "builtin" || !isLooseVote(node)) return node;
  return { ...node, name: node.name === "anyInvocations" ? "subgroupAny" : "subgroupAll" };
}

/** Without the language feature, subgroups number themselves in the order that they arrive. */
function suppliedSubgroupIds(
  { workgroupSize: [x, y, z], span }: ir.EntryPoint,
  support: Support,
): Supplies {
  return {
    subgroup_id: () => support.call("claim_subgroup_id", []),
    num_subgroups({ input }) {
      const last = build.binary(
        "/",
        build.constant(u32, x * y * z - 1, span),
        input("subgroup_size"),
      );
      return build.binary("+", last, build.constant(u32, 1, span));
    },
  };
}

/** No device says which invocation is which lane, so `@subgroupSize` decides that the other way round. */
function fixedWidthIds(entry: ir.EntryPoint): Supplies {
  const { subgroupSize: size, workgroupSize, span } = entry;
  if (size === undefined) return {};
  const [x, y, z] = workgroupSize;
  const number = (value: number) => build.constant(u32, value, span);
  return {
    subgroup_size: () => number(size),
    num_subgroups: () => number((x * y * z) / size),
    local_invocation_index({ input }) {
      const first = build.binary("*", input("subgroup_id"), number(size));
      return build.binary("+", first, input("subgroup_invocation_id"));
    },
    local_invocation_id: ({ input }) =>
      unfold(input("local_invocation_index"), number(x), number(y)),
    global_invocation_id: (prologue) => globalIdFromParts(entry, prologue),
  };
}
