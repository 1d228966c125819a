import { tmpdir } from "node:os";
import { findSwiftShader, missingDriver } from "./locate.ts";

// Dawn crashes if this object is collected before its devices, so a process holds one for good.
let instance: Promise<GPU> | undefined;

/**
 * Real WebGPU in Node. On Linux it runs on Chromium's SwiftShader, unless `VK_ICD_FILENAMES` names
 * another Vulkan driver. It also defines WebGPU's globals, such as `GPUBufferUsage`.
 */
export function dawn(): Promise<GPU> {
  return (instance ??= startDawn());
}

async function startDawn(): Promise<GPU> {
  if (process.platform === "linux") {
    process.env["VK_ICD_FILENAMES"] ??= findSwiftShader();
    // Without it, Mesa's drivers complain on stderr.
    process.env["XDG_RUNTIME_DIR"] ??= tmpdir();
  }
  const { create, globals } = await import("webgpu");
  Object.assign(globalThis, globals);
  const gpu = create([]);
  if (!(await gpu.requestAdapter())) throw missingDriver("Dawn found no WebGPU adapter.");
  return gpu;
}

/** A new device on {@link dawn}, with the default limits and those of `features` that it has. */
export async function dawnDevice(features: readonly string[] = []): Promise<GPUDevice> {
  const adapter = (await (await dawn()).requestAdapter())!;
  const requiredFeatures = features.filter((name) => adapter.features.has(name));
  return adapter.requestDevice({ requiredFeatures: requiredFeatures as GPUFeatureName[] });
}
