import { compile } from "@lanewise/compiler";
import type { Device } from "@lanewise/runtime";
import { afterAll, beforeAll, expect, test } from "vitest";
import { BACKENDS, describeFailure, generateProgram, runCampaign, sourceOf } from "../src/index.ts";
import type { Devices, Failure } from "../src/index.ts";

const devices: Record<string, Device> = {};
beforeAll(async () => {
  for (const name of ["cpu", "webgpu", "webgpu-emulated"]) {
    devices[name] = await BACKENDS[name]!({});
  }
});
afterAll(() => Object.values(devices).forEach((device) => device.destroy()));

async function campaign(seed: number, count: number, on: Devices) {
  const failures: Failure[] = [];
  const onFailure = (failure: Failure) => failures.push(failure);
  return { ...(await runCampaign({ seed, count, devices: on, onFailure })), failures };
}

test("Rule 5.1, Rule 9.4, Rule 10.2: random programs give one answer on every backend", async () => {
  const { failures, javascript, subgroups } = await campaign(1, 30, devices);
  expect(failures.map(describeFailure)).toEqual([]);
  expect(Math.min(javascript, subgroups)).toBeGreaterThan(4);
});

test("Rule 5.1, Rule 9.4: more of them, without the cost of building pipelines", async () => {
  const { failures, agreed } = await campaign(31, 100, { cpu: devices.cpu! });
  expect(failures.map(describeFailure)).toEqual([]);
  expect(agreed).toBeGreaterThan(90);
});

test("Rule 11.1: and on WebGL2, where those outside the tier fall back to the CPU", async () => {
  const seeds = Array.from({ length: 40 }, (_, position) => 1 + position);
  const portable = seeds.filter((seed) => generateProgram(seed).features.has("portable"));
  const webgl2 = await BACKENDS.webgl2!({});
  const { failures } = await campaign(1, seeds.length, { webgl2 }).finally(webgl2.destroy);
  expect(failures.map(describeFailure)).toEqual([]);
  expect(portable.length).toBeGreaterThan(8);
});

test("a seed always gives the same program", () => {
  const [first, again, next] = [7, 7, 8].map((seed) => sourceOf(generateProgram(seed).code));
  expect(first).toBe(again);
  expect(first).not.toBe(next);
});

test("a wrong answer is caught, and shrunk to a few lines that still show it", async () => {
  // This device runs another program: the one that it is given, with one operator changed.
  const reference = await BACKENDS.reference!({});
  const faulty = {
    kernel(entry) {
      const { text } = entry.code.reference.program.entry.span.file;
      const { entries } = compile(text.replaceAll(" * ", " + "), { targets: ["reference"] });
      return reference.kernel(entries.main!);
    },
  } as Device;

  const { failures } = await campaign(1, 10, { faulty });
  const { kind, program } = failures[0]!;
  const shrunk = sourceOf(program.code);
  expect(kind).toBe("faulty");
  expect(shrunk).toContain(" * ");
  expect(shrunk.length).toBeLessThan(sourceOf(generateProgram(program.seed).code).length / 3);
});
