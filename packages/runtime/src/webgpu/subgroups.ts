/** Only an entry that uses subgroups loads this. */
import type { GPUSubgroupProperties } from "@lanewise/capabilities";
import type { Entry, WgslCode } from "@lanewise/format";
import type { Program } from "../device/backend.ts";
import { checkLimit, type Limits } from "../device/limits.ts";
import { subgroupLowering } from "../device/subgroups.ts";

export interface SubgroupSupport {
  readonly gpu: GPU | undefined;
  readonly device: GPUDevice;
  readonly limits: Limits;
  /** What kernels may use natively. Absent where the caller asked for emulation. */
  readonly native: GPUSubgroupProperties | undefined;
}

/** Builds the best native form of subgroup code that the device takes, or else the emulated one. */
export async function compileSubgroups<Built extends Pick<Program, "subgroups">>(
  entry: Entry,
  code: WgslCode,
  { gpu = globalThis.navigator?.gpu, device, limits, native: properties }: SubgroupSupport,
  compile: (code: WgslCode) => Promise<Built>,
): Promise<Built> {
  const hasSubgroupId = gpu?.wgslLanguageFeatures?.has("subgroup_id");
  const canAskForSize = device.features.has("subgroup-size-control");
  for (const native of code.subgroups!.native) {
    const mayAsk = native.asksForSize && canAskForSize;
    if ((native.readsSubgroupId && !hasSubgroupId) || native.asksForSize !== mayAsk) continue;
    if (!properties || subgroupLowering(entry, properties, mayAsk) !== "native") continue;
    // A driver may refuse any width for one pipeline, even a width that it reports.
    const program = await compile({ ...code, ...native }).catch(() => undefined);
    if (program) return { ...program, subgroups: "native" };
  }
  const who = `${entry.name}, with its subgroups emulated,`;
  checkLimit(limits, "maxComputeWorkgroupStorageSize", who, code.subgroups!.workgroupBytes);
  return { ...(await compile(code)), subgroups: "emulated" };
}
