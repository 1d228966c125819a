import {
  addFormalExits,
  callsDriver,
  driverPrelude,
  expandBuiltins,
  flattenDeepBranches,
  foldTemporaries,
  joinConditions,
  lowerBounds,
  lowerJumps,
  portablePrelude,
  scopeLoopCounters,
  splitDeepExpressions,
  splitDeepStatements,
  subgroupRequirements,
  voteAlone,
  workgroupBytes,
  type ir,
} from "@lanewise/core";
import type { NativeWgsl, WgslCode } from "@lanewise/format";
import { storeBuffers } from "./passes/buffers.ts";
import { deferEarlyErrors } from "./passes/creation-time.ts";
import {
  declareDispatchBlock,
  dispatchBlockOf,
  followDispatchSize,
  readLengthsFromBlock,
} from "./passes/dispatch.ts";
import { respellOperations } from "./passes/operations.ts";
import { guardTexels } from "./passes/texels.ts";
import { awaitZeroing } from "./passes/zeroing.ts";
import { printModule } from "./print/module.ts";
import { nameModule, type Symbols } from "./print/symbols.ts";
import { runtimeSlots } from "./slots.ts";
import { lowerByEmulation } from "./subgroups/emulated.ts";
import { nativeForms, type NativeForm } from "./subgroups/forms.ts";
import { lowerNatively } from "./subgroups/native.ts";

export type Pass = (program: ir.Program) => ir.Program;

/** The passes behind `emitPlainWgsl` that keep every invariant of the IR. */
export function plainWgslPasses(native?: NativeForm): readonly Pass[] {
  return [expandPreludes, subgroupPass(native), guardTexels, awaitZeroing, lowerJumps];
}

/** The passes behind `emitWgsl` that keep every invariant of the IR. */
export function wgslPasses(native?: NativeForm): readonly Pass[] {
  return [declareDispatchBlock, followDispatchSize, ...plainWgslPasses(native)];
}

/** These come last. They shape the program as WGSL text, in which calls nest in expressions. */
const SHAPING_PASSES: readonly Pass[] = [
  flattenDeepBranches,
  lowerBounds,
  readLengthsFromBlock,
  foldTemporaries,
  storeBuffers,
  splitDeepStatements,
  addFormalExits,
  respellOperations,
  splitDeepExpressions,
  joinConditions,
  deferEarlyErrors,
  scopeLoopCounters,
];

export interface PlainWgslOptions {
  /** By default subgroup code is native, unless no device could run its `@subgroupSize` so. */
  readonly subgroups?: "native" | "emulated" | undefined;
}

/** WGSL for hand-made pipelines: the author's bindings alone, and whole workgroups. */
export function emitPlainWgsl(program: ir.Program, options: PlainWgslOptions = {}): string {
  const native = options.subgroups === "emulated" ? undefined : nativeForms(program)[0];
  const lowered = lower(program, plainWgslPasses(native));
  const hasSubgroups = !!subgroupRequirements(program);
  return printModule(lowered, { numberOverrides: false, native, hasSubgroups }).source;
}

/** WGSL as the runtime runs it, which reads the size of the dispatch from the dispatch block. */
export function emitWgsl(program: ir.Program): WgslCode {
  const lowered = lower(program, wgslPasses());
  const hasSubgroups = !!subgroupRequirements(program);
  const code = printCode(lowered, hasSubgroups);
  if (!hasSubgroups) return code;
  const native = nativeForms(program).map((form) => emitNative(program, form));
  return { ...code, subgroups: { workgroupBytes: workgroupBytes(lowered), native } };
}

/**
 * Both texts of an entry, given with its logs dropped and with them lowered. Without logs and
 * subgroups the two differ only by the dispatch block, so nearly all the work is done once.
 */
export function emitBothWgsl(
  quiet: ir.Program,
  logging: ir.Program,
  options: PlainWgslOptions = {},
): { readonly plain: string; readonly code: WgslCode } {
  if (quiet !== logging || subgroupRequirements(quiet)) {
    return { plain: emitPlainWgsl(quiet, options), code: emitWgsl(logging) };
  }
  const lowered = lower(quiet, plainWgslPasses());
  const dispatched = readLengthsFromBlock(followDispatchSize(declareDispatchBlock(lowered)));
  const symbols = nameModule(dispatched);
  const { source } = printModule(lowered, { numberOverrides: false }, symbols);
  return { plain: source, code: printCode(dispatched, false, symbols) };
}

function printCode(lowered: ir.Program, hasSubgroups: boolean, symbols?: Symbols): WgslCode {
  const slotOf = runtimeSlots(lowered);
  const block = dispatchBlockOf(lowered);
  const code = {
    ...printModule(lowered, { numberOverrides: true, hasSubgroups, slotOf }, symbols),
    ...(block && { dispatchBlock: slotOf(block) }),
  };
  if (lowered.entry.stage !== "compute") return code;
  // These two come after the author's.
  const overrides = lowered.globals.filter(({ space }) => space === "override").length;
  return { ...code, foldOverride: overrides - 2, regularOverride: overrides - 1 };
}

function emitNative(program: ir.Program, native: NativeForm): NativeWgsl {
  const lowered = lower(program, wgslPasses(native));
  const slotOf = runtimeSlots(lowered);
  return { ...native, ...printModule(lowered, { numberOverrides: true, native, slotOf }) };
}

function lower(program: ir.Program, passes: readonly Pass[]): ir.Program {
  return [...passes, ...SHAPING_PASSES].reduce((current, pass) => pass(current), program);
}

function expandPreludes(program: ir.Program): ir.Program {
  return expandBuiltins(program, [driverPrelude, portablePrelude], (call) => !callsDriver(call));
}

function subgroupPass(native: NativeForm | undefined): Pass {
  return function lowerSubgroups(program) {
    if (program.entry.stage === "vertex") return voteAlone(program);
    if (native) return lowerNatively(program, native.readsSubgroupId);
    return subgroupRequirements(program) ? lowerByEmulation(program) : program;
  };
}
