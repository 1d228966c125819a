/**
 * The CPU and the reference share their sampling, formats and blending, so neither can vouch for the
 * other. Here both meet WebGPU on arbitrary texels, places and states.
 */
import { analyze, lowerGraphics, runsInSoftware, validate } from "@lanewise/core";
import { createReferenceDevice } from "@lanewise/reference";
import type { Device, PipelineOptions, TextureDescriptor } from "@lanewise/runtime";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { BACKENDS } from "../src/index.ts";
import { graphics, probeOf } from "./builtins/graphics.ts";
import { basics, entriesOf, texelsOf } from "./graphics/scenes.ts";
import { expectError } from "./runtime-devices.ts";

const devices: Record<string, Device> = {};
beforeAll(async () => {
  for (const name of ["webgpu", "cpu", "reference"]) devices[name] = await BACKENDS[name]!({});
});
afterAll(() => Object.values(devices).forEach((device) => device.destroy()));

/** The same numbers every time, from `low` up to `high`. */
function noise(count: number, low: number, high: number): number[] {
  let state = count;
  return Array.from({ length: count }, () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + (high - low) * (state / 2 ** 32);
  });
}

async function expectAsWebGpu(play: (device: Device) => Promise<number[]>, tolerance: number) {
  const expected = await play(devices["webgpu"]!);
  expect(new Set(expected).size).toBeGreaterThan(1);
  for (const name of ["cpu", "reference"]) {
    const actual = await play(devices[name]!);
    const near = actual.map((value, at) =>
      Math.abs(value - expected[at]!) <= tolerance ? expected[at] : value,
    );
    expect(near, `on ${name}`).toEqual(expected);
  }
}

function noisyTexture(device: Device, descriptor: TextureDescriptor) {
  const texture = device.texture(descriptor);
  for (let mip = 0; mip < texture.mips; mip++) {
    const view = texture.view({ mip });
    view.write(Uint8Array.from(noise(4 * view.width * view.height * view.layers, 0, 256)));
  }
  return texture;
}

const SMOOTH = { magFilter: "linear", minFilter: "linear", mipmapFilter: "linear" } as const;

describe("Rule 12.5: sampling agrees with WebGPU", () => {
  const FLAT = { width: 7, height: 5, mips: true };
  const SHAPES = {
    texture_2d: [FLAT, "p.xy"],
    texture_2d_array: [{ ...FLAT, layers: 3, format: "rgba8unorm-srgb" }, "p.xy, i32(2 * p.z)"],
    texture_3d: [{ ...FLAT, layers: 4, dimension: "3d", format: "bgra8unorm" }, "p.xyz"],
    // SwiftShader reads zero across a cube's seams, so those have a test of their own.
    texture_cube: [{ width: 16, height: 16, mips: 3, dimension: "cube" }, "awayFromSeams(p.xyz)"],
  } as const;
  const SAMPLERS: readonly GPUSamplerDescriptor[] = [
    { addressModeU: "repeat", addressModeV: "mirror-repeat" },
    { ...SMOOTH, addressModeV: "repeat", addressModeW: "mirror-repeat" },
    { ...SMOOTH, addressModeU: "mirror-repeat", addressModeW: "repeat", lodMinClamp: 0.5 },
    { minFilter: "linear", lodMaxClamp: 1 },
  ];

  test.for(Object.entries(SHAPES))("%s", async ([type, [descriptor, place]]) => {
    const { main } = entriesOf(`
      declare const image: ${type}<f32>;
      declare const filter: sampler;
      declare const points: storage<array<vec4>>;
      declare const out: storage<array<vec4>, "read_write">;
      function awayFromSeams(p: vec3): vec3 {
        return select(0.7 * p, p, abs(p) == vec3(max3(abs(p.x), abs(p.y), abs(p.z))));
      }
      @compute export function main(@builtin("global_invocation_id") id: vec3u) {
        const p = points[id.x];
        out[id.x] = 255 * textureSampleLevel(image, filter, ${place}, p.w + 1);
      }`);
    const points = noise(4 * 150, -2, 2);
    await expectAsWebGpu(async (device) => {
      const [kernel, image] = [await device.kernel(main!), noisyTexture(device, descriptor)];
      const runs = SAMPLERS.map((each) => {
        const bindings = { image, filter: device.sampler(each), points, out: 150 };
        return kernel.run(bindings, { threads: 150 });
      });
      return (await Promise.all(runs)).flatMap(({ out }) => [...(out as Float32Array)]);
    }, 2);
  });

  test.for([
    ["texture_2d", "vec2(0.1, 0.2) + p.xy * p.x / 90"],
    ["texture_3d", "vec3(0.3, p.y / 40, p.x * p.x / 90)"],
    ["texture_cube", "vec3(1, 0.01 * p.y, 0.012 * p.x * p.x)"],
  ] as const)("the level that derivatives choose in a %s", async ([type, place]) => {
    const { main } = entriesOf(`
      declare const image: ${type}<f32>;
      declare const filter: sampler;
      @fragment export function main(@builtin("position") p: vec4): f32 {
        return textureSample(image, filter, ${place}).x / 0.2;
      }`);
    const dimension = type.slice("texture_".length) as "2d" | "3d" | "cube";
    const layers = { "2d": 1, "3d": 32, cube: 6 }[dimension];
    await expectAsWebGpu(async (device) => {
      const image = device.texture({
        width: 32,
        height: 32,
        layers,
        dimension,
        mips: true,
        format: "r8unorm",
      });
      for (let mip = 0; mip < image.mips; mip++) {
        const view = image.view({ mip });
        view.write(new Uint8Array(view.width * view.height * view.layers).fill(51 * mip));
      }
      const target = device.texture({ width: 8, height: 1, format: "r32float" });
      const pipeline = await device.pipeline({ fragment: main });
      pipeline.draw({ image, filter: device.sampler(SMOOTH) }, { target });
      return texelsOf(target);
    }, 0.3);
  });
});

