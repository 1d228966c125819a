/** What all lowerings of subgroup calls share: masks as operands, and exchanges as shuffles. */
import type { BuiltinName } from "../../builtins/table.ts";
import * as build from "../../ir/build.ts";
import type * as ir from "../../ir/nodes.ts";
import { isScalarOrVector, u32, type Scalar } from "../../ir/types.ts";
import { mapBodies, rewriteStatements } from "../../ir/walk.ts";

const GREATEST = { f32: 3.4028234663852886e38, i32: 2 ** 31 - 1, u32: 2 ** 32 - 1, bool: 1 };
const LEAST = { f32: -GREATEST.f32, i32: -(2 ** 31), u32: 0, bool: 0 };

/** The operand that leaves the result of a reduction, scan or vote as it is. */
function identityOf(name: BuiltinName, scalar: Scalar): number | boolean | undefined {
  switch (name) {
    case "subgroupAll":
      return true;
    case "subgroupAny":
    case "subgroupBallot":
      return false;
    case "subgroupAdd":
    case "subgroupExclusiveAdd":
    case "subgroupInclusiveAdd":
    case "subgroupOr":
    case "subgroupXor":
      return 0;
    case "subgroupMul":
    case "subgroupExclusiveMul":
    case "subgroupInclusiveMul":
      return 1;
    case "subgroupMin":
      return GREATEST[scalar];
    case "subgroupMax":
      return LEAST[scalar];
    case "subgroupAnd":
      return scalar === "i32" ? -1 : GREATEST.u32;
    default:
      return undefined;
  }
}

/** Makes inactive lanes pass an operand that changes nothing, where the call has such a thing. */
export function withIdentity(
  call: ir.BuiltinCall,
  active: ir.Expression | undefined,
): ir.BuiltinCall {
  const [operand] = call.operands;
  if (!active || !operand || !isScalarOrVector(operand.type)) return call;
  const { type, span } = operand;
  const identity = identityOf(call.name, type.scalar);
  if (identity === undefined) return call;
  if (identity === false) return { ...call, operands: [build.binary("&&", active, operand)] };
  const value =
    type.kind === "vector" ? Array<typeof identity>(type.size).fill(identity) : identity;
  const masked = build.conditional(active, operand, build.constant(type, value, span));
  return { ...call, operands: [masked] };
}

/** The lane that a call reads from, or `undefined` if it does not read just one that it names. */
export function sourceLane(
  call: ir.BuiltinCall,
  lane: () => ir.Expression,
): ir.Expression | undefined {
  const number = (value: number) => build.constant(u32, value, call.span);
  const given = () => asUnsigned(call.operands[1]!);
  switch (call.name) {
    case "subgroupBroadcast":
    case "subgroupShuffle":
      return given();
    case "subgroupShuffleXor":
      return build.binary("^", lane(), given());
    case "subgroupShuffleUp":
      return build.binary("-", lane(), given());
    case "subgroupShuffleDown":
      return build.binary("+", lane(), given());
    case "quadBroadcast":
      return build.binary("+", build.binary("&", lane(), number(0x7c)), given());
    case "quadSwapX":
      return build.binary("^", lane(), number(1));
    case "quadSwapY":
      return build.binary("^", lane(), number(2));
    case "quadSwapDiagonal":
      return build.binary("^", lane(), number(3));
    default:
      return undefined;
  }
}

export function asUnsigned(lane: ir.Expression): ir.Expression {
  if (lane.type === u32) return lane;
  if (lane.kind !== "constant") return build.convert(u32, lane);
  return build.constant(u32, (lane.value as number) >>> 0, lane.span);
}

/** The toolbox's votes hold among any group that includes the caller, so they need no mask. */
export function isLooseVote({ name }: ir.BuiltinCall): boolean {
  return name === "anyInvocations" || name === "allInvocations";
}

/** Where a vote of the toolbox would cost anything, the caller is a group of one. */
export function voteAlone(program: ir.Program): ir.Program {
  return mapBodies(program, (body) =>
    rewriteStatements(body, (node) => {
      if (node.kind !== "declare" && node.kind !== "evaluate") return node;
      if (node.value.kind !== "builtin" || !isLooseVote(node.value)) return node;
      return node.kind === "declare" ? { ...node, value: node.value.operands[0]! } : [];
    }),
  );
}
