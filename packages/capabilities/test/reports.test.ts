import { describe, expect, test } from "vitest";
import { fromReport } from "../src/index.ts";
import { none, properties, vulkanVersion } from "./expected.ts";

const identity = { deviceName: "Test GPU", apiVersion: vulkanVersion(1, 2) };
const subgroups = {
  subgroupSize: 32,
  supportedStages: 0x30,
  supportedOperations: 0x85,
  quadOperationsInAllStages: true,
};

const readingOf = (report: unknown) => fromReport(report).map((device) => device.properties);

describe("a gpuinfo.org report", () => {
  const report = { properties: { ...identity, subgroupProperties: subgroups } };

  test("gives the device's name, API and properties, parsed or as text", () => {
    const device = {
      name: "Test GPU",
      api: "vulkan",
      properties: properties(32, 32, 6, 0x19, true),
    };
    expect(fromReport(report)).toEqual([device]);
    expect(fromReport(JSON.stringify(report))).toEqual([device]);
  });

  test("has the extension's sizes as strings", () => {
    const extension = "VK_EXT_subgroup_size_control";
    const deviceproperties2 = [
      { extension, name: "minSubgroupSize", value: "8" },
      { extension, name: "maxSubgroupSize", value: "128" },
      { extension: "VK_VENDOR_other", name: "maxSubgroupSize", value: "1" },
    ];
    expect(readingOf({ ...report, extended: { deviceproperties2 } })).toEqual([
      properties(8, 128, 6, 0x19, true),
    ]);
  });

  test("may have only the core structs, where a truth is 0 or 1", () => {
    const core11 = {
      subgroupSize: 64,
      subgroupSupportedStages: 0x3f,
      subgroupSupportedOperations: 0xff,
      subgroupQuadOperationsInAllStages: 1,
    };
    const core13 = { minSubgroupSize: 32, maxSubgroupSize: 64 };
    expect(
      readingOf({
        properties: identity,
        core11: { properties: core11 },
        core13: { properties: core13 },
      }),
    ).toEqual([properties(32, 64, 7, 0x7f, true)]);
  });

  test("without subgroup data means none on 1.0, and unknown after it", () => {
    const silent = { ...identity, subgroupProperties: {} };
    const unfilled = { ...identity, subgroupProperties: { ...subgroups, subgroupSize: 0 } };
    expect(readingOf({ properties: { ...silent, apiVersion: vulkanVersion(1, 0) } })).toEqual([
      none,
    ]);
    expect(readingOf({ properties: silent })).toEqual([undefined]);
    expect(readingOf({ properties: unfilled })).toEqual([undefined]);
  });

  test("with a member of the wrong kind is an error that names it", () => {
    const subgroupProperties = { ...subgroups, subgroupSize: "wide" };
    expect(() => fromReport({ properties: { ...identity, subgroupProperties } })).toThrow(
      'subgroupSize is "wide"',
    );
  });
});

describe("a Vulkan profile", () => {
  const profile = (structs: object) => ({
    profiles: { VP_TEST: { capabilities: ["device"] } },
    capabilities: { device: { properties: { VkPhysicalDeviceProperties: identity, ...structs } } },
  });
  const sizes = { minSubgroupSize: 4, maxSubgroupSize: 32 };

  test("names its bits, and VK_SHADER_STAGE_ALL adds no stage", () => {
    const report = profile({
      VkPhysicalDeviceSubgroupSizeControlPropertiesEXT: sizes,
      VkPhysicalDeviceSubgroupProperties: {
        subgroupSize: 32,
        supportedStages: ["VK_SHADER_STAGE_COMPUTE_BIT", "VK_SHADER_STAGE_ALL"],
        supportedOperations: ["VK_SUBGROUP_FEATURE_BASIC_BIT", "VK_SUBGROUP_FEATURE_BALLOT_BIT"],
      },
    });
    expect(fromReport(report)).toEqual([
      { name: "Test GPU", api: "vulkan", properties: properties(4, 32, 0x4, 0x5) },
    ]);
  });

  test("with sizes alone does not say what works", () => {
    expect(readingOf(profile({ VkPhysicalDeviceVulkan13Properties: sizes }))).toEqual([undefined]);
  });
});

test("D3d12info gives each adapter", () => {
  const adapter = (Description: string, options?: object) => ({
    DXGI_ADAPTER_DESC3: { Description },
    D3D12_FEATURE_DATA_SHADER_MODEL: { HighestShaderModel: 0x66 },
    D3D12_FEATURE_DATA_D3D12_OPTIONS1: options,
  });
  const Adapters = [
    adapter("New", { WaveOps: true, WaveLaneCountMin: 32, WaveLaneCountMax: 64 }),
    adapter("Old", { WaveOps: false, WaveLaneCountMin: 4, WaveLaneCountMax: 4 }),
    adapter("Silent"),
  ];
  expect(fromReport({ Adapters })).toEqual([
    { name: "New", api: "d3d12", properties: properties(32, 64, 0x7, 0x7f) },
    { name: "Old", api: "d3d12", properties: none },
    { name: "Silent", api: "d3d12", properties: undefined },
  ]);
});

test.each([[{ name: "a package" }], [[]], [null], [7], ["VULKANINFO"], [{ properties: {} }]])(
  "%j is an error that names the known shapes",
  (json) => {
    expect(() => fromReport(json)).toThrow(/vulkaninfo --json.*gpuinfo\.org.*D3d12info/);
  },
);

test("a report of no device is an error", () => {
  expect(() => fromReport({ Adapters: [] })).toThrow("no device");
});
