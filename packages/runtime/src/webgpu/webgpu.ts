import { findGpu } from "#gpu";
import { fromWebGPU, NO_SUBGROUPS } from "@lanewise/capabilities";
import { loadCode, type Backend, type Region } from "../device/backend.ts";
import { checkKernelLimits, type Limits } from "../device/limits.ts";
import { fail } from "../error.ts";
import type { DeviceOptions } from "../options.ts";
import { tagOf } from "../values/shape.ts";
import { Batch } from "./batch.ts";
import { ANY_USE, COPY_TARGET, MAP_READ } from "./flags.ts";
import { Buffers, regionOf, type Memory } from "./memory.ts";
import { firstError, watch, type Outcome } from "./outcome.ts";
import { compileProgram } from "./program.ts";
import { compileSubgroups } from "./subgroups.ts";

const USEFUL_FEATURES = ["subgroups", "subgroup-size-control", "timestamp-query"];

/** A write up to this size travels in the ring, so that it needs no submission of its own. */
const SMALL_WRITE_BYTES = 4096;

export async function openWebGpu(
  options: DeviceOptions,
): Promise<Backend<Memory> & { readonly gpu: GPU | undefined }> {
  const gpu = options.gpu ?? (options.device ? undefined : await findGpu());
  const device = options.device ?? (await requestDevice(gpu));
  const limits = { ...limitsOf(device), maxMemorySize: Infinity } as unknown as Limits;
  const subgroups = fromWebGPU(device);
  const batch = new Batch(device);
  const buffers = new Buffers(batch);
  const wrapped = new WeakMap<object, Region<Memory>>();

  /** Contents that are replaced whole no longer depend on what spoiled them. */
  function overwrite({ memory, bytes }: Region<Memory>): Memory {
    if (memory.outcome !== memory.creation && bytes === memory.buffer.size)
      memory.outcome = memory.creation;
    return memory;
  }

  function write(target: Region<Memory>, words: Uint32Array): void {
    const { memory, offset } = target;
    const bytes = words.byteLength;
    if (bytes <= SMALL_WRITE_BYTES) {
      batch.reserve(bytes, 1);
      const buffer = batch.use(overwrite(target), true);
      batch.commands().copyBufferToBuffer(batch.ring, batch.stage(words), buffer, offset, bytes);
    } else {
      batch.settle(memory);
      const [, outcome] = watch(device, () =>
        device.queue.writeBuffer(memory.buffer, offset, words),
      );
      memory.outcome = firstError([overwrite(target).outcome, batch.report(outcome)]);
    }
  }

  function clear(target: Region<Memory>): void {
    batch.commands().clearBuffer(batch.use(overwrite(target), true), target.offset, target.bytes);
  }

  function copy(target: Region<Memory>, { memory, offset, bytes }: Region<Memory>): void {
    const from = batch.use(memory, false);
    batch
      .commands()
      .copyBufferToBuffer(from, offset, batch.use(overwrite(target), true), target.offset, bytes);
  }

  /** Waits for the driver, and throws the cause of a failure rather than its symptom. */
  async function confirm(outcome: Outcome | undefined, work: Promise<unknown>): Promise<void> {
    const [cause, symptom] = await Promise.all([
      outcome,
      work.then(
        () => {},
        (error) => error,
      ),
    ]);
    if (cause ?? symptom) throw cause ?? symptom;
  }

  return {
    name: "webgpu",
    limits,
    subgroups,
    bindingAlignment: Math.max(
      device.limits.minStorageBufferOffsetAlignment,
      device.limits.minUniformBufferOffsetAlignment,
    ),
    lost: device.lost,
    // Dawn crashes if its `GPU` is collected before the device.
    gpu,
    allocate(bytes, words, temporary) {
      const used = temporary ? buffers.reuse(bytes, ANY_USE) : undefined;
      const region = used ?? buffers.create(bytes, ANY_USE, temporary);
      if (used && words?.byteLength !== bytes) clear(region);
      if (words?.length) write(region, words);
      return region;
    },
    wrap(handle) {
      if (tagOf(handle) !== "GPUBuffer") return undefined;
      const buffer = handle as GPUBuffer;
      if (!wrapped.has(buffer)) wrapped.set(buffer, regionOf(buffer, buffer.size, false));
      return wrapped.get(buffer);
    },
    raw(memory) {
      // Should it come back to be wrapped, it is known as the same memory.
      const { buffer } = memory;
      wrapped.set(buffer, { memory, offset: 0, bytes: buffer.size });
      return buffer;
    },
    async compile(request) {
      checkKernelLimits(limits, request);
      const code = await loadCode(request.entry, "wgsl", request.entry.code.wgsl);
      const compile = (source: string) => compileProgram(batch, request, { ...code, source });
      if (!code.subgroups) return compile(code.source);
      const language = (gpu ?? globalThis.navigator?.gpu)?.wgslLanguageFeatures;
      const support = {
        limits,
        properties: options.subgroups === "emulated" ? NO_SUBGROUPS : subgroups,
        hasSubgroupId: language?.has("subgroup_id") === true,
        canAskForSize: device.features.has("subgroup-size-control"),
      };
      return compileSubgroups(request.entry, code, support, compile);
    },
    release: (region) => buffers.release(region),
    write,
    clear,
    copy,
    async read(source, take) {
      const usage = MAP_READ | COPY_TARGET;
      const staging =
        buffers.reuse(source.bytes, usage) ?? buffers.create(source.bytes, usage, true);
      const { memory } = staging;
      try {
        copy(staging, source);
        // By now the batch has gone out, with all else that was queued in the same turn.
        await undefined;
        const [mapped] = watch(device, () => memory.buffer.mapAsync(MAP_READ));
        await confirm(memory.outcome, mapped);
        return take(new Uint32Array(memory.buffer.getMappedRange()));
      } finally {
        if (memory.buffer.mapState === "mapped") memory.buffer.unmap();
        buffers.release(staging);
      }
    },
    finish() {
      batch.submit();
      const { outcome } = batch;
      batch.outcome = undefined;
      return confirm(outcome, device.queue.onSubmittedWorkDone());
    },
    destroy() {
      batch.submit();
      batch.ring.destroy();
      buffers.destroyAll();
      if (!options.device) device.destroy();
    },
  };
}

async function requestDevice(gpu: GPU | undefined): Promise<GPUDevice> {
  const adapter = await gpu?.requestAdapter({ powerPreference: "high-performance" });
  if (!adapter)
    fail(
      "unavailable",
      `WebGPU is not available: there is no ${gpu ? "adapter" : "navigator.gpu"}.`,
    );
  return adapter.requestDevice({
    requiredFeatures: USEFUL_FEATURES.filter((name) =>
      adapter.features.has(name),
    ) as GPUFeatureName[],
    requiredLimits: limitsOf(adapter),
  });
}

/** The limits are getters of a prototype, which only `for…in` lists. */
function limitsOf({ limits }: GPUAdapter | GPUDevice): Record<string, number> {
  const copy: Record<string, number> = {};
  for (const name in limits) copy[name] = limits[name as keyof GPUSupportedLimits] as number;
  return copy;
}
