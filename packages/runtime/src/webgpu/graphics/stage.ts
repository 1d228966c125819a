/** One stage of a pipeline: its module, and its bind group. */
import { DISPATCH_BLOCK, STAGE_GROUPS, type Channel, type WgslCode } from "@lanewise/format";
import type { Program } from "../../device/backend.ts";
import type { PipelineRequest, StageRequest } from "../../graphics/backend.ts";
import type { Batch } from "../batch.ts";
import { BindGroups, type Slot } from "../bind-group.ts";
import { FRAGMENT_STAGE, VERTEX_STAGE } from "../flags.ts";
import { watch } from "../outcome.ts";
import { blockFor, bufferSlots, uniformBytes, unsizedPositions } from "../slots.ts";
import { FULL_SCREEN_VERTEX } from "./copier.ts";
import { handleSlots } from "./handles.ts";

export interface Stage extends Pick<Program, "subgroups"> {
  readonly shader: GPUProgrammableStage;
  readonly group: BindGroups;
  /** The dispatch block, with the lengths of a draw. */
  readonly blockOf: (lengths: readonly number[]) => Uint32Array;
  /** The most that one draw puts in the ring, padding aside, and in how many pieces. */
  readonly ringBytes: number;
  readonly slotCount: number;
}

const NO_BLOCK = new Uint32Array();

export async function buildStage(
  batch: Batch,
  pipeline: PipelineRequest,
  request: StageRequest,
  code: WgslCode,
): Promise<Stage> {
  const { device } = batch;
  const { entry, bindings, bindingPositions, overrides } = request;
  const isVertex = entry.stage === "vertex";
  const index = isVertex ? STAGE_GROUPS.vertex : STAGE_GROUPS.fragment;
  const slots = slotsOf(batch, pipeline, request, code).map((slot, binding) => ({
    ...slot,
    group: index,
    binding,
  }));
  const source = isVertex ? code.source : renumberInputs(code.source, pipeline.varyings);
  const [{ module, group }, outcome] = watch(device, () => ({
    module: device.createShaderModule({ label: entry.name, code: source }),
    group: new BindGroups(batch, index, slots, isVertex ? VERTEX_STAGE : FRAGMENT_STAGE),
  }));
  const error = await outcome;
  if (error) throw error;

  const unsized = unsizedPositions(bindings).map((position) => bindingPositions[position]!);
  const block = blockFor(unsized);
  const constants = Object.fromEntries(overrides.entries());
  return {
    subgroups: "none",
    shader: { module, entryPoint: code.entryPoint, constants },
    group,
    blockOf(lengths) {
      for (let at = 0; at < unsized.length; at++) {
        block[DISPATCH_BLOCK.lengths + at] = lengths[unsized[at]!]!;
      }
      return block;
    },
    ringBytes: uniformBytes(bindings) + block.byteLength,
    slotCount: slots.length,
  };
}

/** What stands in for a stage that the pipeline was not given. Its group is empty. */
export function absentStage(batch: Batch, index: number): Stage {
  const module = batch.device.createShaderModule({ code: FULL_SCREEN_VERTEX });
  const group = new BindGroups(batch, index, []);
  const blockOf = () => NO_BLOCK;
  return { subgroups: "none", shader: { module }, group, blockOf, ringBytes: 0, slotCount: 0 };
}

/** In the order of their binding numbers. A draw's resources are its buffers, then its handles. */
function slotsOf(
  { device }: Batch,
  pipeline: PipelineRequest,
  { entry, bindings, bindingPositions, handlePositions }: StageRequest,
  { dispatchBlock }: WgslCode,
): Slot[] {
  // The stages share the dynamic offsets, and each keeps one for its block.
  const dynamic = (device.limits.maxDynamicUniformBuffersPerPipelineLayout >> 1) - 1;
  const first = pipeline.bindings.length;
  const slots = [
    ...bufferSlots(bindings, dynamic).map((slot, at) => ({
      ...slot,
      position: bindingPositions[at]!,
    })),
    ...handleSlots(entry.handles ?? [], 0).map((slot, at) => ({
      ...slot,
      position: first + handlePositions[at]!,
    })),
  ];
  if (!dispatchBlock) return slots;
  const position = first + pipeline.handles.length;
  return [...slots, { ...dispatchBlock, type: "uniform", dynamic: true, position }];
}

/** Gives each input of a fragment the location of the vertex's output that supplies it. */
function renumberInputs(source: string, varyings: readonly Channel[]): string {
  const start = source.lastIndexOf("@fragment");
  let next = 0;
  const renumbered = source
    .slice(start)
    .replace(/@location\(\d+\)/g, () => `@location(${varyings[next++]!.location})`);
  return source.slice(0, start) + renumbered;
}
