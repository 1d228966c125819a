import { join } from "node:path";
import type { Compiled } from "@lanewise/compiler";
import { formatDiagnostic, validate, type ir } from "@lanewise/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compileSample, findSamples, type Sample } from "../src/index.ts";
import { edits, mutate } from "./mutants.ts";

const samples = await findSamples(join(import.meta.dirname, "../samples"));

/** For a longer search: `LANEWISE_MUTANTS=50000 pnpm vitest run mutants --testTimeout 0`. */
const numRuns = Number(process.env["LANEWISE_MUTANTS"] ?? 1000);

function expectSound({ source, fileName }: Sample, { diagnostics, entries }: Compiled): void {
  const lines = source.split("\n");
  for (const diagnostic of diagnostics.filter((each) => each.fileName === fileName)) {
    expect(diagnostic.column - 1).toBeLessThanOrEqual(lines[diagnostic.line - 1]!.length);
    expect(formatDiagnostic(diagnostic, () => source)).not.toContain("[object");
  }

  const failed = diagnostics.some(({ severity }) => severity === "error");
  const names = Object.keys(entries);
  expect(failed ? names : []).toEqual([]);
  // An entry that was written is never dropped in silence.
  const written = source.matchAll(/^@compute.*\n(?:@.*\n)*export function (\w+)\(/gm);
  const missing = [...written].map(([, name]) => name!).filter((name) => !names.includes(name));
  expect(failed || source.includes("/*") ? [] : missing).toEqual([]);
  for (const { code } of Object.values(entries)) {
    expect(validate((code.reference as { program: ir.Program }).program)).toEqual([]);
  }
}

test("Rule 1.6: a mutated or truncated sample gives diagnostics or sound entries, and never throws", () => {
  const mutants = fc
    .tuple(fc.noBias(fc.nat(samples.length - 1)), edits)
    .map(([position, changes]) => {
      const sample = samples[position]!;
      return { ...sample, runs: [], source: changes.reduce(mutate, sample.source) };
    });
  const holds = fc.property(mutants, (mutant) => {
    expectSound(mutant, compileSample(mutant, ["wgsl", "glsl", "wasm", "reference"]));
  });
  fc.assert(holds, { seed: 1, numRuns });
});

const SPELLINGS: Record<string, (source: string) => string> = {
  "a byte order mark and CRLF": (source) => `\uFEFF${source.replaceAll("\n", "\r\n")}`,
  "CR and tabs": (source) => source.replaceAll("\n", "\r").replaceAll(/(?<=\r *) /g, "\t"),
  "non-ASCII comments and spaces": (source) =>
    source.replaceAll(";\n", "; // größer 😀\n").replaceAll(" = ", "\u00A0=\u3000"),
};

/** A message may quote the source, and so its spaces. */
function outcome(sample: Sample) {
  const { diagnostics, entries } = compileSample(sample, ["wgsl"]);
  return {
    diagnostics: diagnostics.map(({ code, line, column }) => `${code} at ${line}:${column}`),
    wgsl: Object.values(entries).map(({ wgsl }) => wgsl),
  };
}

test.for(samples.filter((_, position) => position % 4 === 0))(
  "Rule 1.2: $name compiles alike, however it is saved",
  (sample) => {
    const expected = outcome(sample);
    for (const [spelling, respell] of Object.entries(SPELLINGS)) {
      expect(outcome({ ...sample, source: respell(sample.source) }), spelling).toEqual(expected);
    }
  },
);
