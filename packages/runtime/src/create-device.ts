import type { Backend } from "./device/backend.ts";
import { Device } from "./device/device.ts";
import { checkOptions } from "./device/known-options.ts";
import { asLanewiseError, describe, fail } from "./error.ts";
import type { DeviceOptions } from "./options.ts";

const OPTIONS: readonly (keyof DeviceOptions)[] = [
  "backend",
  "gpu",
  "device",
  "gl",
  "canvas",
  "subgroups",
  "threads",
  "workerUrl",
  "log",
];

/** Opens WebGPU, else WebGL2, else the CPU, and loads the code of only the backends that it tries. */
export async function createDevice(options: DeviceOptions = {}): Promise<Device> {
  checkOptions(options, OPTIONS);
  try {
    return new Device(await openBackend(options), options);
  } catch (error) {
    throw asLanewiseError("unavailable", error);
  }
}

function openBackend(options: DeviceOptions): Promise<Backend> {
  const { backend = "auto", subgroups = "auto" } = options;
  if (subgroups !== "auto" && subgroups !== "emulated") {
    fail("invalid-option", `subgroups must be "auto" or "emulated", not ${describe(subgroups)}.`);
  }
  const webgpu = async () => (await import("./webgpu/webgpu.ts")).openWebGpu(options);
  const webgl2 = async () => (await import("./webgl2/webgl2.ts")).openWebGl2(options);
  const cpu = async () => (await import("./cpu/cpu.ts")).openCpu(options);
  switch (backend) {
    case "auto":
      return options.device ? webgpu() : options.gl ? webgl2() : webgpu().catch(webgl2).catch(cpu);
    case "webgpu":
      return webgpu();
    case "webgl2":
      return webgl2();
    case "cpu":
      return cpu();
    default:
      fail(
        "invalid-option",
        `backend must be "auto", "webgpu", "webgl2" or "cpu", not ${describe(backend)}.`,
      );
  }
}
