import { compile } from "@lanewise/compiler";
import { builtins } from "@lanewise/core";
import type { Bindings, Device } from "@lanewise/runtime";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { BACKENDS } from "../src/index.ts";
import { bits } from "./builtins/bits.ts";
import { floats } from "./builtins/floats.ts";
import { geometry } from "./builtins/geometry.ts";
import { graphics } from "./builtins/graphics.ts";
import { kernelFor } from "./builtins/kernel.ts";
import { subgroups } from "./builtins/subgroups.ts";
import { atomicKernel, atomics, barriers } from "./builtins/synchronisation.ts";

const families = { floats, bits, geometry, subgroups };

test("Rule 5.7: no built-in lacks its answers", () => {
  const tested = [...Object.values(families), atomics, barriers, graphics].flatMap(Object.keys);
  expect(tested.toSorted()).toEqual(Object.keys(builtins).toSorted());
});

function entryOf(source: string) {
  const { diagnostics, entries } = compile(source, {
    targets: ["wgsl", "glsl", "wasm", "reference"],
  });
  expect(diagnostics).toEqual([]);
  return entries.main!;
}

const kernels = Object.entries(families).map(([family, expectations]) => {
  const kernel = kernelFor(expectations);
  return { family, ...kernel, entry: entryOf(kernel.source) };
});

describe.each(Object.keys(BACKENDS))("on %s", (backend) => {
  let device: Device;
  beforeAll(async () => {
    device = await BACKENDS[backend]!({});
  });
  afterAll(() => device.destroy());

  async function run(source: string, bindings: Bindings, threads: number) {
    const kernel = await device.kernel(entryOf(source));
    return kernel.run(bindings, { threads });
  }

  // Emulation changes only the code of subgroup functions.
  const distinct = kernels.filter(
    ({ family }) => family === "subgroups" || !backend.endsWith("emulated"),
  );
  test.each(distinct)("Rule 4.8, Rule 5.7: $family at edge values", async (family) => {
    const kernel = await device.kernel(family.entry);
    const { results } = await kernel.run(family.bindings, { threads: family.threads });
    expect(family.mistakesIn(results as Uint32Array[])).toEqual([]);
  });

  test.each(["i32", "u32"] as const)("Rule 9.3: atomics on %s at edge values", async (scalar) => {
    const { source, bindings, threads, answers } = atomicKernel(scalar);
    const { cells, olds } = await run(source, bindings, threads);
    expect({ cells: [...(cells as Int32Array)], olds: [...(olds as Int32Array)] }).toEqual(answers);
  });

  test.each(Object.entries(barriers))("Rule 9.1: %s", async (_, { body, answer }) => {
    const source = `
      declare const out: storage<array<u32>, "read_write">;
      let tile: workgroup<array<u32, 64>>;
      @compute([64])
      export function main(@builtin("local_invocation_index") i: u32) { ${body} }`;
    const { out } = await run(source, { out: 64 }, 64);
    expect(out).toEqual(Uint32Array.from({ length: 64 }, (_, i) => answer(i)));
  });
});
