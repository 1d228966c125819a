// Dawn crashes if this object is collected before its devices, so a process holds one for good.
let dawn: GPU | undefined;

/** Dawn, from the optional `webgpu` package, unless the environment brings its own WebGPU. */
export async function findGpu(): Promise<GPU | undefined> {
  if (globalThis.navigator?.gpu) return navigator.gpu;
  try {
    const { create } = await import("webgpu");
    return (dawn ??= create([]));
  } catch (cause) {
    throw new Error(`In Node it comes from \`npm install webgpu\`. ${(cause as Error).message}`, {
      cause,
    });
  }
}
