/** The devices that `caps` describes, and how each would run a file's entries. */
import { readFileSync } from "node:fs";
import { fromReport, type GPUSubgroupProperties } from "@lanewise/capabilities";
import type { Entry } from "@lanewise/compiler";
import { decodeText } from "@lanewise/compiler/node";
import { createDevice, type Device, type Kernel } from "@lanewise/runtime";
import { subgroupLowering } from "@lanewise/runtime/backend";
import { badInput, Failure, onFile, STATUS } from "../failure.ts";

export type Api = "webgpu" | "cpu" | "vulkan" | "d3d12";

/** Size control is a condition for reports alone, whose properties do not say who has it. */
export type Verdict = Kernel["subgroups"] | "native with size control" | "unknown" | "refused";

export interface SurveyedDevice {
  readonly name: string;
  readonly api: Api;
  readonly report?: string;
  /** `null` where the report does not say. */
  readonly properties: GPUSubgroupProperties | null;
  /** By the name of each entry. */
  readonly entries: Readonly<Record<string, Verdict>>;
}

/** Reads all the reports, or fails with a message for each one that it cannot read. */
export function surveyReports(
  files: readonly string[],
  entries: readonly Entry[],
): SurveyedDevice[] {
  const failures: Failure[] = [];
  const devices = files.flatMap((report) => {
    try {
      return readReport(report).map(({ name, api, properties = null }) => {
        const verdicts = entries.map((entry) => [entry.name, predict(entry, properties)]);
        return { name, api, report, properties, entries: Object.fromEntries(verdicts) };
      });
    } catch (error) {
      failures.push(Failure.from(error));
      return [];
    }
  });
  const reports = failures.flatMap((failure) => failure.reports);
  if (reports.length > 0) throw new Failure(STATUS.badInput, reports);
  return devices;
}

function readReport(file: string): ReturnType<typeof fromReport> {
  const text = decodeText(onFile("read", file, () => readFileSync(file)));
  try {
    return fromReport(text);
  } catch (error) {
    throw badInput(`${file}: ${(error as Error).message}`);
  }
}

function predict(entry: Entry, properties: GPUSubgroupProperties | null): Verdict {
  if (!properties) return entry.requires.subgroups ? "unknown" : "none";
  const lowering = subgroupLowering(entry, properties, false);
  const needsControl = lowering !== subgroupLowering(entry, properties, true);
  return needsControl ? "native with size control" : lowering;
}

const BACKENDS = [
  { api: "webgpu", name: "This machine's GPU" },
  { api: "cpu", name: "This machine's CPU" },
] as const;

/** Opens each backend and really makes the kernels. `warn` is told of what is refused, and why. */
export async function surveyMachine(
  entries: readonly Entry[],
  warn: (message: string) => void,
): Promise<SurveyedDevice[]> {
  const devices: SurveyedDevice[] = [];
  for (const { api, name } of BACKENDS) {
    const device = await createDevice({ backend: api }).catch(({ message }) => warn(message));
    if (!device) continue;
    const verdicts = entries.map(async (entry) => [entry.name, await build(device, entry, warn)]);
    const built = Object.fromEntries(await Promise.all(verdicts));
    devices.push({ name, api, properties: device.subgroups, entries: built });
    device.destroy();
  }
  return devices;
}

function build(device: Device, entry: Entry, warn: (message: string) => void): Promise<Verdict> {
  // No override affects the lowering, so any value serves for one that has no default.
  const overrides = Object.fromEntries(entry.overrides.map((it) => [it.name, it.default ?? 1]));
  return device.kernel(entry, { overrides, fallback: "error" }).then(
    (kernel) => kernel.subgroups,
    ({ message }) => {
      warn(message);
      return "refused";
    },
  );
}
