import {
  bool,
  build,
  builtinCalls,
  builtins,
  definePrelude,
  findDisagreement,
  isScalarOrVector,
  predicate,
  scalarType,
  sourceLane,
  typeName,
  u32,
  voteAlone,
  withIdentity,
  workgroupBytes,
  type ir,
} from "@lanewise/core";
import type { Supplies } from "../inputs.ts";
import {
  emulationSource,
  slotCount,
  type Emulation,
  type OperandType,
} from "./emulation-source.ts";
import { throughDerivatives } from "./quad-transport.ts";
import { createSupport, type Support } from "./support.ts";
import { throughWorkgroupMemory } from "./workgroup-transport.ts";

/** A reduction reads every lane of its subgroup, while a narrow one leaves the kernel more to combine. */
const DEFAULT_SIZE = 8;

/** The workgroup memory that every WebGPU device has. */
const PORTABLE_WORKGROUP_BYTES = 16_384;

const QUAD: Emulation = { size: 4, invocations: 4, planes: 4 };

/** Lowers subgroup calls to exchanges, which every invocation makes. */
export function lowerByEmulation(original: ir.Program): ir.Program {
  const program = voteAlone(original);
  const types = operandTypes(program);
  const isFragment = program.entry.stage === "fragment";
  const emulation = isFragment ? QUAD : planEmulation(program, types);
  const transport = isFragment ? throughDerivatives : throughWorkgroupMemory(emulation);
  const prelude = definePrelude(emulationSource(emulation, types, transport));
  const identity = isFragment ? "subgroup_invocation_id" : "local_invocation_index";
  const support = createSupport(prelude, identity, program.entry);
  // Where whole subgroups go one way, the elected lane is the first, and no exchange need find it.
  const { isUnanimous } = findDisagreement(program, true);
  const isElectionKnown = (call: ir.BuiltinCall) =>
    !isFragment && call.name === "subgroupElect" && isUnanimous(call);
  const predicated = predicate(program, {
    isCollective: (call) => builtins[call.name].effect === "subgroup",
    lower: (call, active) =>
      lowerCall(call, isElectionKnown(call) ? undefined : active, emulation, support),
    vote: (flag) => support.call("loop_vote", [flag, support.identity()]),
  });
  const supplies = emulatedInputs(emulation, program.entry);
  if (isFragment) {
    supplies.subgroup_invocation_id = ({ device }) =>
      support.call("quad_lane", [device("position")]);
  }
  return support.finish(predicated, supplies);
}

/** Votes travel as `u32`s, and a vector may have to travel as its scalars. */
function operandTypes(program: ir.Program): Set<OperandType> {
  const types = new Set<OperandType>([u32]);
  for (const { operands } of builtinCalls(program, "subgroup")) {
    const type = operands[0]?.type;
    if (!type || !isScalarOrVector(type) || type.scalar === "bool") continue;
    types.add(scalarType(type.scalar)).add(type);
  }
  return types;
}

function planEmulation(program: ir.Program, types: ReadonlySet<OperandType>): Emulation {
  const [x, y, z] = program.entry.workgroupSize;
  const invocations = x * y * z;
  const size = program.entry.subgroupSize ?? DEFAULT_SIZE;
  const widest = Math.max(...[...types].map((type) => (type.kind === "vector" ? type.size : 1)));
  const wanted = workgroupBytes(program) + 32 + 8 * widest * slotCount({ size, invocations });
  return { size, invocations, planes: wanted <= PORTABLE_WORKGROUP_BYTES ? widest : 1 };
}

function lowerCall(
  call: ir.BuiltinCall,
  active: ir.Expression | undefined,
  emulation: Emulation,
  support: Support,
): ir.Expression {
  const { name, span } = call;
  const { size } = emulation;
  const first = build.zero(u32, span);
  const lane = () => build.binary("%", support.identity(), build.constant(u32, size, span));
  const emulate = (operation: string, ...operands: ir.Expression[]) =>
    support.call(operation, [
      ...operands,
      active ?? build.constant(bool, true, span),
      support.identity(),
    ]);
  if (name === "subgroupElect") {
    return active ? emulate("elect") : build.binary("==", lane(), first);
  }

  const value = withIdentity(call, active).operands[0]!;
  const suffix = typeName(value.type);
  if (emulation === QUAD && name.startsWith("quadSwap")) {
    return support.call(`${name}_${suffix}`, [value, support.identity()]);
  }
  const source = name === "subgroupBroadcastFirst" && !active ? first : sourceLane(call, lane);
  return source
    ? emulate(`subgroupShuffle_${suffix}`, value, source)
    : emulate(`${name}_${suffix}`, value);
}

function emulatedInputs({ size, invocations }: Emulation, { span }: ir.EntryPoint): Supplies {
  const width = build.constant(u32, size, span);
  return {
    subgroup_size: () => width,
    num_subgroups: () => build.constant(u32, Math.ceil(invocations / size), span),
    subgroup_id: ({ input }) => build.binary("/", input("local_invocation_index"), width),
    subgroup_invocation_id: ({ input }) =>
      build.binary("%", input("local_invocation_index"), width),
  };
}
