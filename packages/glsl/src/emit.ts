import {
  addFormalExits,
  analyzeTier,
  createLocator,
  flattenDeepBranches,
  foldTemporaries,
  joinConditions,
  lowerBounds,
  lowerJumps,
  scopeLoopCounters,
  splitDeepExpressions,
  splitDeepStatements,
  voteAlone,
  type ir,
  type Problem,
} from "@lanewise/core";
import type { GlslCode, GlslShader } from "@lanewise/format";
import { shareFetches } from "./kernel/fetches.ts";
import { supplyInputs } from "./kernel/inputs.ts";
import { runLanes } from "./kernel/lanes.ts";
import { addMain } from "./kernel/main.ts";
import { planKernel, type BufferPlan, type Plan } from "./kernel/plan.ts";
import { checkOwnAccesses, lowerStorage, separateOwnAccesses } from "./kernel/storage.ts";
import { copyUniforms } from "./kernel/uniforms.ts";
import { expandMissingBuiltins } from "./passes/builtins.ts";
import { inlineContinuing } from "./passes/continuing.ts";
import { respellOperations } from "./passes/operations.ts";
import { shareLargeZeros } from "./passes/zeros.ts";
import { printShader, type Shader } from "./print/shader.ts";
import { addStageMain } from "./stage/main.ts";
import { planStage } from "./stage/plan.ts";
import { findRefusal } from "./stage/refusal.ts";

export type Pass = (program: ir.Program) => ir.Program;

type KernelPass = (program: ir.Program, plan: Plan) => ir.Program;

/** Each of these keeps every invariant of the IR. */
const LOWERING_PASSES: readonly KernelPass[] = [
  separateOwnAccesses,
  voteAlone,
  supplyInputs,
  shareFetches,
  runLanes,
  checkOwnAccesses,
  expandMissingBuiltins,
];

/** These come last. They shape the program as GLSL text, in which calls nest in expressions. */
const SHAPING_PASSES: readonly Pass[] = [
  respellOperations,
  shareLargeZeros,
  foldTemporaries,
  splitDeepExpressions,
  inlineContinuing,
  lowerJumps,
  splitDeepStatements,
  addFormalExits,
  joinConditions,
  scopeLoopCounters,
];

/** The passes that keep every invariant of the IR, for this program: none if it is outside the tier. */
export function glslPasses(program: ir.Program): readonly Pass[] {
  if (program.entry.stage !== "compute") return [voteAlone, expandMissingBuiltins];
  const tier = analyzeTier(program);
  if (tier.exits.length > 0) return [];
  const plan = planKernel(program, tier);
  return LOWERING_PASSES.map((pass) => (current) => pass(current, plan));
}

/** A shader that does the entry's work, or the reason why none can. */
export function emitGlsl(program: ir.Program): GlslCode {
  return program.entry.stage === "compute" ? emitKernel(program) : emitStage(program);
}

function emitStage(program: ir.Program): GlslCode {
  const fallbackReason = findRefusal(program);
  if (fallbackReason) return { fallbackReason };
  const plan = planStage(program);
  const staged = expandMissingBuiltins(addStageMain(voteAlone(program), plan));
  const bounded = lowerBounds(flattenDeepBranches(staged));
  const storage = plan.textures.size > 0 ? [plan.dispatch.variable, ...plan.textures.values()] : [];
  const lowered = lowerStorage({ ...bounded, globals: [...bounded.globals, ...storage] }, plan);
  const shader = printShader(SHAPING_PASSES.reduce((shaped, pass) => pass(shaped), lowered));
  const lengthsBlock = shader.hostNames.get(plan.dispatch.variable);
  return { ...describeShader(shader, plan), ...(lengthsBlock && { lengthsBlock }) };
}

function emitKernel(program: ir.Program): GlslCode {
  const tier = analyzeTier(program);
  if (tier.exits[0]) return { fallbackReason: describeExit(tier.exits[0]) };
  const plan = planKernel(program, tier);
  const passes: KernelPass[] = [
    ...LOWERING_PASSES,
    flattenDeepBranches,
    lowerBounds,
    lowerStorage,
    addMain,
    copyUniforms,
    ...SHAPING_PASSES,
  ];
  const shader = printShader(passes.reduce((lowered, pass) => pass(lowered, plan), program));
  return {
    ...describeShader(shader, plan),
    dispatchBlock: shader.hostNames.get(plan.dispatch.variable)!,
    invocations: plan.invocations,
    run: plan.run,
    isTiled: plan.hasLoops,
    outputs: plan.windows.flatMap(({ output }) => output ?? []),
  };
}

function describeShader({ hostNames, ...rest }: Shader, plan: BufferPlan): GlslShader {
  const nameOf = (binding: ir.Variable) => hostNames.get(plan.textures.get(binding) ?? binding)!;
  return { ...rest, bindings: plan.bindings.map(nameOf) };
}

function describeExit({ message, span }: Problem): string {
  const { fileName, line, column } = createLocator()(span);
  return `${fileName}:${line}:${column}: ${message}`;
}
