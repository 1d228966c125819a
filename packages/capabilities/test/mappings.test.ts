import { describe, expect, test } from "vitest";
import {
  fromD3D12,
  fromMetal,
  fromVulkan,
  fromWebGL2,
  fromWebGPU,
  GPUSubgroupFeatureFlags as Flags,
  supports,
} from "../src/index.ts";
import { none, properties, vulkanVersion } from "./expected.ts";

test("each class of operations has a bit of its own", () => {
  expect(Flags).toEqual({
    BASIC: 0x1,
    VOTE: 0x2,
    BALLOT: 0x4,
    ARITHMETIC: 0x8,
    QUAD: 0x10,
    SHUFFLE: 0x20,
    SHUFFLE_RELATIVE: 0x40,
  });
});

describe("WebGPU and WebGL2", () => {
  const features = new Set(["subgroups"]);
  const sizes = { subgroupMinSize: 8, subgroupMaxSize: 32 };

  test("an adapter and a device give their sizes, frozen", () => {
    expect(fromWebGPU({ features, info: sizes })).toEqual(properties(8, 32, 0x6, 0x7f));
    expect(fromWebGPU({ features, adapterInfo: sizes })).toEqual(properties(8, 32, 0x6, 0x7f));
    expect(Object.isFrozen(fromWebGPU({ features, info: sizes }))).toBe(true);
  });

  test("sizes without the feature are no support", () => {
    expect(fromWebGPU({ features: new Set(), adapterInfo: sizes })).toEqual(none);
  });

  test("the feature without sizes allows every size", () => {
    expect(fromWebGPU({ features, info: {} })).toEqual(properties(4, 128, 0x6, 0x7f));
  });

  test("WebGL2 has none", () => {
    expect(fromWebGL2({})).toEqual(none);
  });
});

describe("Vulkan", () => {
  const device = { subgroupSize: 16, supportedStages: 0x20, supportedOperations: 0x1 };

  test.each([
    [0x1, Flags.BASIC],
    [0x2, Flags.VOTE],
    [0x4, Flags.ARITHMETIC],
    [0x8, Flags.BALLOT],
    [0x10, Flags.SHUFFLE],
    [0x20, Flags.SHUFFLE_RELATIVE],
    [0x40, 0],
    [0x80, Flags.QUAD],
    [0x700, 0],
  ])("operation bit %i becomes %i", (supportedOperations, ours) => {
    expect(fromVulkan({ ...device, supportedOperations })).toEqual(properties(16, 16, 0x4, ours));
  });

  test.each([
    [0x1, 0x1],
    [0xe, 0],
    [0x10, 0x2],
    [0x20, 0x4],
    [0x7fffffff, 0x7],
  ])("stage mask %i becomes %i", (supportedStages, ours) => {
    expect(fromVulkan({ ...device, supportedStages }).supportedStages).toBe(ours);
  });

  test("size control gives the range", () => {
    const controlled = { ...device, minSubgroupSize: 8, maxSubgroupSize: 64 };
    expect(fromVulkan(controlled)).toEqual(properties(8, 64, 0x4, 0x1));
  });

  test("quads in all stages need quads", () => {
    const claims = { ...device, quadOperationsInAllStages: 1 };
    expect(fromVulkan(claims).quadOperationsInAllStages).toBe(false);
    expect(fromVulkan({ ...claims, supportedOperations: 0x81 }).quadOperationsInAllStages).toBe(
      true,
    );
  });

  test("1.0 has none, and a later version needs the subgroup struct", () => {
    expect(fromVulkan({ apiVersion: vulkanVersion(1, 0) })).toEqual(none);
    expect(() => fromVulkan({ apiVersion: vulkanVersion(1, 1) })).toThrow("subgroupSize");
  });
});

describe("D3D12", () => {
  const waves = { WaveOps: true, WaveLaneCountMin: 16, WaveLaneCountMax: 32 };

  test.each([
    [{ ...waves, WaveOps: false }, none],
    [{ ...waves, HighestShaderModel: 0x51 }, none],
    [waves, properties(16, 32, 0x6, 0x7f)],
    [{ ...waves, HighestShaderModel: 0x64 }, properties(16, 32, 0x6, 0x7f)],
    [{ ...waves, HighestShaderModel: 0x65 }, properties(16, 32, 0x7, 0x7f)],
    [{ ...waves, WaveLaneCountMax: 0 }, properties(16, 128, 0x6, 0x7f)],
  ])("%o", (features, expected) => {
    expect(fromD3D12(features)).toEqual(expected);
  });
});

describe("Metal", () => {
  test.each([
    [{ families: ["apple3", "common2"] }, none],
    [{ families: ["MTLGPUFamilyApple4"] }, properties(4, 4, 0x6, Flags.QUAD)],
    [{ families: ["apple5", "apple6"] }, properties(32, 32, 0x6, 0x77)],
    [{ families: ["mac2", "apple7", "metal3"] }, properties(32, 32, 0x6, 0x7f)],
    [{ families: ["apple10"] }, properties(32, 32, 0x6, 0x7f)],
    [{ families: ["mac1"] }, none],
    [{ families: ["mac2"] }, properties(4, 64, 0x6, 0x7f)],
    [{ families: ["metal3"] }, properties(4, 64, 0x6, 0x7f)],
    [{ featureSets: ["iOS_GPUFamily3_v4"] }, none],
    [{ featureSets: ["MTLFeatureSet_iOS_GPUFamily5_v1"] }, properties(4, 4, 0x6, Flags.QUAD)],
    [{ featureSets: ["tvOS_GPUFamily2_v2"] }, none],
    [{ featureSets: ["macOS_GPUFamily1_v4", "macOS_ReadWriteTextureTier2"] }, none],
    [{ featureSets: ["macOS_GPUFamily2_v1"] }, properties(4, 64, 0x6, 0x7f)],
  ])("%j", (support, expected) => {
    expect(fromMetal(support)).toEqual(expected);
  });

  test("an unknown name, or none at all, is an error and not a lack of support", () => {
    expect(() => fromMetal({ families: ["M1"] })).toThrow('"M1" is not a Metal GPU family');
    expect(() => fromMetal({ featureSets: ["apple7"] })).toThrow("not a Metal feature set");
    expect(() => fromMetal({})).toThrow("`families` or `featureSets`");
  });
});

describe("supports", () => {
  const device = properties(32, 32, 0x5, Flags.BASIC | Flags.QUAD);

  test("needs every operation, in every stage asked for", () => {
    expect(supports(device, "compute", Flags.BASIC | Flags.QUAD)).toBe(true);
    expect(supports(device, 0x4, Flags.BASIC | Flags.VOTE)).toBe(false);
    expect(supports(device, "fragment", Flags.BASIC)).toBe(false);
    expect(supports(device, 0x6, Flags.BASIC)).toBe(false);
    expect(supports(none, "compute", 0)).toBe(false);
  });

  test("quads in the vertex stage need quadOperationsInAllStages", () => {
    expect(supports(device, "vertex", Flags.BASIC)).toBe(true);
    expect(supports(device, "vertex", Flags.QUAD)).toBe(false);
    expect(supports({ ...device, quadOperationsInAllStages: true }, 0x1, Flags.QUAD)).toBe(true);
  });

  test("an unknown stage is an error", () => {
    expect(() => supports(device, "pixel" as "fragment", 0)).toThrow("pixel is not a shader stage");
  });
});
