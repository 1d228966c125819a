import { compile } from "@lanewise/compiler";
import { analyze, checkUniformity } from "@lanewise/core";
import type { Device, Entry } from "@lanewise/runtime";
import { emitPlainWgsl } from "@lanewise/wgsl";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { BACKENDS, tintMessages } from "../../src/index.ts";
import { flowPrograms, type FlowOptions } from "./flow-programs.ts";

const seed = Number(process.env["LANEWISE_SEED"] ?? 1);
const runs = (usual: number) => Number(process.env["LANEWISE_RUNS"] ?? usual);

/** The random kernels as fragments, in which `id` is the pixel's lane in a 2 × 2 target. */
function fragments(options: Omit<FlowOptions, "header">): fc.Arbitrary<string> {
  return flowPrograms({ ...options, header: "@fragment" }).map((source) =>
    source
      .replace('@builtin("global_invocation_id") gid: vec3u', '@builtin("position") pixel: vec4')
      .replace("gid.x", "u32(pixel.x) + 2 * u32(pixel.y)"),
  );
}

test("Rule 12.3, Rule 9.4: on random control flow, our verdict on derivatives is Tint's", async () => {
  const verdicts = new Set<boolean>();
  const calls = (value: string) => [
    `${value} += 2;`,
    `${value}++;`,
    `if (id === 3) discard;`,
    `out[0] = u32(dpdx(f32(${value})));`,
    `${value} = u32(fwidth(f32(${value})));`,
  ];
  const sources = fragments({ call: (draw, value) => calls(value)[draw(5)]!, varyingOdds: 8 });
  const agrees = fc.asyncProperty(sources, async (source) => {
    const program = analyze(source, {}).programs[0]!;
    const isAccepted = checkUniformity(program).length === 0;
    const messages = await tintMessages(emitPlainWgsl(program));
    expect(messages.join("\n")).toMatch(isAccepted ? /^$/ : /uniform/);
    verdicts.add(isAccepted);
  });
  await fc.assert(agrees, { seed, numRuns: runs(60) });
  expect(verdicts.size).toBe(2);
});

async function draw(device: Device, fragment: Entry): Promise<unknown> {
  const pipeline = await device.pipeline({ fragment });
  const out = pipeline.buffer("out", 4);
  const depth = device.texture({ width: 2, height: 2, format: "depth32float" });
  pipeline.draw({ params: { n: 3 }, out }, { depth });
  return out.read();
}

test("Rule 12.7, Rule 10.2: in random control flow, a quad's sums are the reference's", async () => {
  const names = ["reference", "webgpu", "webgpu-emulated"];
  const devices = await Promise.all(names.map((name) => BACKENDS[name]!({})));
  onTestFinished(() => devices.forEach((device) => device.destroy()));
  const calls = (value: string) => [
    `${value} += subgroupAdd(${value} + id);`,
    `${value} ^= subgroupBallot(${value} % 2 === 0).x;`,
    `${value} += subgroupBroadcastFirst(${value} + id) + u32(subgroupElect());`,
  ];
  const sources = fragments({ call: (pick, value) => calls(value)[pick(3)]!, varyingOdds: 2 });
  const agrees = fc.asyncProperty(sources, async (source) => {
    const { main } = compile(source, { targets: ["wgsl", "reference"] }).entries;
    const [expected, ...others] = await Promise.all(devices.map((device) => draw(device, main!)));
    expect(others).toEqual([expected, expected]);
  });
  await fc.assert(agrees, { seed, numRuns: runs(5) });
});
