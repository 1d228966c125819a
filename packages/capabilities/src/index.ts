export * from "./d3d12.ts";
export * from "./metal.ts";
export {
  GPUSubgroupFeatureFlags,
  NO_SUBGROUPS,
  supports,
  type GPUSubgroupProperties,
  type StageName,
} from "./properties.ts";
export * from "./report.ts";
export type { ReportedDevice } from "./reports/device.ts";
export { fromVulkan, type VulkanProperties } from "./vulkan.ts";
export * from "./web.ts";