test.for(["cpu", "reference"])(
  "Rule 12.5: on %s a cube is filtered across its seams",
  async (name) => {
    const device = devices[name]!;
    const { main } = entriesOf(`
    declare const image: texture_cube<f32>;
    declare const filter: sampler;
    declare const points: storage<array<vec3>, "read_write">;
    @compute export function main(@builtin("global_invocation_id") id: vec3u) {
      points[id.x] = textureSampleLevel(image, filter, points[id.x], 0).xyz;
    }`);
    // Each texel holds the place of its centre on the cube, so a sample gives its own place back.
    const centres = [-0.75, -0.25, 0.25, 0.75];
    const data = [0, 1, 2, 3, 4, 5].flatMap((face) =>
      centres.flatMap((t) =>
        centres.flatMap((s) => [
          ...[
            [1, -t, -s],
            [-1, -t, s],
            [s, 1, t],
            [s, -1, -t],
            [s, -t, 1],
            [-s, -t, -1],
          ][face]!,
          1,
        ]),
      ),
    );
    const image = device.texture({
      width: 4,
      height: 4,
      dimension: "cube",
      format: "rgba32float",
      data: Float32Array.from(data),
    });
    const turned = (point: number[]) =>
      [0, 1, 2].map((by) => [...point.slice(by), ...point.slice(0, by)]);
    const signs = [
      [1, 1],
      [1, -1],
      [-1, 1],
      [-1, -1],
    ] as const;
    const points = signs
      .flatMap(([a, b]) =>
        [
          [a, 0.875 * b, 0.5],
          [0.875 * a, b, 0.5],
        ].flatMap(turned),
      )
      .flat();
    const kernel = await device.kernel(main!);
    const results = await kernel.run(
      { image, filter: device.sampler(SMOOTH), points },
      { threads: 24 },
    );
    // Three quarters come from the face's last texel, and one from the next face's first.
    const blended = new Map([
      [1, 0.9375],
      [0.875, 0.8125],
      [0.5, 0.5],
    ]);
    const expected = points.map((along) => Math.sign(along) * blended.get(Math.abs(along))!);
    expect([...(results["points"] as Float32Array)]).toEqual(expected);
  },
);

