/**
 * A stage's `main` prepares the inputs, runs one invocation or a quad of them, and gives out the
 * result of its own. They meet in shared variables, so that an invocation has the form of a kernel.
 */
import {
  bool,
  build,
  builtinCalls,
  entryFunction,
  quadsPrelude,
  silenceHelperLanes,
  vectorType,
  voidType,
  type ir,
} from "@lanewise/core";
import { compute } from "../kernel/counting.ts";
import { restart } from "../kernel/inputs.ts";
import { runInLockstep } from "../kernel/lanes.ts";
import { differenceLanes } from "./derivatives.ts";
import { fragmentInputs, ownLane, vertexInputs, type Prepare } from "./inputs.ts";
import { discardIf, fragmentOutputs, vertexOutputs } from "./outputs.ts";
import { share, type StagePlan } from "./plan.ts";
import { stagePrelude } from "./prelude.ts";

/** What the entry is called with, and where its outcome goes. */
interface Exchange {
  readonly inputs: readonly ir.Expression[];
  readonly result: ir.Expression | undefined;
  /** Absent where nothing discards. */
  readonly isKept: ir.Expression | undefined;
  /** The lane whose outcome counts. It is absent where there is no other. */
  readonly own: ir.Expression | undefined;
}

export function addStageMain(source: ir.Program, plan: StagePlan): ir.Program {
  const { stage, outputs, span } = source.entry;
  const entry = entryFunction(source);
  const helpers = new Set<ir.FunctionDefinition>();
  const body: ir.Statement[] = [];

  const prepare: Prepare = (name, ...operands) => {
    const instance = stagePrelude.instantiate(
      name,
      operands.map(({ type }) => type),
    );
    instance.functions.forEach((definition) => helpers.add(definition));
    const value = build.temporary("let", "value", instance.definition.result, span);
    const kept = share(plan, "prepared", value.type);
    body.push(build.declare(value, build.call(instance.definition, operands, span)));
    body.push(build.assign(kept, build.read(value)));
    return kept;
  };

  const exchange: Exchange = {
    inputs: (stage === "vertex" ? vertexInputs : fragmentInputs)(entry.parameters, plan, prepare),
    result: entry.result.kind === "void" ? undefined : share(plan, "result", entry.result),
    isKept: builtinCalls(source, "discard").length > 0 ? share(plan, "is_kept", bool) : undefined,
    own: plan.inLockstep ? ownLane(plan, prepare) : undefined,
  };
  const single = addInvocation(source, exchange, plan);
  const program = plan.inLockstep ? runInLockstep(differenceLanes(single), plan) : single;

  const { result, isKept } = exchange;
  body.push({ kind: "evaluate", span, value: build.call(entryFunction(program), [], span) });
  if (isKept) body.push(discardIf(build.unary("!", isKept)));
  const give = stage === "vertex" ? vertexOutputs : fragmentOutputs;
  const given = result ? give(outputs!, result, plan, prepare) : [];
  const main = {
    symbol: { name: "main" },
    parameters: [],
    result: voidType,
    body: [...body, ...given],
    span,
  };
  return {
    ...program,
    globals: [...program.globals, ...plan.shared],
    functions: [...helpers, ...program.functions, main],
  };
}

function addInvocation(source: ir.Program, exchange: Exchange, plan: StagePlan): ir.Program {
  const { inputs, result, isKept, own } = exchange;
  const { span } = source.entry;
  const program = isKept ? silenceHelperLanes(source, plan.isLive) : source;
  const globals = [...program.globals, ...(isKept ? [plan.isLive] : [])];
  const functions = [...program.functions];
  const body = globals.flatMap(restart);
  if (own) {
    const id = build.construct(vectorType("u32", 3), [plan.currentLane], span);
    const enter = quadsPrelude.instantiate("enterQuad", [id.type]);
    globals.push(plan.lane, ...enter.globals);
    functions.push(...enter.functions);
    body.push({ kind: "evaluate", span, value: build.call(enter.definition, [id], span) });
  }

  const call = build.call(entryFunction(program), inputs, span);
  const outcome = build.temporary("let", "outcome", call.type, span);
  body.push(result ? build.declare(outcome, call) : { kind: "evaluate", span, value: call });
  const report = [
    ...(result ? [build.assign(result, build.read(outcome))] : []),
    ...(isKept ? [build.assign(isKept, build.read(plan.isLive))] : []),
  ];
  body.push(...(own ? [build.branch(compute(plan.currentLane, "==", own), report)] : report));
  functions.push({ symbol: { name: "invocation" }, parameters: [], result: voidType, body, span });
  return { ...program, globals, functions };
}
