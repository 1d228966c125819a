/** The survey and its summary, as text. */
import {
  GPUSubgroupFeatureFlags,
  supports,
  type GPUSubgroupProperties,
} from "@lanewise/capabilities";
import { printable } from "@lanewise/compiler";
import { count } from "../terminal.ts";
import { isEnoughForWebGPU, operationsOf, STAGES, type Summary } from "./summary.ts";
import type { Api, SurveyedDevice, Verdict } from "./survey.ts";

const API_NAMES: Readonly<Record<Api, string>> = {
  webgpu: "WebGPU",
  cpu: "WebAssembly",
  vulkan: "Vulkan",
  d3d12: "D3D12",
};

const WITHHELD_NOTE =
  "* Its driver has what the entry needs, but WebGPU offers subgroups only where every operation\n" +
  "  works in fragment and compute code, at sizes 4 to 128. Through WebGPU, the entry is emulated.";

export function deviceTable(devices: readonly SurveyedDevice[]): string {
  const entryNames = Object.keys(devices[0]?.entries ?? {});
  const rows = devices.map((device) => [
    printable(device.name),
    API_NAMES[device.api],
    ...propertyCells(device.properties),
    ...Object.values(device.entries).map((verdict) => verdictCell(verdict, device)),
  ]);
  const text = aligned([
    ["Device", "API", "Sizes", "Stages", "Operations", ...entryNames],
    ...rows,
  ]);
  const needsNote = devices.some((device) =>
    Object.values(device.entries).some((verdict) => isWithheld(verdict, device)),
  );
  return needsNote ? `${text}\n\n${WITHHELD_NOTE}` : text;
}

function propertyCells(properties: GPUSubgroupProperties | null): string[] {
  if (!properties) return ["?", "?", "not reported"];
  if (properties.supportedOperations === 0) return ["-", "-", "none"];
  const least = properties.subgroupSizeInclusiveMinimum;
  const most = properties.subgroupSizeInclusiveMaximum;
  return [
    least === most ? `${least}` : `${least}-${most}`,
    subset(
      STAGES.filter((stage) => supports(properties, stage, 0)),
      STAGES,
    ),
    subset(operationsOf(properties), Object.keys(GPUSubgroupFeatureFlags)),
  ];
}

/** Lists whichever is shorter: what is there, or what is missing. */
function subset(present: readonly string[], all: readonly string[]): string {
  const missing = all.filter((name) => !present.includes(name));
  if (missing.length === 0) return "all";
  return missing.length + 1 < present.length ? `all but ${missing.join(", ")}` : present.join(", ");
}

function isWithheld(verdict: Verdict, { report, properties }: SurveyedDevice): boolean {
  return report !== undefined && verdict.startsWith("native") && !isEnoughForWebGPU(properties!);
}

function verdictCell(verdict: Verdict, device: SurveyedDevice): string {
  if (verdict === "none") return "uses no subgroups";
  return isWithheld(verdict, device) ? `${verdict} *` : verdict;
}

export function summaryTable(summary: Summary): string {
  const { devices, known } = summary;
  const heading = `${count(devices, "device")}, ${known} with a report that says what works`;
  if (known === 0) return `${heading}.`;
  const labelled = (counts: Summary["sizes"], label: (key: string) => string) =>
    Object.entries(counts).map(([key, amount]) => [label(key), amount] as const);
  const rows = [
    ["any subgroup operation", summary.withSubgroups] as const,
    ["all that WebGPU needs", summary.enoughForWebGPU] as const,
    ...labelled(summary.stages, (stage) => `in ${stage} code`),
    ...labelled(summary.operations, (name) => name),
    ...labelled(summary.sizes, (size) => `size ${size}`).filter(([, amount]) => amount > 0),
    ...labelled(summary.native, (name) => `all that ${name} needs`),
  ].map(([label, amount]) => [
    `  ${label}`,
    `${amount}`.padStart(`${known}`.length),
    `${Math.round((100 * amount) / known)}%`.padStart(4),
  ]);
  return `${heading}:\n${aligned(rows)}`;
}

function aligned(rows: readonly (readonly string[])[]): string {
  const widths = rows[0]!.map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]!.length), 0),
  );
  const lines = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column]!)));
  return lines.map((cells) => cells.join("  ").trimEnd()).join("\n");
}
