import {
  GPUSubgroupFeatureFlags,
  supports,
  type GPUSubgroupProperties,
} from "@lanewise/capabilities";
import type { Entry } from "@lanewise/format";
import type { Program } from "./backend.ts";

/**
 * How a GPU with these properties runs an entry's subgroup code. `canAskForSize` says whether a
 * pipeline may choose among its widths. A native pipeline that fails to build is emulated too.
 */
export function subgroupLowering(
  { stage, requires, workgroupSize }: Entry,
  properties: GPUSubgroupProperties,
  canAskForSize: boolean,
): Program["subgroups"] {
  if (!requires.subgroups || stage === "helper") return "none";
  const { operations, size } = requires.subgroups;
  const flags = operations.reduce((all, name) => all | GPUSubgroupFeatureFlags[name], 0);
  const least = properties.subgroupSizeInclusiveMinimum;
  const most = properties.subgroupSizeInclusiveMaximum;
  // The language promises a width from 4 to 128, and some drivers have a narrower one.
  const hasWidth = size
    ? least <= size &&
      size <= most &&
      (canAskForSize || least === most) &&
      workgroupSize[0] % size === 0
    : least >= 4 && most <= 128;
  return hasWidth && supports(properties, stage, flags) ? "native" : "emulated";
}
