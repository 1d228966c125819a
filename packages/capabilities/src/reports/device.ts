import type { GPUSubgroupProperties } from "../properties.ts";

/** One device of a report. */
export interface ReportedDevice {
  readonly name: string;
  readonly api: "vulkan" | "d3d12";
  /** `undefined` where the report does not say, which is not the same as no support. */
  readonly properties: GPUSubgroupProperties | undefined;
}

export function deviceName(name: unknown): string {
  return (typeof name === "string" && name.trim()) || "unnamed device";
}
