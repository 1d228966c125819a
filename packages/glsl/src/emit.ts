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
import type { GlslCode } from "@lanewise/format";
import { shareFetches } from "./kernel/fetches.ts";
import { supplyInputs } from "./kernel/inputs.ts";
import { runLanes } from "./kernel/lanes.ts";
import { addMain } from "./kernel/main.ts";
import { planKernel, type Plan } from "./kernel/plan.ts";
import { checkOwnAccesses, lowerStorage, separateOwnAccesses } from "./kernel/storage.ts";
import { copyUniforms } from "./kernel/uniforms.ts";
import { expandMissingBuiltins } from "./passes/builtins.ts";
import { inlineContinuing } from "./passes/continuing.ts";
import { respellOperations } from "./passes/operations.ts";
import { shareLargeZeros } from "./passes/zeros.ts";
import { printShader } from "./print/shader.ts";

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
const SHAPING_PASSES: readonly KernelPass[] = [
  flattenDeepBranches,
  lowerBounds,
  lowerStorage,
  addMain,
  copyUniforms,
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
  const tier = analyzeTier(program);
  if (tier.exits.length > 0) return [];
  const plan = planKernel(program, tier);
  return LOWERING_PASSES.map((pass) => (current) => pass(current, plan));
}

/** A fragment shader that does the kernel's work, or the reason why none can. */
export function emitGlsl(program: ir.Program): GlslCode {
  const tier = analyzeTier(program);
  if (tier.exits[0]) return { fallbackReason: describeExit(tier.exits[0]) };
  const plan = planKernel(program, tier);
  const passes = [...LOWERING_PASSES, ...SHAPING_PASSES];
  const { source, hostNames } = printShader(
    passes.reduce((lowered, pass) => pass(lowered, plan), program),
  );
  return {
    source,
    bindings: plan.bindings.map((binding) => hostNames.get(plan.textures.get(binding) ?? binding)!),
    dispatchBlock: hostNames.get(plan.dispatch.variable)!,
    invocations: plan.invocations,
    run: plan.run,
    isTiled: plan.hasLoops,
    outputs: plan.windows.flatMap(({ output }) => output ?? []),
  };
}

function describeExit({ message, span }: Problem): string {
  const { fileName, line, column } = createLocator()(span);
  return `${fileName}:${line}:${column}: ${message}`;
}
