import { foldTemporaries, lowerBounds, lowerJumps, type ir } from "@lanewise/core";
import type { WgslCode } from "@lanewise/format";
import { storeBuffers } from "./passes/buffers.ts";
import { scopeLoopCounters } from "./passes/counters.ts";
import { deferEarlyErrors } from "./passes/creation-time.ts";
import { splitDeepExpressions, splitDeepStatements } from "./passes/depth.ts";
import {
  declareDispatchBlock,
  dispatchBlockOf,
  followDispatchSize,
  readLengthsFromBlock,
} from "./passes/dispatch.ts";
import { addFormalExits } from "./passes/exits.ts";
import { respellOperations } from "./passes/operations.ts";
import { printModule } from "./print/module.ts";

export type Pass = (program: ir.Program) => ir.Program;

/** The passes behind `emitPlainWgsl` that keep every invariant of the IR. */
export const plainWgslPasses: readonly Pass[] = [lowerBounds, lowerJumps];

/** The passes behind `emitWgsl` that keep every invariant of the IR. */
export const wgslPasses: readonly Pass[] = [
  declareDispatchBlock,
  followDispatchSize,
  lowerBounds,
  readLengthsFromBlock,
  lowerJumps,
];

/** These come last. They shape the program as WGSL text, in which calls nest in expressions. */
const shapingPasses: readonly Pass[] = [
  foldTemporaries,
  storeBuffers,
  splitDeepStatements,
  addFormalExits,
  respellOperations,
  splitDeepExpressions,
  deferEarlyErrors,
  scopeLoopCounters,
];

/** WGSL for hand-made pipelines: the author's bindings alone, and whole workgroups. */
export function emitPlainWgsl(program: ir.Program): string {
  const lowered = lower(program, plainWgslPasses);
  return printModule(lowered, { numberOverrides: false }).source;
}

/** WGSL as the runtime runs it, which reads the size of the dispatch from the dispatch block. */
export function emitWgsl(program: ir.Program): WgslCode {
  const lowered = lower(program, wgslPasses);
  const { group, binding } = dispatchBlockOf(lowered)!;
  return {
    ...printModule(lowered, { numberOverrides: true }),
    dispatchBlock: { group, binding },
    foldOverride: program.globals.filter(({ space }) => space === "override").length,
  };
}

function lower(program: ir.Program, passes: readonly Pass[]): ir.Program {
  return [...passes, ...shapingPasses].reduce((current, pass) => pass(current), program);
}
