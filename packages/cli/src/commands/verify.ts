import type { Entry, Report } from "@lanewise/compiler";
import type { Tolerances } from "../compare.ts";
import { STATUS, type Status } from "../failure.ts";
import { loadJob, type JobOptions } from "../job.ts";
import { printDiagnostics } from "../project.ts";
import { sweep, type Subgroups, type Sweep } from "../sweep.ts";
import { count, printJson, printMessage, printReports } from "../terminal.ts";

export interface VerifyOptions extends JobOptions, Tolerances {
  readonly json?: boolean;
}

export async function verify(file: string, options: VerifyOptions): Promise<Status> {
  const job = await loadJob(file, options, ["reference"]);
  const { project, entry } = job;
  if (!options.json) printDiagnostics(project);
  const result = await sweep(job, options, printMessage);
  const changed = [...new Set(result.differences.map(({ binding }) => binding))];
  const problems = result.findings.length + changed.length;

  if (options.json) {
    printJson({ entry: entry.name, ...result, diagnostics: project.diagnostics });
  } else {
    printReports(findingReports(result), project.sources);
    for (const binding of changed) printDifferences(binding, result);
    const verdict = problems > 0 ? `Found ${count(problems, "problem")}` : "No problems";
    printMessage(`${verdict} in ${entry.name}${coverage(entry)}.`);
  }
  return problems > 0 ? STATUS.badInput : STATUS.ok;
}

function findingReports({ runs, findings }: Sweep): Report[] {
  return findings.map(({ kind, runs: where, ...finding }) => ({
    severity: "error",
    code: kind,
    ...finding,
    ...(where.length < runs.length && { hint: `This happens ${describeRuns(where)}.` }),
  }));
}

function printDifferences(binding: string, { runs, differences }: Sweep): void {
  const own = differences.filter((difference) => difference.binding === binding);
  const message = `\`${binding}\` changes ${describeRuns(own)}.`;
  printReports([{ severity: "error", message }]);
  printMessage(`  Compared with size ${runs[0]!.subgroupSize}, lanes in order:`);
  for (const { subgroupSize, lanes, path, expected, actual, count: differing } of own) {
    const run = `size ${subgroupSize}${lanes === "shuffled" ? ", shuffled" : ""}:`;
    const more = differing > 1 ? ` (${differing} values differ)` : "";
    printMessage(`    ${run.padEnd(19)} ${path} is ${actual}, not ${expected}${more}`);
  }
  const cause = own.some(({ lanes }) => lanes === "linear")
    ? 'The device chooses the size: read it from `@builtin("subgroup_size")`'
    : 'A lane need not follow the local index: read it from `@builtin("subgroup_invocation_id")`';
  printMessage(`  = hint: ${cause}, or fix sizes and lanes with \`@subgroupSize(32)\`.`);
  if (own.some(({ scalar }) => scalar === "f32")) {
    printMessage("  = hint: If it is only rounding, raise --tolerance or --absolute-tolerance.");
  }
  printMessage("");
}

/** As in "at subgroup sizes 4, 8, and with shuffled lanes at subgroup size 16". */
function describeRuns(runs: readonly Subgroups[]): string {
  const sizesWith = (order: Subgroups["lanes"]) =>
    runs
      .filter(({ lanes }) => lanes === order)
      .map(({ subgroupSize }) => subgroupSize)
      .sort((a, b) => a - b);
  const at = (sizes: readonly number[]) =>
    `at subgroup ${sizes.length === 1 ? "size" : "sizes"} ${sizes.join(", ")}`;
  const [linear, shuffled] = [sizesWith("linear"), sizesWith("shuffled")];
  if (linear.join() === shuffled.join()) return at(linear);
  return [
    ...(linear.length > 0 ? [at(linear)] : []),
    ...(shuffled.length > 0 ? [`with shuffled lanes ${at(shuffled)}`] : []),
  ].join(", and ");
}

function coverage({ requires: { subgroups } }: Entry): string {
  if (!subgroups) return "";
  if (subgroups.size) return `, at its subgroup size of ${subgroups.size}`;
  return ", at subgroup sizes 4 to 128, with lanes in order and shuffled";
}
