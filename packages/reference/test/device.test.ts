import { compile } from "@lanewise/compiler";
import { describe, expect, test } from "vitest";
import { createReferenceDevice } from "../src/index.ts";
import { entriesOf, run } from "./run.ts";

const refusal = (code: string, text: string) =>
  expect.objectContaining({ name: "LanewiseError", code, message: expect.stringContaining(text) });

describe("the device", () => {
  const source = `
    declare const xs: storage<array<i32>, "read_write">;
    const STEP: override<i32> = 1;
    const ON: override<bool> = false;
    @compute
    export function main(@builtin("global_invocation_id") gid: vec3u) {
      if (ON === true) xs[gid.x] += STEP;
    }`;

  test("has buffers, overrides and a queue like any other", async () => {
    const device = await createReferenceDevice({ subgroupSize: 8 });
    const kernel = await device.kernel(entriesOf(source).main!, {
      overrides: { STEP: -5, ON: true },
    });
    const xs = device.buffer(Int32Array.of(1, 2, 3, 4));
    kernel.dispatch({ xs }, { threads: 4 });
    kernel.dispatch({ xs: xs.subarray(1, 2) }, { threads: 2 });
    expect(await xs.read()).toEqual(Int32Array.of(-4, -8, -7, -1));
    expect([device.backend, kernel.backend, kernel.subgroups]).toEqual([
      "reference",
      "reference",
      "none",
    ]);
    expect(device.subgroups).toMatchObject({
      subgroupSizeInclusiveMaximum: 8,
      supportedOperations: 0x7f,
    });
    expect(device.findings).toEqual([]);
  });

  test("names the target that an entry lacks", async () => {
    const device = await createReferenceDevice();
    const { main } = compile(source, { targets: ["wgsl"] }).entries;
    await expect(device.kernel(main!)).rejects.toEqual(refusal("invalid-entry", '"reference"'));
  });

  test.each([{ subgroupSize: 2 }, { subgroupSize: 48 }, { lanes: "random" }])(
    "refuses %o",
    async (options) => {
      const [name] = Object.keys(options);
      await expect(createReferenceDevice(options as never)).rejects.toEqual(
        refusal("invalid-option", name!),
      );
    },
  );

  test("Rule 5.9: logs lines with their source line, and finds no fault in an overflow", async () => {
    const lines: string[] = [];
    const log = (line: string) => void lines.push(line);
    await run('\nconsole.log("at", i, vec2(0.1, xs[1]));', { workgroup: 2, log });
    expect(lines).toEqual(["a.shade:3: at 0 [0.1, 1]", "a.shade:3: at 1 [0.1, 1]"]);

    const { findings } = await run("for (let n = 0; n < 200; n++) console.log(mat4());", {
      workgroup: 32,
      log,
    });
    expect(lines.at(-1)).toContain("overflowed");
    expect(findings).toEqual([]);
  });
});

describe("device.call", () => {
  const entries = entriesOf(`
    interface Ray { origin: vec3; hits: u32 }
    declare const scale: uniform<f32>;
    export function hash(x: u32): u32 { return x * 747796405 + 2891336453; }
    export function moved(ray: Ray, by: f32): Ray { return { origin: ray.origin + by, hits: ray.hits + 1 }; }
    export function say(x: u32) { console.log(x); }
    export function isOdd(xs: array<i32, 2>) { return (xs[0] + xs[1]) % 2 !== 0; }
    export function scaled(x: f32) { return x * scale; }
    export function bounce(@inout ray: Ray, @inout way: vec2) { ray.hits++; way.y = -way.y; }
    export function grown(x: f32, by = 2) { return x * by; }
    @compute export function main() {}`);

  test("a parameter may take its type from a default", async () => {
    expect((await createReferenceDevice()).call(entries.grown!, 3, 0.5)).toBe(1.5);
  });

  test("takes and gives host values", async () => {
    const device = await createReferenceDevice();
    expect(device.call(entries.hash!, 2)).toBe((2 * 747796405 + 2891336453) % 2 ** 32);
    expect(device.call(entries.isOdd!, [-4, 1])).toBe(true);
    const ray = device.call(entries.moved!, { origin: [1, 2, 3], hits: 0 }, 0.5);
    expect(ray).toEqual({ origin: [1.5, 2.5, 3.5], hits: 1 });
  });

  test("Rule 5.9: logs, and gives nothing for a function with no result", async () => {
    const lines: string[] = [];
    const device = await createReferenceDevice({ log: (line) => lines.push(line) });
    expect(device.call(entries.say!, 5)).toBeUndefined();
    expect(lines).toEqual(["a.shade:6: 5"]);
  });

  test("Rule 6.3: changes the objects given for @inout parameters", async () => {
    const device = await createReferenceDevice();
    const [ray, way] = [{ origin: [0, 0, 0], hits: 4 }, Float32Array.of(1, 2)];
    device.call(entries.bounce!, ray, way);
    expect([ray, way]).toEqual([{ origin: [0, 0, 0], hits: 5 }, Float32Array.of(1, -2)]);
  });

  test("says what is wrong with a call", async () => {
    const device = await createReferenceDevice();
    const { hash, moved, scaled, main } = entries;
    expect(() => device.call(hash!)).toThrow(refusal("invalid-value", "hash(x)"));
    expect(() => device.call(hash!, 1.5)).toThrow(refusal("invalid-value", "x must be"));
    expect(() => device.call(moved!, { origin: [1, 2, 3] }, 1)).toThrow(
      refusal("invalid-value", "ray.hits"),
    );
    expect(() => device.call(scaled!, 1)).toThrow(refusal("invalid-binding", "scale"));
    expect(() => device.call(main!)).toThrow(refusal("invalid-entry", "device.kernel"));
    device.destroy();
    expect(() => device.call(hash!, 1)).toThrow(refusal("destroyed", "destroyed"));
  });
});
