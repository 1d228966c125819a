import { DISPATCH_BLOCK, type WgslCode } from "@lanewise/format";
import type { Job, KernelRequest, Program, Region } from "../device/backend.ts";
import { unsizedArray } from "../values/shape.ts";
import type { Batch } from "./batch.ts";
import { BindGroups, type Resource, type Slot } from "./bind-group.ts";
import type { IndirectDispatch } from "./indirect.ts";
import type { Memory } from "./memory.ts";
import { watch } from "./outcome.ts";
import { blockFor, bufferSlots, uniformBytes, unsizedPositions } from "./slots.ts";
import type { Transfers } from "./transfers.ts";

export async function compileProgram(
  batch: Batch,
  transfers: Transfers,
  request: KernelRequest,
  code: WgslCode,
  handles: readonly Slot[] = [],
): Promise<Program<Memory>> {
  const [launcher, outcome] = watch(
    batch.device,
    () => new Launcher(batch, request, code, handles),
  );
  const error = await outcome;
  if (error) throw error;
  const { foldOverride, regularOverride } = code;
  const pipeline = await launcher.createPipeline(
    regularOverride === undefined ? {} : { [regularOverride]: 1 },
  );
  // Few kernels ever need the pipeline that reads the whole dispatch block.
  let general = regularOverride === undefined ? pipeline : undefined;
  let indirect: IndirectDispatch | undefined;

  return {
    subgroups: "none",
    dispatch: (job) =>
      launcher.dispatch(
        launcher.isRegular(job) ? pipeline : (general ??= launcher.createPipelineNow()),
        job,
      ),
    dispatchIndirect:
      foldOverride === undefined
        ? undefined
        : (given, counts) =>
            indirect
              ? indirect(given, counts)
              : import("./indirect.ts").then(async ({ compileIndirect }) => {
                  const shape = request.entry.workgroupSize;
                  indirect = await compileIndirect(batch, transfers, launcher, shape, foldOverride);
                  indirect(given, counts);
                }),
  };
}

/** What the pipelines of one kernel share: its module, its bind groups and its dispatch block. */
export class Launcher {
  readonly block: Uint32Array;
  readonly #batch: Batch;
  readonly #bindings: KernelRequest["bindings"];
  readonly #groups: readonly BindGroups[];
  readonly #descriptor: GPUComputePipelineDescriptor;
  /** The positions of the bindings whose lengths the block holds. */
  readonly #unsized: readonly number[];
  readonly #slotCount: number;
  /** The most that one dispatch puts in the ring, padding aside. */
  readonly #ringBytes: number;
  readonly #most: number;

  constructor(
    batch: Batch,
    { entry, bindings, overrides }: KernelRequest,
    code: WgslCode,
    handles: readonly Slot[],
  ) {
    const { device } = batch;
    const { limits } = device;
    // One dynamic offset is kept for the dispatch block.
    const slots = bufferSlots(bindings, limits.maxDynamicUniformBuffersPerPipelineLayout - 1);
    slots.push(...handles);
    this.#unsized = unsizedPositions(bindings);
    if (code.dispatchBlock) {
      slots.push({ ...code.dispatchBlock, type: "uniform", dynamic: true, position: slots.length });
    }
    const length = Math.max(0, ...slots.map(({ group }) => group + 1));

    this.block = blockFor(this.#unsized);
    this.#batch = batch;
    this.#bindings = bindings;
    this.#groups = Array.from({ length }, (_, index) => new BindGroups(batch, index, slots));
    this.#slotCount = slots.length;
    this.#ringBytes = uniformBytes(bindings) + this.block.byteLength;
    this.#most = limits.maxComputeWorkgroupsPerDimension;
    this.#descriptor = {
      label: entry.name,
      layout: device.createPipelineLayout({
        bindGroupLayouts: this.#groups.map(({ layout }) => layout),
      }),
      compute: {
        module: device.createShaderModule({ label: entry.name, code: code.source }),
        entryPoint: code.entryPoint,
        constants: Object.fromEntries(overrides.entries()),
      },
    };
  }

  createPipeline(moreConstants?: Readonly<Record<number, number>>): Promise<GPUComputePipeline> {
    const { compute } = this.#descriptor;
    return this.#batch.device.createComputePipelineAsync({
      ...this.#descriptor,
      compute: { ...compute, constants: { ...compute.constants, ...moreConstants } },
    });
  }

  createPipelineNow(): GPUComputePipeline {
    const batch = this.#batch;
    return batch.watch(() => batch.device.createComputePipeline(this.#descriptor));
  }

  /** Whether the job is one piece, and WGSL's `arrayLength` is right for each of its arrays. */
  isRegular({ workgroups, resources, lengths }: Job<Memory>): boolean {
    if (Math.max(workgroups[0], workgroups[1], workgroups[2]) > this.#most) return false;
    for (const position of this.#unsized) {
      const { layout } = this.#bindings[position]!;

      const bytes = layout.bytes + lengths[position]! * unsizedArray(layout)!.stride;
      if (!lengths[position] || (resources[position] as Region<Memory>).bytes !== bytes) {
        return false;
      }
    }
    return true;
  }

  /** Issues a job in as many pieces as WebGPU's limit on each axis demands. */
  dispatch(pipeline: GPUComputePipeline, job: Job<Memory>): void {
    const { block } = this;
    const { resources, workgroups } = job;
    const most = this.#most;
    this.describe(job);
    for (let z = 0; z < workgroups[2]; z += most) {
      for (let y = 0; y < workgroups[1]; y += most) {
        for (let x = 0; x < workgroups[0]; x += most) {
          block[DISPATCH_BLOCK.firstWorkgroup] = x;
          block[DISPATCH_BLOCK.firstWorkgroup + 1] = y;
          block[DISPATCH_BLOCK.firstWorkgroup + 2] = z;
          this.prepare(pipeline, resources, block).dispatchWorkgroups(
            Math.min(most, workgroups[0] - x),
            Math.min(most, workgroups[1] - y),
            Math.min(most, workgroups[2] - z),
          );
        }
      }
    }
  }

  /** Puts a job's counts and lengths in the block. */
  describe({ threads, workgroups, lengths }: Job<Memory>): void {
    const { block } = this;
    for (let axis = 0; axis < 3; axis++) {
      block[DISPATCH_BLOCK.threads + axis] = threads[axis]!;
      block[DISPATCH_BLOCK.workgroups + axis] = workgroups[axis]!;
    }
    for (let index = 0; index < this.#unsized.length; index++) {
      block[DISPATCH_BLOCK.lengths + index] = lengths[this.#unsized[index]!]!;
    }
  }

  /** The pass, with the pipeline and all its resources set. */
  prepare(
    pipeline: GPUComputePipeline,
    resources: readonly Resource[],
    block: Resource,
  ): GPUComputePassEncoder {
    const batch = this.#batch;
    batch.reserve(this.#ringBytes, this.#slotCount);
    const pass = batch.pass();
    const isSet = batch.passOwner === pipeline;
    if (!isSet) pass.setPipeline((batch.passOwner = pipeline));
    for (const group of this.#groups) group.bind(pass, resources, block, isSet);
    return pass;
  }
}