describe("Rule 12.6: what a draw leaves agrees with WebGPU", () => {
  const SIZE = { width: 5, height: 3 };

  function painter(scalar: string) {
    return entriesOf(`
      declare const colors: storage<array<vec4<${scalar}>>>;
      @fragment export function main(@builtin("position") p: vec4): vec4<${scalar}> {
        if (p.x + p.y == 3) discard;
        return colors[u32(p.y) * 5 + u32(p.x)];
      }`)["main"]!;
  }

  const ENCODINGS = [
    [
      "f32",
      -0.5,
      1.5,
      "r8unorm rg8unorm rgba8unorm-srgb bgra8unorm-srgb r16float rgba16float rg32float",
    ],
    ["u32", 0, 256, "r8uint rg8uint rgba8uint rg16uint rgba16uint r32uint"],
    ["i32", -128, 128, "r8sint rgba8sint r16sint rgba16sint rg32sint"],
  ] as const;

  test.for(ENCODINGS)(
    "each format of %s, drawn and cleared",
    async ([scalar, low, high, formats]) => {
      const fragment = painter(scalar);
      const colors = noise(60, low, high).map((value) =>
        scalar === "f32" ? value : Math.floor(value),
      );
      for (const format of formats.split(" ") as GPUTextureFormat[]) {
        await expectAsWebGpu(
          async (device) => {
            const target = device.texture({ ...SIZE, format });
            (await device.pipeline({ fragment })).draw(
              { colors },
              { target, clear: colors.slice(-4) },
            );
            return texelsOf(target);
          },
          /srgb|16float/.test(format) ? 1 : 0,
        );
      }
    },
  );

  test("each blend factor and operation", async () => {
    const factors = ["src", "src-alpha", "dst", "dst-alpha"]
      .flatMap((name) => [name, `one-minus-${name}`])
      .concat("zero", "one", "src-alpha-saturated") as GPUBlendFactor[];
    const operations = ["add", "subtract", "reverse-subtract"] as const;
    const components: GPUBlendComponent[] = [
      ...factors.map((srcFactor, at) => ({
        srcFactor,
        dstFactor: factors.at(at - 3)!,
        operation: operations[at % 3]!,
      })),
      { operation: "min" },
      { operation: "max" },
    ];
    const [fragment, colors] = [painter("f32"), noise(60, -0.2, 1.2)];
    for (const [at, color] of components.entries()) {
      const blend: PipelineOptions["blend"] = { color, alpha: components.at(at - 1)! };
      await expectAsWebGpu(async (device) => {
        const target = noisyTexture(device, SIZE);
        const clear = at % 2 === 0 && [0.2, 0.4, 0.6, 0.8];
        (await device.pipeline({ fragment, blend })).draw({ colors }, { target, clear });
        return texelsOf(target);
      }, 1);
    }
  });

  test("a sample mask, with the inputs that a lone sample has", async () => {
    const { main: fragment } = entriesOf(`
      interface Outputs { color: vec2u; @builtin("sample_mask") mask: u32 }
      @fragment export function main(
        @builtin("position") p: vec4,
        @builtin("front_facing") isFront: bool,
        @builtin("sample_mask") mask: u32,
      ): Outputs {
        return { color: vec2u(mask, u32(isFront) + u32(p.z + 2 * p.w)), mask: u32(p.x) };
      }`);
    await expectAsWebGpu(async (device) => {
      const target = device.texture({ ...SIZE, format: "rg8uint" });
      (await device.pipeline({ fragment })).draw({}, { target, clear: [7, 8, 9] });
      return texelsOf(target);
    }, 0);
  });

  test("a fragment with no outputs leaves the face's depth, with its bias", async () => {
    const { main: fragment } = entriesOf(`
      @fragment export function main(@builtin("position") p: vec4) { if (p.x > 2) discard; }`);
    await expectAsWebGpu(async (device) => {
      const depth = device.texture({ ...SIZE, format: "depth16unorm" });
      const pipeline = await device.pipeline({ fragment, depth: { bias: 100 } });
      pipeline.draw({}, { depth, clear: true });
      return texelsOf(depth);
    }, 1);
  });

  test.for(["depth16unorm", "depth32float"] as const)("frag_depth in %s", async (format) => {
    const { main: fragment } = entriesOf(`
      interface Outputs { color: f32; @builtin("frag_depth") depth: f32 }
      @fragment export function main(@builtin("position") p: vec4): Outputs {
        if (p.y > 2) discard;
        return { color: 1, depth: (p.x - 1.5) / 4 };
      }`);
    await expectAsWebGpu(async (device) => {
      const results = [];
      for (const compare of ["less", "equal", "greater-equal"] as const) {
        const pipeline = await device.pipeline({
          fragment,
          depth: { compare, write: compare !== "less" },
        });
        const target = device.texture({ ...SIZE, format: "r8unorm" });
        const depth = device.texture({ ...SIZE, format });
        pipeline.draw({}, { target, depth, clear: { depth: 0.25 } });
        results.push(await texelsOf(target), await texelsOf(depth));
      }
      return results.flat();
    }, 0);
  });
});

