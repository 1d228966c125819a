import { join } from "node:path";
import { compile } from "@lanewise/compiler";
import type { Device } from "@lanewise/runtime";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  compileSample,
  differences,
  findSamples,
  isGraphical,
  performGraphics,
  type Run,
} from "../src/index.ts";
import { graphics, probeOf } from "./builtins/graphics.ts";
import { GRAPHICS_BACKENDS } from "./graphics-backends.ts";

const TARGETS = ["wgsl", "wasm", "reference"] as const;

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
    const results = await outcome;
    const answer = typeof run.expect === "function" ? run.expect(results) : (run.expect ?? {});
    expect([...differences(results, answer, run.tolerance)].slice(0, 20)).toEqual([]);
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

async function expectRefusal(outcome: Promise<unknown>, mentions: string): Promise<void> {
  await expect(outcome).rejects.toMatchObject({
    name: "LanewiseError",
    message: expect.stringContaining(mentions),
  });
}
