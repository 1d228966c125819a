// Plain constants, so that a bundler can drop every table that is built from them and not used.
export const BASIC = 0x1;
export const VOTE = 0x2;
export const BALLOT = 0x4;
export const ARITHMETIC = 0x8;
export const QUAD = 0x10;
export const SHUFFLE = 0x20;
export const SHUFFLE_RELATIVE = 0x40;
export const ALL_OPERATIONS = 0x7f;

export const VERTEX = 0x1;
export const FRAGMENT = 0x2;
export const COMPUTE = 0x4;

/** The classes of subgroup operations, one bit each. These are not Vulkan's bits. */
export const GPUSubgroupFeatureFlags = {
  BASIC,
  VOTE,
  BALLOT,
  ARITHMETIC,
  QUAD,
  SHUFFLE,
  SHUFFLE_RELATIVE,
} as const;

/** Any of the {@link GPUSubgroupFeatureFlags}, joined by `|`. */
export type GPUSubgroupFeatureFlags = number;

/** What a device's subgroups can do natively. Without any, every member is zero or `false`. */
export interface GPUSubgroupProperties {
  readonly subgroupSizeInclusiveMinimum: number;
  readonly subgroupSizeInclusiveMaximum: number;
  /** `GPUShaderStage` bits. */
  readonly supportedStages: number;
  readonly supportedOperations: GPUSubgroupFeatureFlags;
  /** When `false`, quad operations work in fragment and compute code alone. */
  readonly quadOperationsInAllStages: boolean;
}

export type StageName = "vertex" | "fragment" | "compute";

export function subgroupProperties(
  [minimum, maximum]: readonly [number, number],
  supportedStages: number,
  supportedOperations: number,
  quadOperationsInAllStages = false,
): GPUSubgroupProperties {
  return Object.freeze({
    subgroupSizeInclusiveMinimum: minimum,
    subgroupSizeInclusiveMaximum: maximum,
    supportedStages,
    supportedOperations,
    quadOperationsInAllStages,
  });
}

/** The properties of a device that has no subgroup operations. */
export const NO_SUBGROUPS: GPUSubgroupProperties = /* @__PURE__ */ subgroupProperties([0, 0], 0, 0);

/** Whether all of `operations` work in a stage, given by name or as `GPUShaderStage` bits. */
export function supports(
  properties: GPUSubgroupProperties,
  stage: StageName | number,
  operations: GPUSubgroupFeatureFlags,
): boolean {
  const named = { vertex: VERTEX, fragment: FRAGMENT, compute: COMPUTE };
  const stages = typeof stage === "number" ? stage : named[stage];
  if (!(stages > 0)) throw new TypeError(`${stage} is not a shader stage.`);
  const lacksQuads = (stages & VERTEX) !== 0 && !properties.quadOperationsInAllStages;
  const available = properties.supportedOperations & ~(lacksQuads ? QUAD : 0);
  return (stages & ~properties.supportedStages) === 0 && (operations & ~available) === 0;
}
