import type { KernelRequest } from "./backend.ts";
import { fail } from "../error.ts";

/** What a device can hold and run, under WebGPU's names. `Infinity` means that it sets no limit. */
export interface Limits {
  /** The bytes of all buffers together: the CPU's memory ceiling. */
  readonly maxMemorySize: number;
  readonly maxBufferSize: number;
  readonly maxStorageBufferBindingSize: number;
  readonly maxUniformBufferBindingSize: number;
  readonly maxStorageBuffersPerShaderStage: number;
  readonly maxUniformBuffersPerShaderStage: number;
  readonly maxComputeWorkgroupSizeX: number;
  readonly maxComputeWorkgroupSizeY: number;
  readonly maxComputeWorkgroupSizeZ: number;
  readonly maxComputeInvocationsPerWorkgroup: number;
  readonly maxComputeWorkgroupStorageSize: number;
  readonly maxTextureDimension2D: number;
  readonly maxTextureDimension3D: number;
  readonly maxTextureArrayLayers: number;
}

export function checkLimit(limits: Limits, limit: keyof Limits, who: string, needed: number): void {
  if (needed > limits[limit]) {
    fail("limit", `${who} needs ${needed}, and this device's ${limit} is ${limits[limit]}.`);
  }
}

export function checkKernelLimits(limits: Limits, request: KernelRequest): void {
  const { entry } = request;
  const [x, y, z] = entry.workgroupSize;
  const check = (limit: keyof Limits, needed: number) =>
    checkLimit(limits, limit, entry.name, needed);
  check("maxComputeWorkgroupSizeX", x);
  check("maxComputeWorkgroupSizeY", y);
  check("maxComputeWorkgroupSizeZ", z);
  check("maxComputeInvocationsPerWorkgroup", x * y * z);
  check("maxComputeWorkgroupStorageSize", entry.requires.workgroupBytes);
  checkBufferLimits(limits, request);
}

export function checkBufferLimits(
  limits: Limits,
  { entry, bindings }: Pick<KernelRequest, "entry" | "bindings">,
): void {
  const uniforms = bindings.filter(({ kind }) => kind === "uniform");
  const check = (limit: keyof Limits, needed: number) =>
    checkLimit(limits, limit, entry.name, needed);
  check("maxStorageBuffersPerShaderStage", bindings.length - uniforms.length);
  check("maxUniformBuffersPerShaderStage", uniforms.length);
  for (const { layout } of uniforms) check("maxUniformBufferBindingSize", layout.bytes);
}
