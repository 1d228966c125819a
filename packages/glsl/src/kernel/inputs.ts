import {
  build,
  entryFunction,
  PORTABLE_SUBGROUP_SIZE,
  replaceVariables,
  u32,
  vectorType,
  zeroValue,
  type ir,
} from "@lanewise/core";
import { compute, count } from "./counting.ts";
import type { Plan } from "./plan.ts";

const vec3u = vectorType("u32", 3);

/**
 * Makes the entry's function one that a fragment can call for each of its lanes. It stops a spare
 * invocation if it must, works out the built-in inputs, and starts the invocation's own variables afresh.
 */
export function supplyInputs(program: ir.Program, plan: Plan): ir.Program {
  const entry = entryFunction(program);
  const { span } = entry;
  const { dispatch, first, currentLane } = plan;
  const size = program.entry.workgroupSize[0];
  const invocation = build.temporary("let", "invocation", u32, span);
  const global = build.read(invocation);
  const local = compute(global, "%", size);

  function valueOf(input: ir.BuiltinInput): ir.Expression {
    switch (input) {
      case "global_invocation_id":
        return build.construct(vec3u, [global, dispatch.field("row")], span);
      case "workgroup_id":
        return build.construct(vec3u, [compute(global, "/", size), dispatch.field("row")], span);
      case "local_invocation_id":
        return build.construct(vec3u, [local, count(0, span), count(0, span)], span);
      case "local_invocation_index":
        return local;
      case "num_workgroups":
        return dispatch.field("workgroups");
      case "subgroup_size":
        return count(PORTABLE_SUBGROUP_SIZE, span);
      case "subgroup_invocation_id":
        return compute(local, "%", PORTABLE_SUBGROUP_SIZE);
      case "subgroup_id":
        return compute(local, "/", PORTABLE_SUBGROUP_SIZE);
      case "num_subgroups":
        return count(Math.ceil(size / PORTABLE_SUBGROUP_SIZE), span);
      default:
        throw new TypeError(`A kernel has no ${input}.`);
    }
  }

  let isSpare = compute(global, ">=", dispatch.field("threads"));
  if (plan.run !== plan.invocations) {
    const place = compute(compute(build.read(first), "%", size), "+", currentLane);
    isSpare = compute(isSpare, "||", compute(place, ">=", size));
  }
  const inputs = new Map(
    entry.parameters.map((parameter): [ir.LocalVariable, ir.LocalVariable] => {
      const { name, type } = parameter;
      return [parameter, { space: "let", name, type, span }];
    }),
  );
  const body = [
    build.declare(invocation, compute(build.read(first), "+", currentLane)),
    ...(plan.runsSpares ? [] : [build.branch(isSpare, [{ kind: "return", span }])]),
    ...[...inputs].map(([{ input }, variable]) => build.declare(variable, valueOf(input!))),
    ...program.globals.flatMap(restart),
    ...replaceVariables(entry.body, inputs),
  ];
  const lanes = plan.invocations > 1 ? [plan.lane] : [];
  return {
    ...program,
    globals: [...program.globals, ...plan.textures.values(), dispatch.variable, first, ...lanes],
    functions: program.functions.with(-1, { ...entry, parameters: [], body }),
  };
}

export function restart(global: ir.GlobalVariable): ir.Block {
  if (global.space !== "private") return [];
  const { type, span, initial = zeroValue(type) } = global;
  return [build.assign(build.read(global), build.constant(type, initial, span))];
}
