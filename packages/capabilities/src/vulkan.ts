import {
  ARITHMETIC,
  BALLOT,
  BASIC,
  COMPUTE,
  FRAGMENT,
  NO_SUBGROUPS,
  QUAD,
  SHUFFLE,
  SHUFFLE_RELATIVE,
  subgroupProperties,
  VERTEX,
  VOTE,
  type GPUSubgroupProperties,
} from "./properties.ts";

/** Vulkan's own mask, or the names of its bits, such as `"VK_SHADER_STAGE_COMPUTE_BIT"`. */
export type VulkanFlags = number | readonly string[];

/**
 * Members of `VkPhysicalDeviceProperties`, `VkPhysicalDeviceSubgroupProperties` and, where the
 * device has size control, `VkPhysicalDeviceSubgroupSizeControlProperties`.
 */
export interface VulkanProperties {
  /** Packed as `VK_MAKE_API_VERSION` does. For a 1.0 device, nothing else is needed. */
  readonly apiVersion?: number | undefined;
  readonly subgroupSize?: number | undefined;
  readonly supportedStages?: VulkanFlags | undefined;
  readonly supportedOperations?: VulkanFlags | undefined;
  readonly quadOperationsInAllStages?: boolean | number | undefined;
  readonly minSubgroupSize?: number | undefined;
  readonly maxSubgroupSize?: number | undefined;
}

type Translation = readonly (readonly [name: string, vulkanBit: number, ourBit: number])[];

// Exports list VK_SHADER_STAGE_ALL beside single stages even where some are missing, so only the
// single ones count.
const STAGES: Translation = [
  ["VK_SHADER_STAGE_VERTEX_BIT", 0x1, VERTEX],
  ["VK_SHADER_STAGE_FRAGMENT_BIT", 0x10, FRAGMENT],
  ["VK_SHADER_STAGE_COMPUTE_BIT", 0x20, COMPUTE],
];

const OPERATIONS: Translation = [
  ["VK_SUBGROUP_FEATURE_BASIC_BIT", 0x1, BASIC],
  ["VK_SUBGROUP_FEATURE_VOTE_BIT", 0x2, VOTE],
  ["VK_SUBGROUP_FEATURE_ARITHMETIC_BIT", 0x4, ARITHMETIC],
  ["VK_SUBGROUP_FEATURE_BALLOT_BIT", 0x8, BALLOT],
  ["VK_SUBGROUP_FEATURE_SHUFFLE_BIT", 0x10, SHUFFLE],
  ["VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT", 0x20, SHUFFLE_RELATIVE],
  ["VK_SUBGROUP_FEATURE_QUAD_BIT", 0x80, QUAD],
];

/** Translates Vulkan's bits. With size control, its minimum and maximum are the range. */
export function fromVulkan(device: VulkanProperties): GPUSubgroupProperties {
  const properties = readVulkan(device);
  if (properties) return properties;
  throw new TypeError(
    "fromVulkan needs subgroupSize, supportedStages and supportedOperations, unless apiVersion " +
      "is 1.0. Chain VkPhysicalDeviceSubgroupProperties into vkGetPhysicalDeviceProperties2.",
  );
}

/** As {@link fromVulkan}, but `undefined` where the members given do not settle the answer. */
export function readVulkan(device: VulkanProperties): GPUSubgroupProperties | undefined {
  const { apiVersion, subgroupSize, supportedStages, supportedOperations } = device;
  if (apiVersion !== undefined && isVulkan10(apiVersion)) return NO_SUBGROUPS;
  // Every later device has a size of at least 1, so 0 is a struct that no driver filled.
  if (!subgroupSize || supportedStages === undefined || supportedOperations === undefined) {
    return undefined;
  }
  const operations = translate(supportedOperations, OPERATIONS);
  return subgroupProperties(
    [device.minSubgroupSize || subgroupSize, device.maxSubgroupSize || subgroupSize],
    translate(supportedStages, STAGES),
    operations,
    Boolean(device.quadOperationsInAllStages) && (operations & QUAD) !== 0,
  );
}

function isVulkan10(version: number): boolean {
  const major = (version >>> 22) & 0x7f;
  const minor = (version >>> 12) & 0x3ff;
  return major === 1 && minor === 0;
}

function translate(flags: VulkanFlags, translation: Translation): number {
  let mask = 0;
  for (const [name, vulkanBit, ourBit] of translation) {
    if (typeof flags === "number" ? flags & vulkanBit : flags.includes(name)) mask |= ourBit;
  }
  return mask;
}
