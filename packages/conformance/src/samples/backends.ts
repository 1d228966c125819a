import { createReferenceDevice } from "@lanewise/reference";
import { createDevice, type Device, type DeviceOptions } from "@lanewise/runtime";
import { dawn, dawnDevice } from "../drivers/dawn.ts";
import { openWebGl2InPage } from "../drivers/webgl2.ts";

export type OpenDevice = (options: Pick<DeviceOptions, "log">) => Promise<Device>;

/** Every way of running a kernel, by the name that tests go under. */
export const BACKENDS: Readonly<Record<string, OpenDevice>> = {
  reference: (options) => createReferenceDevice(options),
  cpu: (options) => createDevice({ ...options, backend: "cpu", threads: 1 }),
  "cpu-2": (options) => createDevice({ ...options, backend: "cpu", threads: 2 }),
  webgpu: async (options) => createDevice({ ...options, backend: "webgpu", gpu: await dawn() }),
  // A device that was not asked for the feature proves that emulation does without it.
  "webgpu-emulated": async (options) => createDevice({ ...options, device: await dawnDevice() }),
  webgl2: openWebGl2InPage,
};

/** The reference at every subgroup size, with its lanes shuffled. */
export const REFERENCE_WIDTHS: Readonly<Record<string, OpenDevice>> = Object.fromEntries(
  ([4, 8, 16, 32, 64, 128] as const).map((subgroupSize): [string, OpenDevice] => [
    `reference-${subgroupSize}`,
    (options) => createReferenceDevice({ ...options, subgroupSize, lanes: "shuffled" }),
  ]),
);
