import type { Limits } from "./limits.ts";

/** The limits of a backend that nothing bounds but its memory. */
export function memoryLimits(maxMemorySize: number, maxBufferSize: number): Limits {
  return {
    maxMemorySize,
    maxBufferSize,
    maxStorageBufferBindingSize: maxBufferSize,
    maxUniformBufferBindingSize: maxBufferSize,
    maxStorageBuffersPerShaderStage: Infinity,
    maxUniformBuffersPerShaderStage: Infinity,
    maxComputeWorkgroupSizeX: Infinity,
    maxComputeWorkgroupSizeY: Infinity,
    maxComputeWorkgroupSizeZ: Infinity,
    maxComputeInvocationsPerWorkgroup: Infinity,
    maxComputeWorkgroupStorageSize: Infinity,
    maxTextureDimension2D: 16384,
    maxTextureDimension3D: 2048,
    maxTextureArrayLayers: 2048,
  };
}
