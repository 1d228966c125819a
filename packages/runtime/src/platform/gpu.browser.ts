/** This environment's way into WebGPU, if it has one. */
export async function findGpu(): Promise<GPU | undefined> {
  return globalThis.navigator?.gpu;
}
