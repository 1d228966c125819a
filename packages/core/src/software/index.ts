/**
 * Graphics for the backends that have only buffers and kernels: the CPU and the reference. What the
 * result binds, and how it is dispatched, is in the format's `software.ts`.
 */
import type * as ir from "../ir/nodes.ts";
import { entryFunction } from "../ir/walk.ts";
import { lowerFragment, type PixelState } from "./fragments.ts";
import { lowerTextures } from "./textures.ts";

export { silenceHelperLanes } from "./helper-lanes.ts";
export { quads as quadsPrelude } from "./shaders/quads.ts";
export type { PixelState };

export interface SoftwareOptions {
  /** The lanes of a fragment's subgroup: 4 for each of its quads. */
  readonly subgroupSize: number;
  /** Gives each call of a texture function its own code, which keeps its place in the source. */
  readonly copiesPerCall: boolean;
}

/** Whether an entry needs no rasteriser: it is a kernel, or a fragment that no vertex supplies. */
export function runsInSoftware(program: ir.Program): boolean {
  return (
    program.entry.stage !== "vertex" &&
    !entryFunction(program).parameters.some(({ channel }) => channel)
  );
}

/** A kernel with no textures, from an entry whose logs have been lowered or dropped. */
export function lowerGraphics(
  source: ir.Program,
  { subgroupSize, copiesPerCall }: SoftwareOptions,
): { program: ir.Program; fragment?: PixelState } {
  const hasHandles = source.globals.some(({ space }) => space === "handle");
  const program = hasHandles ? lowerTextures(source, copiesPerCall) : source;
  return program.entry.stage === "fragment" ? lowerFragment(program, subgroupSize) : { program };
}
