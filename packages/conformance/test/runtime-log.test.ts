import { compile } from "@lanewise/compiler";
import { createReferenceDevice } from "@lanewise/reference";
import type { Bindings } from "@lanewise/runtime";
import { describe, expect, test } from "vitest";
import { openDevice } from "./runtime-devices.ts";

const SOURCE = `interface Hit { at: vec3; ids: array<i32, 2>; pair: [u32, bool] }
declare const out: storage<array<u32>, "read_write">;
function report(index: u32) {
  console.log("thread", index);
}
@compute([4])
export function values() {
  const hit: Hit = { at: vec3(0.1, -2.5, 1e30), ids: [-1, 2], pair: [4294967295, true] };
  console.log("100%d \\"sure\\" */", hit, mat2(1, 2, 3, 4));
  console.log();
}
@compute([4])
export function odd(@builtin("global_invocation_id") id: vec3u) {
  if (id.x % 2 === 1) report(id.x);
  out[id.x] = id.x;
}`;

const { entries } = compile(SOURCE, {
  fileName: "log.shade",
  targets: ["wgsl", "glsl", "wasm", "reference"],
});

describe.each(["reference", "cpu", "webgpu"] as const)("on %s", (backend) => {
  async function logged(name: string, bindings: Bindings, threads: number) {
    const lines: string[] = [];
    const log = (line: string) => void lines.push(line);
    const device = await (backend === "reference"
      ? createReferenceDevice({ log })
      : openDevice(backend, { log }));
    const kernel = await device.kernel(entries[name]!);
    const results = await kernel.run(bindings, { threads });
    const ran = lines.splice(0);
    kernel.dispatch(bindings, { threads });
    await device.finish();
    device.destroy();
    expect(lines).toHaveLength(ran.length);
    return { lines: ran, results };
  }

  test("Rule 5.9: every kind of value prints, after its file and line", async () => {
    expect((await logged("values", {}, 1)).lines).toEqual([
      'log.shade:9: 100%d "sure" */ { at: [0.1, -2.5, 1e+30], ids: [-1, 2], pair: [4294967295, true] } [1, 2, 3, 4]',
      "log.shade:10: ",
    ]);
  });

  test("Rule 5.9: only the invocations that reach a log print, and the results show no trace", async () => {
    const { lines, results } = await logged("odd", { out: 6 }, 6);
    expect(lines.toSorted()).toEqual([1, 3, 5].map((index) => `log.shade:4: thread ${index}`));
    expect(results).toEqual({ out: Uint32Array.of(0, 1, 2, 3, 4, 5) });
  });

  test("Rule 5.9: a full log says how many lines it dropped", async () => {
    const { lines } = await logged("odd", { out: 1 }, 17_000);
    expect(lines.pop()).toContain("308 more");
    expect(new Set(lines).size).toBe(8192);
    expect(lines.filter((line) => !/^log\.shade:4: thread \d*[13579]$/.test(line))).toEqual([]);
  });
});

test("Rule 5.9: the reflection and the plain WGSL know nothing of logging", () => {
  const { bindings, wgsl } = entries["odd"]!;
  expect(bindings.map(({ name }) => name)).toEqual(["out"]);
  expect(wgsl).not.toContain("atomic");
});
