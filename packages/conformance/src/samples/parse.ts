/** Reads what a sample says of itself: its leading comment, and the comments that end its lines. */
import { parse } from "yaml";
import type { ExpectedDiagnostic, Run, Sample } from "./sample.ts";

const HEADER = /^\/\* (Rule \d+\.\d+(?:, Rule \d+\.\d+)*: [^\n]*?)(?: |\n(.*?))\*\//s;
const ANSWER = /^\s*(\w+)\[(\d+)\] = .*\/\/ => (.*)$/;
const DIAGNOSTIC = /\/\/ (error|warning)(?: ([A-Z]{2}\d{4}))?(?:: (.*))?$/;

const RUN_KEYS: Readonly<Record<keyof Run, true>> = {
  entry: true,
  workgroupSize: true,
  slots: true,
  threads: true,
  workgroups: true,
  overrides: true,
  bindings: true,
  textures: true,
  samplers: true,
  target: true,
  vertex: true,
  pipeline: true,
  draw: true,
  expect: true,
  tolerance: true,
  logs: true,
  findings: true,
  refusal: true,
};

/** `computed` are the runs of the sample's `.runs.ts` file, if it has one. */
export function parseSample(
  source: string,
  computed?: readonly Run[],
): Pick<Sample, "title" | "diagnostics" | "runs"> {
  const [, title, yaml = ""] = HEADER.exec(source) ?? [];
  if (!title) throw new Error('A sample opens with a comment such as "/* Rule 5.1: a title".');
  const { runs: listed, ...shared } = (parse(yaml) ?? {}) as Run & { runs?: readonly Run[] };
  const lines = source.split("\n");
  const diagnostics = lines.flatMap(expectedDiagnostic);
  if (diagnostics.some(({ severity }) => severity === "error")) {
    return { title, diagnostics, runs: [] };
  }
  const answers = inlineAnswers(lines);
  const runs = (computed ?? listed ?? [{}]).map((run) =>
    checked(withAnswers({ ...shared, ...run }, answers)),
  );
  return { title, diagnostics, runs };
}

function expectedDiagnostic(text: string, index: number): ExpectedDiagnostic[] {
  const [, severity, code, mentions = ""] = DIAGNOSTIC.exec(text) ?? [];
  return severity ? [{ line: index + 1, severity, code, mentions }] : [];
}

/** The arrays that lines such as `out[0] = 7 % 4; // => 3` spell out. */
function inlineAnswers(lines: readonly string[]): Record<string, unknown[]> {
  const answers: Record<string, unknown[]> = Object.create(null);
  for (const line of lines.filter((text) => text.includes("// =>"))) {
    const [, name = "", index, value = ""] = ANSWER.exec(line) ?? [];
    const list = (answers[name] ??= []);
    if (Number(index) !== list.length) {
      throw new Error(`An answer ends a line that assigns the next element of an array: ${line}`);
    }
    list.push(parse(value));
  }
  return answers;
}

function withAnswers(run: Run, answers: Readonly<Record<string, unknown[]>>): Run {
  const lengths = Object.entries(answers).map(([name, list]) => [name, list.length]);
  if (lengths.length === 0) return run;
  return {
    ...(run.workgroups === undefined && { threads: 1 }),
    ...run,
    bindings: { ...Object.fromEntries(lengths), ...run.bindings },
    expect: { ...answers, ...run.expect },
  };
}

/** A misspelt key or a forgotten size must not leave a test that checks nothing. */
function checked(run: Run): Run {
  const unknown = Object.keys(run).find((key) => !Object.hasOwn(RUN_KEYS, key));
  if (unknown) throw new Error(`"${unknown}" is not a key of a run.`);
  const hasOutcome = Boolean(run.expect ?? run.logs ?? run.refusal);
  if (isDispatched(run) || run.target ? !hasOutcome : hasOutcome || !run.workgroupSize) {
    throw new Error("A run needs a size and an outcome, or else a workgroupSize alone.");
  }
  return run;
}

export function isDispatched(run: Run): boolean {
  return run.threads !== undefined || run.workgroups !== undefined;
}
