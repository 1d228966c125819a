/** `ys[i] += scale * xs[i]` over one workgroup, in each library, with `scale` new for every dispatch. */
import { createDevice } from "@lanewise/runtime";
import { Fn, instancedArray, instanceIndex, uniform } from "three/tsl";
import { WebGPURenderer } from "three/webgpu";
import tgpu from "typegpu";
import * as data from "typegpu/data";
import { loadEntry } from "../kernels.ts";
import { rawReader } from "./raw-reader.ts";

export const LENGTH = 64;
export const DISPATCHES = 1000;

export interface Dispatcher {
  readonly name: string;
  /** Dispatches with each scale from 0 to `DISPATCHES - 1`. All is submitted by the next microtask. */
  readonly run: () => void;
  readonly read: () => Promise<ArrayLike<number>>;
}

const ones = () => new Float32Array(LENGTH).fill(1);

export async function withLanewise(raw: GPUDevice): Promise<Dispatcher> {
  const device = await createDevice({ device: raw });
  const kernel = await device.kernel(await loadEntry("saxpy"));
  const xs = device.buffer(ones());
  const ys = device.buffer(new Float32Array(LENGTH));
  return {
    name: "Lanewise",
    run() {
      for (let scale = 0; scale < DISPATCHES; scale++) {
        kernel.dispatch({ scale, xs, ys }, { threads: LENGTH });
      }
    },
    read: () => ys.read(),
  };
}

const WGSL = `
@group(0) @binding(0) var<uniform> scale: f32;
@group(0) @binding(1) var<storage> xs: array<f32>;
@group(0) @binding(2) var<storage, read_write> ys: array<f32>;

@compute @workgroup_size(${LENGTH})
fn main(@builtin(global_invocation_id) id: vec3u) {
  ys[id.x] += scale * xs[id.x];
}`;

/** The best that plain WebGPU does: one pass, one upload and one bind group with a dynamic offset. */
export function withRawWebGpu(device: GPUDevice): Dispatcher {
  const { UNIFORM, STORAGE, COPY_SRC, COPY_DST } = GPUBufferUsage;
  const create = (size: number) =>
    device.createBuffer({ size, usage: UNIFORM | STORAGE | COPY_SRC | COPY_DST });
  const step = device.limits.minUniformBufferOffsetAlignment;
  const scales = new Float32Array((DISPATCHES * step) / 4);
  const [ring, xs, ys] = [create(scales.byteLength), create(4 * LENGTH), create(4 * LENGTH)];
  device.queue.writeBuffer(xs, 0, ones());

  const kinds: GPUBufferBindingLayout[] = [
    { hasDynamicOffset: true },
    { type: "read-only-storage" },
    { type: "storage" },
  ];
  const layout = device.createBindGroupLayout({
    entries: kinds.map((buffer, binding) => ({
      binding,
      visibility: GPUShaderStage.COMPUTE,
      buffer,
    })),
  });
  const resources = [{ buffer: ring, size: 4 }, { buffer: xs }, { buffer: ys }];
  const group = device.createBindGroup({
    layout,
    entries: resources.map((resource, binding) => ({ binding, resource })),
  });
  const pipeline = device.createComputePipeline({
    layout: device.createPipelineLayout({ bindGroupLayouts: [layout] }),
    compute: { module: device.createShaderModule({ code: WGSL }) },
  });
  return {
    name: "raw",
    run() {
      const encoder = device.createCommandEncoder();
      const pass = encoder.beginComputePass();
      pass.setPipeline(pipeline);
      for (let scale = 0; scale < DISPATCHES; scale++) {
        scales[(scale * step) / 4] = scale;
        pass.setBindGroup(0, group, [scale * step]);
        pass.dispatchWorkgroups(1);
      }
      pass.end();
      device.queue.writeBuffer(ring, 0, scales);
      device.queue.submit([encoder.finish()]);
    },
    read: rawReader(device, ys),
  };
}

export function withTypeGpu(device: GPUDevice): Dispatcher {
  const root = tgpu.initFromDevice({ device });
  const scale = root.createUniform(data.f32);
  const xs = root.createReadonly(data.arrayOf(data.f32, LENGTH), [...ones()]);
  const ys = root.createMutable(data.arrayOf(data.f32, LENGTH));
  const shell = tgpu.computeFn({
    in: { id: data.builtin.globalInvocationId },
    workgroupSize: [LENGTH],
  });
  const compute = shell("{ ys[in.id.x] += scale * xs[in.id.x]; }").$uses({ scale, xs, ys });
  const pipeline = root.createComputePipeline({ compute });
  return {
    name: "TypeGPU",
    run() {
      for (let value = 0; value < DISPATCHES; value++) {
        scale.write(value);
        pipeline.dispatchWorkgroups(1);
      }
    },
    read: () => ys.read(),
  };
}

export async function withThree(device: GPUDevice, gpu: GPU): Promise<Dispatcher> {
  // Its renderer expects a page, though compute never touches the canvas.
  const page = { self: { requestAnimationFrame() {} }, navigator: { gpu, userAgent: "" } };
  for (const [name, value] of Object.entries(page)) {
    Object.defineProperty(globalThis, name, { value, configurable: true });
  }
  const canvas = { width: 1, height: 1, addEventListener() {} };
  const renderer = await new WebGPURenderer({ device, canvas }).init();

  const scale = uniform(0);
  const xs = instancedArray(ones(), "float");
  const ys = instancedArray(LENGTH, "float");
  const kernel = Fn(() => {
    ys.element(instanceIndex).addAssign(scale.mul(xs.element(instanceIndex)));
  })().compute(LENGTH);
  return {
    name: "three.js",
    run() {
      for (let value = 0; value < DISPATCHES; value++) {
        scale.value = value;
        renderer.compute(kernel);
      }
    },
    read: async () => new Float32Array(await renderer.getArrayBufferAsync(ys.value)),
  };
}
