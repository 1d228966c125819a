import { findGpu } from "#gpu";
import { fromWebGPU } from "@lanewise/capabilities";
import { loadCode, type Backend, type Region } from "../device/backend.ts";
import { checkKernelLimits, type Limits } from "../device/limits.ts";
import { fail } from "../error.ts";
import type { DeviceOptions } from "../options.ts";
import { tagOf } from "../values/shape.ts";
import { Batch } from "./batch.ts";
import type { BuildEntry, WebGpuGraphics } from "./graphics/graphics.ts";
import { Buffers, regionOf, type Memory } from "./memory.ts";
import { compileProgram } from "./program.ts";
import { textureMaker } from "./textures.ts";
import { transfersOf } from "./transfers.ts";

const USEFUL_FEATURES = [
  "subgroups",
  "subgroup-size-control",
  "timestamp-query",
  "float32-filterable",
  "float32-blendable",
];

interface WebGpuBackend extends Backend<Memory> {
  /** Only held: Dawn crashes if this is collected before the device. */
  readonly gpu: GPU | undefined;
}

export async function openWebGpu(options: DeviceOptions): Promise<WebGpuBackend> {
  const gpu = options.gpu ?? (options.device ? undefined : await findGpu());
  const device = options.device ?? (await requestDevice(gpu));
  const granted = limitsOf(device);
  const limits: Limits = {
    ...granted,
    maxMemorySize: Infinity,
    // All the uniforms of a dispatch must fit in the ring.
    maxUniformBufferBindingSize: Math.min(granted.maxUniformBufferBindingSize, 2 ** 16),
  };
  const subgroups = fromWebGPU(device);
  const batch = new Batch(device);
  const buffers = new Buffers(batch);
  const transfers = transfersOf(batch, buffers);
  /** The buffers that the caller has seen, so that one is the same memory however it is named. */
  const known = new WeakMap<GPUBuffer, Region<Memory>>();
  const textureOf = textureMaker(batch, buffers);
  let graphics: WebGpuGraphics;

  const buildEntry: BuildEntry = async (entry, build) => {
    const code = await loadCode(entry, "wgsl", entry.code.wgsl);
    if (!code.subgroups) return build(code);
    const { compileSubgroups } = await import("./subgroups.ts");
    const native = options.subgroups === "emulated" ? undefined : subgroups;
    return compileSubgroups(entry, code, { gpu, device, limits, native }, build);
  };

  return {
    ...transfers,
    name: "webgpu",
    gpu,
    limits,
    subgroups,
    bindingAlignment: Math.max(
      granted.minStorageBufferOffsetAlignment,
      granted.minUniformBufferOffsetAlignment,
    ),
    lost: device.lost,
    wrap(handle) {
      if (tagOf(handle) !== "GPUBuffer") return undefined;
      const buffer = handle as GPUBuffer;
      if (!known.has(buffer)) known.set(buffer, regionOf(buffer, buffer.size, false));
      return known.get(buffer);
    },
    raw(memory) {
      const { buffer } = memory;
      known.set(buffer, { memory, offset: 0, bytes: buffer.size });
      return buffer;
    },
    rawTexture: (store) => textureOf(store).texture,
    async compile(request) {
      checkKernelLimits(limits, request);
      return buildEntry(request.entry, (code) =>
        request.entry.handles
          ? graphics.compileKernel(request, code)
          : compileProgram(batch, transfers, request, code),
      );
    },
    async graphics() {
      const { openGraphics } = await import("./graphics/graphics.ts");
      return (graphics = openGraphics({ batch, transfers, textureOf, buildEntry }));
    },
    finish: () => batch.finish(),
    startTimer: async () => (await import("./timer.ts")).startTimer(batch, buffers, transfers),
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
  if (!adapter) fail("unavailable", `There is no WebGPU ${gpu ? "adapter" : "here"}.`);
  const features = USEFUL_FEATURES.filter((name) => adapter.features.has(name));
  return adapter.requestDevice({
    requiredFeatures: features as GPUFeatureName[],
    requiredLimits: limitsOf(adapter),
  });
}

/** The limits are getters of a prototype, which only `for…in` lists. */
function limitsOf({ limits }: GPUAdapter | GPUDevice): Record<keyof GPUSupportedLimits, number> {
  const copy: Record<string, number> = {};
  for (const name in limits) copy[name] = limits[name as keyof GPUSupportedLimits] as number;
  return copy;
}
