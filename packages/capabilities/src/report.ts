import { readD3d12info } from "./reports/d3d12info.ts";
import type { ReportedDevice } from "./reports/device.ts";
import { members } from "./reports/json.ts";
import { readGpuinfo, readProfiles } from "./reports/vulkan.ts";

const KNOWN_SHAPES =
  "The known shapes are Vulkan Profiles JSON (the file that `vulkaninfo --json` writes), " +
  "a vulkan.gpuinfo.org report, and D3d12info's JSON.";

/**
 * The devices of a report from `vulkaninfo --json`, vulkan.gpuinfo.org or D3d12info, given parsed or
 * as text. Anything else is a `TypeError`.
 */
export function fromReport(json: unknown): ReportedDevice[] {
  const report = members(typeof json === "string" ? parse(json) : json);
  const devices = readProfiles(report) ?? readGpuinfo(report) ?? readD3d12info(report);
  if (!devices) throw new TypeError(`This is not a device report. ${KNOWN_SHAPES}`);
  if (devices.length === 0) throw new TypeError("The report lists no device.");
  return devices;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new TypeError(`This is not JSON. ${KNOWN_SHAPES}`, { cause });
  }
}
