import { join } from "node:path";
import { compile } from "@lanewise/compiler";
import type { Device, Entry } from "@lanewise/runtime";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  compileSample,
  differences,
  findSamples,
  isGraphical,
  openPage,
  performGraphics,
  type OpenPage,
  type Results,
  type Run,
} from "../src/index.ts";
import { graphics, probeOf } from "./builtins/graphics.ts";
import { GRAPHICS_BACKENDS } from "./graphics-backends.ts";

const TARGETS = ["wgsl", "glsl", "wasm", "reference"] as const;

const samples = (await findSamples(join(import.meta.dirname, "../samples")))
  .filter(({ runs }) => runs.some(isGraphical))
  .map((sample) => ({ ...sample, ...compileSample(sample, TARGETS) }));

const probes = Object.entries(graphics).map(([name, answers]) => {
  const { source, run } = probeOf(answers);
  return { name, run, ...compile(source, { targets: TARGETS }) };
});

describe.each(GRAPHICS_BACKENDS)("$name", ({ open, rasterises }) => {
  const logs: string[] = [];
  let device: Device;
  beforeAll(async () => {
    device = await open({ log: (line) => logs.push(line.replace(/^.*?\.shade:/, "")) });
  });
  afterAll(() => device?.destroy());

  async function expectRun(entries: (typeof probes)[number]["entries"], run: Run): Promise<void> {
    logs.length = 0;
    const outcome = performGraphics(device, entries, run);
    const refusal = run.vertex && !rasterises ? "vertex" : run.refusal;
    if (refusal) return expectRefusal(outcome, refusal);
    expectAnswer(await outcome, run);
    expect(logs.toSorted()).toEqual((run.logs ?? []).toSorted());
  }

  test.for(samples)("$title ($name)", async ({ entries, runs }) => {
    for (const run of runs) await expectRun(entries, run);
  });

  test.for(probes)("Rule 12.5, Rule 12.3: $name", async ({ diagnostics, entries, run }) => {
    expect(diagnostics).toEqual([]);
    await expectRun(entries, run);
  });
});

describe("webgl2", () => {
  let browser: OpenPage;
  beforeAll(async () => {
    browser = await openPage({
      code: 'export * from "./graphics/page.ts";',
      resolveDir: import.meta.dirname,
    });
    await browser.call("open", { backend: "webgl2", threads: 1 });
  });
  afterAll(() => browser?.close());

  async function expectRun(entries: Readonly<Record<string, Entry>>, run: Run): Promise<void> {
    const sent = Object.entries(entries).map(([name, { code, ...entry }]) => [
      name,
      { ...entry, code: { glsl: code.glsl, wasm: code.wasm } },
    ]);
    const given = { ...run, expect: typeof run.expect === "function" ? {} : run.expect };
    const outcome = browser.call<Results>("perform", Object.fromEntries(sent), given);
    const refusal = run.refusal ?? beyondWebGl2(entries[run.entry ?? "main"]!, run);
    if (!refusal) return expectAnswer(await outcome, run);
    await expect(outcome).rejects.toThrow(refusal);
  }

  test.for(samples)("$title ($name)", async ({ entries, runs }) => {
    for (const run of runs) await expectRun(entries, run);
  });

  test.for(probes)("Rule 12.5, Rule 12.3: $name", ({ entries, run }) => expectRun(entries, run));
});

/** What the error says, where a draw needs more than WebGL2 has. */
function beyondWebGl2({ stage, bindings, inputs, outputs }: Entry, run: Run): string | undefined {
  if (stage === "compute") return undefined;
  if (bindings.some(({ access }) => access === "read_write")) return "WebGL2";
  const isPerSample = [...inputs!.builtins, ...outputs!.builtins].some((name) =>
    name.startsWith("sample_"),
  );
  return isPerSample && run.pipeline?.samples === 4 ? "samples apart" : undefined;
}

function expectAnswer(results: Results, run: Run): void {
  const answer = typeof run.expect === "function" ? run.expect(results) : (run.expect ?? {});
  expect([...differences(results, answer, run.tolerance)].slice(0, 20)).toEqual([]);
}

async function expectRefusal(outcome: Promise<unknown>, mentions: string): Promise<void> {
  await expect(outcome).rejects.toMatchObject({
    name: "LanewiseError",
    message: expect.stringContaining(mentions),
  });
}
