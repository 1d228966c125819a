import {
  createDevice,
  type Device,
  type DrawOptions,
  type PipelineOptions,
} from "@lanewise/runtime";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { dawnDevice } from "../src/index.ts";
import { GRAPHICS_BACKENDS } from "./graphics-backends.ts";
import { basics, entriesOf, overColumn, scenes, texelsOf } from "./graphics/scenes.ts";
import { expectError } from "./runtime-devices.ts";

const { fill, show, place } = basics();
const PIXEL = { width: 1, height: 1 };
const color = [1, 1, 1, 1];
const corner = overColumn(0, 1);

describe.each(GRAPHICS_BACKENDS.filter(({ name }) => !name.endsWith("emulated")))(
  "on $name",
  ({ open, rasterises }) => {
    const playable = Object.entries(scenes).filter(([, scene]) => rasterises || !scene.rasterises);
    // A new device has yet to load its graphics, so its first steps have to wait.
    test.for(playable)("%s", async ([, { play, answer }], { onTestFinished }) => {
      const device = await open({});
      onTestFinished(() => device.destroy());
      expect(await play(device)).toEqual(answer);
      await device.finish();
    });
  },
);

describe("on WebGPU", () => {
  let raw: GPUDevice;
  let device: Device;
  beforeAll(async () => void (device = await createDevice({ device: (raw = await dawnDevice()) })));
  afterAll(() => device.destroy());

  test("consecutive draws to one target share a pass, whatever their pipelines", async () => {
    const options = [{ vertex: place }, { vertex: place, blend: "alpha" }] as const;
    const pipelines = await Promise.all(
      options.map((each) => device.pipeline({ ...each, fragment: fill })),
    );
    const [target, other] = [device.texture(PIXEL), device.texture(PIXEL)];
    const begin = vi.spyOn(Object.getPrototypeOf(raw.createCommandEncoder()), "beginRenderPass");
    for (let index = 0; index < 100; index++) {
      pipelines[index % 2]!.draw({ corner, color: [index, 0, 0, 1] }, { target, clear: !index });
    }
    pipelines[0]!.draw({ corner, color }, { target: other });
    expect(begin).toHaveBeenCalledTimes(2);
    begin.mockRestore();
    await device.finish();
  });

  test("each draw sees what the one before it stored", async () => {
    const { main } = entriesOf(`
      declare const state: storage<u32, "read_write">;
      @fragment export function main(): vec4 { state = 2 * state + 1; return vec4(1); }`);
    const pipeline = await device.pipeline({ fragment: main });
    const [state, target] = [pipeline.buffer("state"), device.texture(PIXEL)];
    for (let index = 0; index < 5; index++) pipeline.draw({ state }, { target });
    expect(await state.read()).toBe(31);
  });

  test("raw is the texture that draws use, from the start", async () => {
    const fresh = await createDevice({ device: raw });
    const texture = fresh.texture(PIXEL);
    raw.queue.writeTexture({ texture: texture.raw! }, Uint8Array.of(1, 2, 3, 4), {}, [1, 1]);
    expect(await texelsOf(texture)).toEqual([1, 2, 3, 4]);
    fresh.destroy();
  });

  test("a texture or a sampler that cannot be is refused", async () => {
    const refusals = {
      'not "rgba8"': { format: "rgba8" },
      "width must be a whole number from 1": { width: 0 },
      "height must be a whole number from 1": { height: 2 ** 20 },
      "mips must be a whole number from 1 to 1": { mips: 2 },
      "A cube must be square": { dimension: "cube", width: 2 },
      'not "mipLevelCount"': { mipLevelCount: 1 },
    };
    for (const [words, fault] of Object.entries(refusals)) {
      await expectError(
        () => device.texture({ ...PIXEL, ...(fault as object) }),
        "invalid-option",
        words,
      );
    }
    const data = new Float32Array(4);
    await expectError(() => device.texture({ ...PIXEL, data }), "invalid-value", "Uint8Array(4)");
    await expectError(() => device.texture(PIXEL).view({ mip: 1 }), "invalid-option", "mip");
    const secret = device.texture({ ...PIXEL, format: "depth24plus" });
    await expectError(() => secret.read(), "invalid-value", "depth32float");
    const misspelt = { magFilter: "bilinear" as "linear" };
    await expectError(() => device.sampler(misspelt), "invalid-option", "magFilter");
    await expectError(() => device.sampler({ maxAnisotropy: 4 }), "invalid-option", "linear");
  });

  test("entries that do not fit together are refused", async () => {
    const { vertex } = entriesOf(`
      declare const color: uniform<vec2>;
      @vertex export function vertex(source: f32) { return { position: vec4(source), uv: color }; }`);
    const { other, wider, flat } = entriesOf(`
      @fragment export function other(st: vec2): f32 { return st.x; }
      @fragment export function wider(uv: vec3): f32 { return uv.x; }
      @fragment export function flat(@interpolate("flat") uv: vec2): f32 { return uv.x; }`);
    const refusals: [string, PipelineOptions][] = [
      ["fill is not a @vertex entry", { vertex: fill }],
      ["other takes st, which is not among vertex's [uv at 0]", { vertex, fragment: other }],
      ["as vec3f (perspective, center), and vertex gives vec2f", { vertex, fragment: wider }],
      ["as vec2f (flat, first)", { vertex, fragment: flat }],
      ["color is uniform read vec2f in the vertex entry", { vertex, fragment: fill }],
      ["are named source", { vertex, fragment: show }],
      ["a full-screen pass has only built-in inputs", { fragment: other }],
    ];
    for (const [words, options] of refusals) {
      await expectError(() => device.pipeline(options), "invalid-entry", words);
    }
    await expectError(() => device.kernel(fill), "invalid-entry", "not a @compute entry");
    const faults = [
      { instanced: ["x"] },
      { samples: 2 },
      { blend: "over" },
      { overrides: { X: 1 } },
    ];
    for (const fault of [...faults, { depth: { compare: "<" } }, { targets: [] }]) {
      await expectError(
        () => device.pipeline({ vertex: place, ...(fault as object) }),
        "invalid-option",
      );
    }
  });

  test("a draw that does not fit is refused, and changes nothing", async () => {
    const pipeline = await device.pipeline({ vertex: place, fragment: show });
    const source = device.texture({ ...PIXEL, data: Uint8Array.of(9, 9, 9, 9) });
    const [target, destroyed] = [device.texture(PIXEL), device.texture(PIXEL)];
    const integers = device.texture({ ...PIXEL, format: "rgba8uint" });
    const stranger = await createDevice({ device: raw });
    destroyed.destroy();
    const refusals: [string, string, object, DrawOptions?][] = [
      ["invalid-binding", "vertex input corner is missing", { corner: undefined }],
      ["invalid-binding", "source is missing", { source: undefined }],
      ["invalid-binding", '"sauce"', { sauce: source }],
      ["invalid-binding", "source is also drawn to", { source: target }],
      ["invalid-binding", "a 2d texture of rgba8uint is not", { source: integers }],
      ["invalid-binding", "another device", { source: stranger.texture(PIXEL) }],
      ["invalid-binding", "corner is a buffer", { corner: device.buffer(new Uint32Array(9)) }],
      ["destroyed", "source is a destroyed texture", { source: destroyed }],
      ["invalid-value", "whole elements of vec3f", { corner: [1, 2] }],
      ["invalid-option", "count must be a whole number from 0 to 3", {}, { count: 4 }],
      ["invalid-range", "indices[0] is 3", {}, { indices: [3] }],
      ["invalid-option", "it is vec4f, not vec4u", {}, { target: integers }],
      ["invalid-option", "needs 1 in target, not 0", {}, { target: undefined }],
      ["invalid-option", "depth cannot be a texture of rgba8uint", {}, { depth: integers }],
      ["invalid-option", "three or four numbers", {}, { clear: [1] }],
    ];
    for (const [code, words, bindings, options] of refusals) {
      const draw = () =>
        pipeline.draw({ corner, source, ...bindings }, { target, clear: color, ...options });
      await expectError(draw, code, words);
    }
    expect(await texelsOf(target)).toEqual([0, 0, 0, 0]);
    stranger.destroy();
  });

  test("what this device cannot filter or resolve is refused", async () => {
    const { main } = entriesOf(`
      declare const image: texture_2d<f32>;
      declare const depths: texture_depth_2d;
      declare const by: sampler;
      @fragment export function main(): vec4 {
        return textureSample(image, by, vec2(0)) + textureSample(depths, by, vec2(0));
      }`);
    const pipeline = await device.pipeline({ fragment: main });
    const depths = device.texture({ ...PIXEL, format: "depth32float" });
    const target = device.texture(PIXEL);
    const good = { image: device.texture(PIXEL), depths, by: device.sampler() };
    const drawing = (fault: object) => () => pipeline.draw({ ...good, ...fault }, { target });
    const image = device.texture({ ...PIXEL, format: "r32float" });
    await expectError(drawing({ image }), "unavailable", "32-bit floats");
    await expectError(
      drawing({ by: device.sampler({ minFilter: "linear" }) }),
      "invalid-binding",
      "nearest",
    );
    await expectError(
      drawing({ by: device.sampler({ compare: "less" }) }),
      "invalid-binding",
      "no compare",
    );

    const smooth = await device.pipeline({ fragment: fill, samples: 4 });
    await expectError(
      () => smooth.draw({ color }, { target, depth: depths }),
      "invalid-option",
      "clear",
    );
    smooth.draw({ color }, { target, depth: depths, clear: true });
    await expectError(drawing({}), "invalid-binding", "do not resolve");
    await expectError(() => depths.read(), "invalid-binding", "do not resolve");
    await device.finish();
  });
});
