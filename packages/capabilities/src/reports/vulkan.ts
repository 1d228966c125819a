/** Both shapes of Vulkan report come down to one flat list of members, which is then translated. */
import { readVulkan, type VulkanFlags } from "../vulkan.ts";
import { deviceName, type ReportedDevice } from "./device.ts";
import { integerAt, isObject, items, members, type JsonObject } from "./json.ts";

/** A report of vulkan.gpuinfo.org, as its Vulkan Hardware Capability Viewer writes it. */
export function readGpuinfo(report: JsonObject): ReportedDevice[] | undefined {
  const properties = members(report["properties"]);
  if (!("deviceName" in properties && "apiVersion" in properties)) return undefined;
  const sizeControl = items(members(report["extended"])["deviceproperties2"])
    .map(members)
    .filter(({ extension }) => extension === "VK_EXT_subgroup_size_control")
    .map(({ name, value }) => [name, value]);
  return [
    vulkanDevice([
      properties,
      Object.fromEntries(sizeControl),
      members(report["core13"])["properties"],
      members(report["core11"])["properties"],
      properties["subgroupProperties"],
    ]),
  ];
}

const PROFILE_STRUCTS = [
  "VkPhysicalDeviceProperties",
  "VkPhysicalDeviceSubgroupSizeControlPropertiesEXT",
  "VkPhysicalDeviceSubgroupSizeControlProperties",
  "VkPhysicalDeviceVulkan13Properties",
  "VkPhysicalDeviceVulkan11Properties",
  "VkPhysicalDeviceSubgroupProperties",
];

/** Vulkan Profiles, which `vulkaninfo --json` writes. Each profile is a device. */
export function readProfiles({ profiles, capabilities }: JsonObject): ReportedDevice[] | undefined {
  if (!isObject(profiles) || !isObject(capabilities)) return undefined;
  return Object.entries(profiles).map(([profileName, profile]) => {
    // A nested list holds alternatives, of which a device need have only one.
    const blocks = items(members(profile)["capabilities"])
      .filter((name) => typeof name === "string")
      .map((name) => members(members(capabilities[name])["properties"]));
    const structs = PROFILE_STRUCTS.flatMap((name) => blocks.map((block) => block[name]));
    return vulkanDevice([{ deviceName: members(profile)["label"] ?? profileName }, ...structs]);
  });
}

/** Where structs repeat a member, the last one counts. */
function vulkanDevice(structs: readonly unknown[]): ReportedDevice {
  const all: JsonObject = Object.fromEntries(structs.flatMap((it) => Object.entries(members(it))));
  const properties = readVulkan({
    apiVersion: integerAt(all, "apiVersion"),
    subgroupSize: integerAt(all, "subgroupSize"),
    minSubgroupSize: integerAt(all, "minSubgroupSize"),
    maxSubgroupSize: integerAt(all, "maxSubgroupSize"),
    // VkPhysicalDeviceVulkan11Properties has the same members under longer names.
    supportedStages: flagsAt(all, "supportedStages") ?? flagsAt(all, "subgroupSupportedStages"),
    supportedOperations:
      flagsAt(all, "supportedOperations") ?? flagsAt(all, "subgroupSupportedOperations"),
    quadOperationsInAllStages:
      integerAt(all, "quadOperationsInAllStages") ??
      integerAt(all, "subgroupQuadOperationsInAllStages"),
  });
  return { name: deviceName(all["deviceName"]), api: "vulkan", properties };
}

function flagsAt(object: JsonObject, key: string): VulkanFlags | undefined {
  const value = object[key];
  return Array.isArray(value) ? value.map(String) : integerAt(object, key);
}
