import type { Backend } from "./device/backend.ts";
import { Device } from "./device/device.ts";
import { asLanewiseError, describe, fail } from "./error.ts";
import type { DeviceOptions } from "./options.ts";

/** Opens WebGPU or else the CPU, and loads the code of only the backends that it tries. */
export async function createDevice(options: DeviceOptions = {}): Promise<Device> {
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
  const cpu = async () => (await import("./cpu/cpu.ts")).openCpu(options);
  switch (backend) {
    case "auto":
      return options.device ? webgpu() : webgpu().catch(cpu);
    case "webgpu":
      return webgpu();
    case "cpu":
      return cpu();
    default:
      fail(
        "invalid-option",
        `backend must be "auto", "webgpu" or "cpu", not ${describe(backend)}.`,
      );
  }
}
