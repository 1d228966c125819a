import { entryFunction, subgroupRequirements, type ir } from "@lanewise/core";
import type { NativeWgsl } from "@lanewise/format";

/** What a native lowering takes for granted, beyond subgroups themselves. */
export type NativeForm = Pick<NativeWgsl, "readsSubgroupId" | "asksForSize">;

const BARE: NativeForm = { readsSubgroupId: false, asksForSize: false };
const WITH_ID: NativeForm = { readsSubgroupId: true, asksForSize: false };
const WITH_SIZE: NativeForm = { readsSubgroupId: true, asksForSize: true };

/** The native lowerings that differ for this program, best first. */
export function nativeForms(program: ir.Program): readonly NativeForm[] {
  if (!subgroupRequirements(program)) return [];
  const { subgroupSize, workgroupSize } = program.entry;
  if (subgroupSize) return workgroupSize[0] % subgroupSize === 0 ? [WITH_SIZE, WITH_ID, BARE] : [];
  const inputs = entryFunction(program).parameters.map(({ input }) => input);
  return inputs.includes("subgroup_id") || inputs.includes("num_subgroups")
    ? [WITH_ID, BARE]
    : [BARE];
}
