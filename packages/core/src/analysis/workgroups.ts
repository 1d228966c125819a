import { layoutOf, roundUp } from "../ir/layout.ts";
import type * as ir from "../ir/nodes.ts";
import { builtinCalls } from "./effects.ts";

/** The program's workgroup memory, counted as WebGPU counts it. */
export function workgroupBytes({ globals }: ir.Program): number {
  return globals
    .filter(({ space }) => space === "workgroup")
    .reduce((sum, { type }) => sum + roundUp(layoutOf(type, "storage").bytes, 16), 0);
}

/** With a barrier or workgroup memory, no invocation of a workgroup can be left out. */
export function needsWholeWorkgroups(program: ir.Program): boolean {
  return workgroupBytes(program) > 0 || builtinCalls(program, "barrier").length > 0;
}
