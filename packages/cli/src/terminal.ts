/** Results go to stdout, and messages to stderr. */
import { diagnosticFormatter, printable, type Report } from "@lanewise/compiler";
import type { Remark, Sources } from "./failure.ts";

export function printResult(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  printResult(toJson(value));
}

/** One line. It may quote the user's files, so it carries nothing that a terminal acts on. */
export function printMessage(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

export function printReports(reports: readonly (Report | Remark)[], sources?: Sources): void {
  const color = process.stderr.isTTY === true && process.stderr.hasColors();
  const format = diagnosticFormatter((fileName) => sources?.get(fileName), { color });
  for (const report of reports) {
    if ("fileName" in report) {
      process.stderr.write(`${format(report)}\n\n`);
    } else {
      printMessage(`${report.severity}: ${report.message}`);
      if (report.hint) printMessage(`  = hint: ${report.hint}`);
    }
  }
}

/** As in "1 file" and "2 files". */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/**
 * JSON with each list of numbers on one line. Unlike `JSON.stringify`, it takes typed arrays for
 * lists and loses nothing: -0 keeps its sign, and NaN and the infinities are strings, not `null`.
 */
export function toJson(value: unknown, indent = ""): string {
  if (typeof value === "number") return numberToJson(value);
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const lines = (items: string[]) => `\n${inner}${items.join(`,\n${inner}`)}\n${indent}`;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const list = value as ArrayLike<unknown>;
    const items = Array.from(list, (item) => toJson(item, inner));
    return `[${typeof list[0] === "object" ? lines(items) : items.join(", ")}]`;
  }
  const fields = Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .map(([key, field]) => `${JSON.stringify(key)}: ${toJson(field, inner)}`);
  return `{${fields.length > 0 ? lines(fields) : ""}}`;
}

function numberToJson(value: number): string {
  if (!Number.isFinite(value)) return `"${value}"`;
  return Object.is(value, -0) ? "-0" : String(value);
}
