import { join } from "node:path";
import type { Entry } from "@lanewise/format";
import type { ReferenceDevice } from "@lanewise/reference";
import type { Device, DispatchSize } from "@lanewise/runtime";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  BACKENDS,
  compileSample,
  differences,
  findSamples,
  isDispatched,
  isGraphical,
  REFERENCE_WIDTHS,
  tintMessages,
  type Run,
  type Sample,
} from "../src/index.ts";

const TARGETS = ["wgsl", "glsl", "wasm", "reference"] as const;

const samples = await findSamples(join(import.meta.dirname, "../samples"));

const compiled = new Map<Sample, ReturnType<typeof compileSample>>();

function compileOnce(sample: Sample) {
  if (!compiled.has(sample)) compiled.set(sample, compileSample(sample, TARGETS));
  return compiled.get(sample)!;
}

function entryOf(sample: Sample, run: Run): Entry {
  const { entries, diagnostics } = compileOnce(sample);
  const entry = entries[run.entry ?? "main"];
  if (!entry) throw new Error(`There is no such entry. ${diagnostics[0]?.message ?? ""}`);
  return entry;
}

function expectDiagnostics(sample: Sample): void {
  const { diagnostics, entries } = compileOnce(sample);
  const said = diagnostics.map(({ line, severity, code, message, hint = "" }) => ({
    line,
    severity,
    code,
    text: `${message} ${hint}`,
  }));
  expect(said.toSorted((a, b) => a.line - b.line)).toMatchObject(
    sample.diagnostics.map(({ line, severity, code, mentions }) => ({
      line,
      severity,
      ...(code && { code }),
      text: expect.stringContaining(mentions),
    })),
  );
  expect(Object.keys(entries).length > 0).toBe(sample.runs.length > 0);
}

function expectReflection(entry: Entry, { workgroupSize, slots }: Run): void {
  const written = /@workgroup_size\(([^)]*)\)/.exec(entry.wgsl ?? "")?.[1]?.split(",") ?? [];
  expect([...written.map(Number), 1, 1, 1].slice(0, 3)).toEqual(entry.workgroupSize);
  expect({
    workgroupSize: entry.workgroupSize,
    slots: Object.fromEntries(entry.bindings.map((it) => [it.name, [it.group, it.binding]])),
  }).toMatchObject({ ...(workgroupSize && { workgroupSize }), ...(slots && { slots }) });
}

async function expectRefusal(outcome: Promise<unknown>, mentions: string): Promise<void> {
  await expect(outcome).rejects.toMatchObject({
    name: "LanewiseError",
    message: expect.stringContaining(mentions),
  });
}

describe("compiler", () => {
  for (const sample of samples) {
    test(`${sample.title} (${sample.name})`, async () => {
      expectDiagnostics(sample);
      for (const run of sample.runs) expectReflection(entryOf(sample, run), run);
      for (const { stage, wgsl } of Object.values(compileOnce(sample).entries)) {
        expect(stage === "helper" ? [] : await tintMessages(wgsl!)).toEqual([]);
      }
    });
  }
});

const runnable = samples.filter(({ runs }) => runs.some(isDispatched) && !runs.some(isGraphical));
const withSubgroups = runnable.filter(({ title }) => title.includes("Rule 10."));

describe.each([
  ...Object.entries(BACKENDS).map(([name, open]) => [name, open, runnable] as const),
  ...Object.entries(REFERENCE_WIDTHS).map(([name, open]) => [name, open, withSubgroups] as const),
])("%s", (_, open, chosen) => {
  const logs: string[] = [];
  let device: Device & Partial<ReferenceDevice>;

  beforeAll(async () => {
    device = await open({ log: (line) => logs.push(line.replace(/^.*?\.shade:/, "")) });
  });
  afterAll(() => device?.destroy());

  async function expectRun(entry: Entry, run: Run): Promise<void> {
    const { overrides = {}, bindings = {}, threads, workgroups, refusal } = run;
    const size = (threads === undefined ? { workgroups } : { threads }) as DispatchSize;
    const kernel = await device.kernel(entry, { overrides, fallback: "error" });
    if (refusal) return expectRefusal(kernel.run(bindings, size), refusal);

    logs.length = 0;
    device.findings?.splice(0);
    const results = await kernel.run(bindings, size);
    const answer = typeof run.expect === "function" ? run.expect(results) : (run.expect ?? {});
    expect([...differences(results, answer, run.tolerance)].slice(0, 20)).toEqual([]);
    expect(logs.toSorted()).toEqual((run.logs ?? []).toSorted());
    const findings = device.findings?.map(({ kind }) => kind);
    expect(new Set(findings ?? run.findings)).toEqual(new Set(run.findings));
  }

  for (const sample of chosen) {
    test(`${sample.title} (${sample.name})`, async () => {
      for (const run of sample.runs.filter(isDispatched)) {
        await expectRun(entryOf(sample, run), run);
      }
    });
  }
});