test.for(["cpu", "reference"])("on %s a textureBarrier needs no texture", async (name) => {
  const { main } = entriesOf(`
    declare const out: storage<u32, "read_write">;
    @compute([1]) export function main() { textureBarrier(); out = 3; }`);
  const kernel = await devices[name]!.kernel(main!);
  expect(await kernel.run({ out: 0 }, { threads: 1 })).toEqual({ out: 3 });
});

test("a pass on two threads is the pass on one", async () => {
  const { main: fragment } = entriesOf(`
    @fragment export function main(@builtin("position") p: vec4): f32 {
      return (p.x - 0.5 + dpdy(p.y * p.y)) % 256 / 255;
    }`);
  const device = await BACKENDS["cpu-2"]!({});
  const target = device.texture({ width: 601, height: 333, format: "r8unorm" });
  const pipeline = await device.pipeline({ fragment, blend: "additive" });
  pipeline.draw({}, { target, clear: true });
  const texels = await texelsOf(target);
  device.destroy();
  const expected = (at: number) => ((at % 601) + 4 * Math.floor(at / 1202) + 2) % 256;
  expect(texels.findIndex((texel, at) => texel !== expected(at))).toBe(-1);
});

test.for(["cpu", "reference"])("%s refuses what needs a rasteriser", async (name) => {
  const device = devices[name]!;
  const { fill, place } = basics();
  const { main } = entriesOf(`
    @fragment export function main(@builtin("sample_index") i: u32): f32 { return f32(i); }`);
  await expectError(
    () => device.pipeline({ vertex: place, fragment: fill }),
    "unavailable",
    "the @vertex entry place",
  );
  await expectError(
    () => device.pipeline({ fragment: main, samples: 4 }),
    "unavailable",
    "sample_index",
  );
});

test("a finding names the author's line and the pixel, and never a helper lane", async () => {
  const { main: fragment } = entriesOf(`declare const values: storage<array<u32>>;
    declare const out: texture_storage_2d<"r32uint", "write">;
    @fragment export function main(@builtin("position") p: vec4): u32 {
      const x = u32(p.x);
      textureStore(out, vec2u(x, 1), vec4u(values[x]));
      textureStore(out, vec2u(0), vec4u(x));
      return values[x + 1];
    }`);
  const device = await createReferenceDevice();
  const [out, target] = [2, 1].map((height) =>
    device.texture({ width: 3, height, format: "r32uint" }),
  );
  (await device.pipeline({ fragment })).draw({ values: [4, 5, 6], out }, { target });
  expect(await texelsOf(target!)).toEqual([5, 6, 0]);
  expect(device.findings.map(({ line, message }) => `${line}: ${message}`)).toEqual([
    "6: Pixel (1, 0) writes `out[0]`, which pixel (0, 0) writes at line 6. Nothing orders pixels.",
    "7: Pixel (2, 0) reads `values[x + 1]` at index 3, but the length is 3. The read gives zero.",
  ]);
});

test("a helper lane's retry of a compare-and-exchange ends, and counts for nothing", async () => {
  const { main: fragment } = entriesOf(`
    declare const count: storage<atomic<u32>, "read_write">;
    @fragment export function main(): f32 {
      while (true) {
        const old = atomicLoad(count);
        if (atomicCompareExchangeWeak(count, old, old + 1).exchanged) return 1;
      }
    }`);
  for (const device of [devices["cpu"]!, devices["reference"]!]) {
    const pipeline = await device.pipeline({ fragment });
    const count = pipeline.buffer("count");
    pipeline.draw(
      { count },
      { target: device.texture({ width: 3, height: 3, format: "r8unorm" }) },
    );
    expect(await count.read()).toBe(9);
  }
});

test.for(Object.entries(graphics))("%s lowers to a valid kernel", ([, answers]) => {
  const [program] = analyze(probeOf(answers).source).programs.filter(runsInSoftware);
  const lowered = lowerGraphics(program!, { subgroupSize: 4, copiesPerCall: false }).program;
  expect(lowered.entry.stage).toBe("compute");
  expect(validate(lowered)).toEqual([]);
});
