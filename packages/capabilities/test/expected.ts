import type { GPUSubgroupProperties } from "../src/index.ts";

export function properties(
  minimum: number,
  maximum: number,
  supportedStages: number,
  supportedOperations: number,
  quadOperationsInAllStages = false,
): GPUSubgroupProperties {
  return {
    subgroupSizeInclusiveMinimum: minimum,
    subgroupSizeInclusiveMaximum: maximum,
    supportedStages,
    supportedOperations,
    quadOperationsInAllStages,
  };
}

export const none = properties(0, 0, 0, 0);

export function vulkanVersion(major: number, minor: number): number {
  return (major << 22) | (minor << 12) | 7;
}
