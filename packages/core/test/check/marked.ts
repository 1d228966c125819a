import { expect } from "vitest";
import { analyze, registry, validate, type DiagnosticName } from "../../src/index.ts";

/** A file with one entry around `statements`, after `declarations`. */
export function kernel(statements: string, declarations = ""): string {
  return `
    declare const xs: storage<array<f32>>;
    declare const ns: storage<array<u32>>;
    declare const out: storage<array<f32>, "read_write">;
    ${declarations}
    @compute export function main(@builtin("global_invocation_id") gid: vec3u) { ${statements} }`;
}

/** Analyses a source, whose imports are among `files`. */
export function analyzeWith(source: string, files: Record<string, string> = {}) {
  const resolve = (fileName: string) => {
    const text = fileName === "main" ? source : files[fileName];
    return text === undefined ? undefined : { fileName, source: text };
  };
  return analyze(source, { fileName: "main", resolve });
}

/** A diagnostic, a source with «» around where it belongs, and some words of its text. */
export type Refusal = readonly [name: DiagnosticName, source: string, mentions?: string];

export function titled(refusals: readonly Refusal[]) {
  return refusals.map((refusal) => {
    const [name, source] = refusal;
    const title = `Rule ${registry[name].rule}: ${name} at ${/«(.*)»/s.exec(source)?.[1]}`;
    return [title, refusal] as const;
  });
}

/** The source must give that one diagnostic, over exactly the marked text. */
export function expectRefusal(
  [name, source, mentions = ""]: Refusal,
  files?: Record<string, string>,
): void {
  const { problems } = analyzeWith(source.replaceAll(/[«»]/g, ""), files);
  const found = problems.map(({ name, span: { file, start, end } }) => ({
    name,
    at: `${file.text.slice(0, start)}«${file.text.slice(start, end)}»${file.text.slice(end)}`,
  }));
  expect(found).toEqual([{ name, at: source }]);
  const { message, hint, notes = [] } = problems[0]!;
  expect([message, hint, ...notes.map((note) => note.message)].join(" ")).toContain(mentions);
}

/** The source must compile to sound IR. */
export function expectAccepted(source: string, files?: Record<string, string>) {
  const { problems, programs } = analyzeWith(source, files);
  expect(problems.map(({ message }) => message)).toEqual([]);
  expect(programs.map(validate)).toEqual([[]]);
  return programs[0]!;
}
