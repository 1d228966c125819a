import {
  ALL_OPERATIONS,
  COMPUTE,
  FRAGMENT,
  NO_SUBGROUPS,
  subgroupProperties,
  type GPUSubgroupProperties,
} from "./properties.ts";

interface SubgroupSizes {
  readonly subgroupMinSize?: number;
  readonly subgroupMaxSize?: number;
}

/** The parts of a `GPUAdapter` or a `GPUDevice` that tell of subgroups. */
export interface WebGPUAdapterOrDevice {
  readonly features: { has(name: string): boolean };
  readonly info?: SubgroupSizes;
  readonly adapterInfo?: SubgroupSizes;
}

/** What an adapter offers, or what a device was given: none unless it asked for `"subgroups"`. */
export function fromWebGPU(source: WebGPUAdapterOrDevice): GPUSubgroupProperties {
  // The sizes are there with or without the feature, so they say nothing about support.
  if (!source.features.has("subgroups")) return NO_SUBGROUPS;
  const { subgroupMinSize = 4, subgroupMaxSize = 128 } = source.info ?? source.adapterInfo ?? {};
  return subgroupProperties([subgroupMinSize, subgroupMaxSize], FRAGMENT | COMPUTE, ALL_OPERATIONS);
}

/** Always none: neither WebGL2 nor any registered extension of it has subgroup operations. */
export function fromWebGL2(_gl: object): GPUSubgroupProperties {
  return NO_SUBGROUPS;
}
