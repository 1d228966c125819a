import { readFile } from "node:fs/promises";
import type { Device } from "@lanewise/runtime";

/**
 * The device, but running a file of `kernels/by-hand/` in place of whatever entry it is given. All
 * else is the same for both sides of a comparison: buffers, binding and submission.
 */
export async function withHandWritten(device: Device, name: string): Promise<Device> {
  const source = await readFile(
    new URL(`../kernels/by-hand/${name}.wgsl`, import.meta.url),
    "utf8",
  );
  const code = { wgsl: { source, entryPoint: "main" } };
  const replaced: Pick<Device, "kernel" | "finish"> = {
    kernel: (entry) => device.kernel<typeof entry>({ ...entry, code }),
    finish: () => device.finish(),
  };
  return replaced as Device;
}
