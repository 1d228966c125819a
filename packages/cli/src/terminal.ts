/** Results go to stdout, and messages to stderr. */
import { diagnosticFormatter, printable, type Report } from "@lanewise/compiler";
import type { Remark, Sources } from "./failure.ts";
import { jsonPieces } from "./to-json.ts";

export function printResult(text: string): void {
  process.stdout.write(`${text}\n`);
}

const WRITE_LENGTH = 65_536;

export function printJson(value: unknown): void {
  let pending = "";
  for (const piece of jsonPieces(value)) {
    pending += piece;
    if (pending.length < WRITE_LENGTH) continue;
    process.stdout.write(pending);
    pending = "";
  }
  printResult(pending);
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
