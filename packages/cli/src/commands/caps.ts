import type { Entry } from "@lanewise/compiler";
import { summarise } from "../caps/summary.ts";
import { surveyMachine, surveyReports } from "../caps/survey.ts";
import { deviceTable, summaryTable } from "../caps/tables.ts";
import { badInput, Failure, STATUS, type Remark, type Status } from "../failure.ts";
import { compileProject, findFiles } from "../project.ts";
import { printJson, printReports, printResult } from "../terminal.ts";

export interface CapsOptions {
  /** A `.shade` file whose entries are judged on each device. */
  readonly for?: string;
  readonly json?: boolean;
}

export async function caps(reports: readonly string[], options: CapsOptions): Promise<Status> {
  const entries = options.for === undefined ? [] : entriesOf(options.for);
  const diagnostics: Remark[] = [];
  const warn = (message: string) => void diagnostics.push({ severity: "warning", message });
  const isSurvey = reports.length > 0;
  const devices = isSurvey
    ? surveyReports(findFiles(reports, ".json"), entries)
    : await surveyMachine(entries, warn);
  const summary = isSurvey ? summarise(devices) : undefined;

  if (options.json) {
    printJson({ devices, summary, diagnostics });
  } else {
    printReports(diagnostics);
    printResult(deviceTable(devices));
    if (summary && devices.length > 1) printResult(`\n${summaryTable(summary)}`);
  }
  return STATUS.ok;
}

function entriesOf(file: string): Entry[] {
  const { files, diagnostics, sources, hasErrors } = compileProject([file]);
  if (hasErrors) throw new Failure(STATUS.badInput, diagnostics, sources);
  const entries = Object.values(files[0]!.entries);
  if (entries.length > 0) return entries;
  throw badInput(`${file} has no entry.`, "Export a function under `@compute`.");
}
