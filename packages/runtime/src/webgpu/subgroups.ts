import type { GPUSubgroupProperties } from "@lanewise/capabilities";
import type { Entry, WgslCode } from "@lanewise/format";
import type { Program } from "../device/backend.ts";
import { checkLimit, type Limits } from "../device/limits.ts";
import { subgroupLowering } from "../device/subgroups.ts";

export interface SubgroupSupport {
  readonly limits: Limits;
  /** What kernels may use, which is nothing where the caller asked for emulation. */
  readonly properties: GPUSubgroupProperties;
  readonly hasSubgroupId: boolean;
  readonly canAskForSize: boolean;
}

/** Builds the best native form of subgroup code that the device takes, or else the emulated one. */
export async function compileSubgroups<Memory>(
  entry: Entry,
  { source, subgroups }: WgslCode,
  { limits, properties, hasSubgroupId, canAskForSize }: SubgroupSupport,
  compile: (source: string) => Promise<Program<Memory>>,
): Promise<Program<Memory>> {
  for (const native of subgroups!.native) {
    const mayAsk = native.asksForSize && canAskForSize;
    if ((native.readsSubgroupId && !hasSubgroupId) || native.asksForSize !== mayAsk) continue;
    if (subgroupLowering(entry, properties, mayAsk) !== "native") continue;
    // A driver may refuse any width for one pipeline, even a width that it reports.
    const program = await compile(native.source).catch(() => undefined);
    if (program) return { ...program, subgroups: "native" };
  }
  const who = `${entry.name}, with its subgroups emulated,`;
  checkLimit(limits, "maxComputeWorkgroupStorageSize", who, subgroups!.workgroupBytes);
  return { ...(await compile(source)), subgroups: "emulated" };
}
