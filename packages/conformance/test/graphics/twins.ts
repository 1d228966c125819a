/** Scenes that lean on what WebGL2 emulates. Each must give there what it gives on WebGPU. */
import type { Device, Texture } from "@lanewise/runtime";
import { basics, entriesOf, overColumn, texelsOf } from "./scenes.ts";

export interface Twin {
  readonly play: (device: Device) => Promise<number[][]>;
  readonly tolerance?: number;
}

const SIDE = 8;
const SMOOTH = { magFilter: "linear", minFilter: "linear", mipmapFilter: "linear" } as const;

const square = (device: Device, format: GPUTextureFormat = "rgba8unorm") =>
  device.texture({ width: SIDE, height: SIDE, format });

/** Fills every mip with numbers that differ from texel to texel. */
function speckled(
  device: Device,
  format: "rgba8unorm" | "rgba8snorm" | "rgba8sint" | "depth16unorm",
  shape: object = {},
): Texture {
  const texture = device.texture({ width: 4, height: 4, format, mips: 2, ...shape });
  for (const mip of [0, 1]) {
    const view = texture.view({ mip });
    const length = view.width * view.height * view.layers;
    const byteAt = (_: unknown, at: number) => ((at + 3) ** 2 * (7 + mip)) % 251;
    if (format === "depth16unorm") {
      view.write(Uint16Array.from({ length }, (_, at) => 257 * byteAt(_, at)));
    } else if (format === "rgba8unorm") view.write(Uint8Array.from({ length: 4 * length }, byteAt));
    else view.write(Int8Array.from({ length: 4 * length }, (_, at) => byteAt(_, at) - 125));
  }
  return texture;
}

const HANDLES = `
  declare const image: texture_2d<f32>;
  declare const stack: texture_2d_array<f32>;
  declare const sky: texture_cube<f32>;
  declare const volume: texture_3d<f32>;
  declare const counts: texture_2d_array<i32>;
  declare const depths: texture_depth_2d;
  declare const depthStack: texture_depth_2d_array;
  declare const depthSky: texture_depth_cube;
  declare const smooth: sampler;
  declare const nearest: sampler;
  declare const below: sampler_comparison;`;

function handlesOf(device: Device): Record<string, unknown> {
  const [array, cube] = [{ layers: 2 }, { dimension: "cube" }];
  return {
    image: speckled(device, "rgba8unorm"),
    stack: speckled(device, "rgba8unorm", array),
    sky: speckled(device, "rgba8unorm", cube),
    volume: speckled(device, "rgba8unorm", { layers: 4, dimension: "3d" }),
    counts: speckled(device, "rgba8sint", array),
    depths: speckled(device, "depth16unorm"),
    depthStack: speckled(device, "depth16unorm", array),
    depthSky: speckled(device, "depth16unorm", cube),
    smooth: device.sampler({ ...SMOOTH, addressModeU: "repeat", addressModeV: "mirror-repeat" }),
    nearest: device.sampler({ addressModeU: "mirror-repeat" }),
    below: device.sampler({ ...SMOOTH, compare: "less" }),
  };
}

/** One picture for each expression. `way` sweeps across the edges of a cube, and meets no corner. */
function lookups(expressions: readonly string[], prologue = ""): Twin {
  async function play(device: Device): Promise<number[][]> {
    const { main } = entriesOf(`${HANDLES}
      declare const which: uniform<u32>;
      @fragment export function main(@builtin("position") position: vec4): vec4 {
        const uv = position.xy * 0.37 - 1.01;
        const around = vec3(cos(0.8 * position.x), sin(0.8 * position.x), 0.03 * position.y - 0.1);
        const way = position.y < 4 ? around : around.zxy;
        const cell = vec2i(position.xy) - 2;
        ${prologue}
        const values = [${expressions.map((each) => `vec4(${each})`).join(", ")}];
        return values[which];
      }`);
    const pipeline = await device.pipeline({ fragment: main! });
    const all = handlesOf(device);
    const handles = Object.fromEntries(main!.handles!.map(({ name }) => [name, all[name]]));
    const target = square(device, "rgba32float");
    return Promise.all(
      expressions.map((_, which) => {
        pipeline.draw({ ...handles, which }, { target });
        return texelsOf(target);
      }),
    );
  }
  return { play, tolerance: 0.01 };
}

const IMPLICIT = [
  "textureSample(image, smooth, uv, vec2i(1, -2))",
  "textureSampleBias(stack, smooth, uv, 1, -0.25, vec2i(1, 0))",
  "textureSample(volume, smooth, vec3(uv, 0.4))",
  "textureSample(depthStack, nearest, uv, 1)",
  "textureSampleCompare(depths, below, uv * 0.9, 0.5)",
  "textureSampleCompare(depthStack, below, uv * 0.9, 1, 0.5, vec2i(1, 1))",
];

/** The vertices lie near the corners of pixels, where the direction of a line changes none. */
const TILTED = `
  interface Out {
    position: vec4;
    along: vec2;
    @interpolate("linear") even: f32;
    vertex: u32;
  }
  @vertex export function place(@builtin("vertex_index") vertex: u32): Out {
    const along = vec2(f32(vertex >> 1), f32(vertex & 1));
    const position = (1 + 0.3 * along.x + 0.2 * along.y) * vec4(along * vec2(0.75, 1.5) - vec2(0.775, 0.73), 0.2 * along.x, 1);
    return { position, along, even: along.x + along.y, vertex };
  }
  @fragment export function plain(it: Out, @builtin("front_facing") isFront: bool): vec4 {
    return vec4(f32(it.vertex + 1), isFront ? 1.0 : 2.0, it.even, it.along.x + it.position.z + it.position.w);
  }
  @fragment export function swapped(it: Out): vec4 {
    if (it.position.x === 2.5) discard;
    const far = quadSwapDiagonal(it.position);
    return vec4(quadSwapDiagonal(it.along.x), quadSwapX(it.even), far.x + far.y + far.z + far.w, dpdyFine(it.along.y));
  }`;

export const twins: Readonly<Record<string, Twin>> = {
  "Rule 12.5: gathers, from every shape and through every addressing": lookups([
    "textureGather(1, image, smooth, uv, vec2i(-1, 2))",
    "textureGather(2, stack, smooth, uv, 1)",
    "textureGather(3, counts, nearest, uv, 1, vec2i(1, 0))",
    "textureGather(0, sky, smooth, way)",
    "textureGather(depths, nearest, uv)",
    "textureGather(depthSky, nearest, way)",
    "textureGatherCompare(depthStack, below, uv, 1, 0.5, vec2i(0, 1))",
    "textureGatherCompare(depthSky, below, way, 0.5)",
  ]),
  "Rule 12.5: explicit levels, loads and sizes": lookups([
    "textureSampleLevel(sky, smooth, way, 0.5)",
    "textureSampleLevel(depthSky, nearest, way, 1)",
    "textureSampleGrad(volume, smooth, vec3(uv, 0.3), vec3(0.4, 0, 0), vec3(0), vec3i(1))",
    "textureSampleCompareLevel(depthStack, below, uv, 1, 0.5, vec2i(1, 0))",
    "textureSampleCompareLevel(depthSky, below, way, 0.5)",
    "textureLoad(depthStack, cell, cell.x, 0)",
    "textureLoad(volume, vec3i(cell, 1), cell.y)",
    "vec3(textureDimensions(volume, cell.x)), f32(textureNumLevels(depthSky))",
  ]),
  "Rule 12.5: implicit levels": lookups(IMPLICIT),
  "Rule 12.7: implicit levels beside a quad's own values": lookups(
    [...IMPLICIT, "swapped"],
    "const swapped = quadSwapY(textureSample(image, smooth, uv));",
  ),
  "Rule 12.6: flat values, facing and interpolation in every topology": {
    async play(device) {
      const { place, plain } = entriesOf(TILTED);
      const lists = {
        "triangle-list": [0, 2, 1, 3, 4, 5, 1],
        "triangle-strip": [1, 0, 2, 0xffffffff, 2, 3, 4, 5],
        "line-list": [0, 4, 5, 1],
        "line-strip": [0, 4, 5, 0xffffffff, 3, 1],
        "point-list": [5, 0],
      };
      const target = square(device, "rgba32float");
      const pictures: Promise<number[]>[] = [];
      for (const [topology, list] of Object.entries(lists)) {
        const pipeline = await device.pipeline({
          vertex: place!,
          fragment: plain!,
          topology: topology as GPUPrimitiveTopology,
        });
        const indices = Uint32Array.from(list);
        const stored = device.buffer(indices);
        for (const options of [
          { count: 6 },
          { indices },
          { indices: stored },
          { indices: stored, count: 2 },
        ]) {
          pipeline.draw({}, { ...options, target, clear: true });
          pictures.push(texelsOf(target));
        }
      }
      return Promise.all(pictures);
    },
    tolerance: 0.001,
  },
  "Rule 12.7: a quad's neighbours have their own interpolated inputs": {
    async play(device) {
      const { place, swapped } = entriesOf(TILTED);
      const pipeline = await device.pipeline({
        vertex: place!,
        fragment: swapped!,
        topology: "triangle-strip",
      });
      const target = square(device, "rgba32float");
      pipeline.draw({}, { count: 6, target });
      return [await texelsOf(target)];
    },
    tolerance: 0.001,
  },
  "each draw sees a buffer as it is then, whichever side changed it": {
    async play(device) {
      const { place, fill, slide, scatter } = entriesOf(`
        interface Wide { corner: vec3; rest: array<f32, 80> }
        declare const points: storage<array<Wide>, "read_write">;
        declare const color: uniform<vec4>;
        @compute([1]) export function slide(@builtin("global_invocation_id") gid: vec3u) { points[gid.x].corner.x += 0.5; }
        @compute([1]) export function scatter(@builtin("global_invocation_id") gid: vec3u) { points[2 - gid.x].corner.x += 0.5; }
        @vertex export function place(corner: vec3): vec4 { return vec4(corner, 1); }
        @fragment export function fill(): vec4 { return color; }`);
      const pipeline = await device.pipeline({ vertex: place!, fragment: fill! });
      const [sliding, scattering] = [await device.kernel(slide!), await device.kernel(scatter!)];
      const corners = (column: number) =>
        [0, 3, 6].map((at) => ({
          corner: overColumn(column, 4).slice(at, at + 3),
          rest: new Float32Array(80),
        }));
      const points = sliding.buffer("points", corners(0));
      const color = pipeline.buffer("color", [1, 0, 0, 1]);
      const target = device.texture({ width: 4, height: 1 });
      const changes = [
        () => undefined,
        () => sliding.dispatch({ points }, { threads: 3 }),
        () => scattering.dispatch({ points }, { threads: 3 }),
        () => points.write(corners(3)),
        () => color.write([0, 1, 0, 1]),
        () => points.clear(),
      ];
      return Promise.all(
        changes.map((change) => {
          change();
          pipeline.draw({ corner: points, color }, { target, clear: true });
          return texelsOf(target);
        }),
      );
    },
  },
  "faces, slices and mips are read and bound as they are then": {
    async play(device) {
      const { show, fill } = basics();
      const [showing, filling] = [
        await device.pipeline({ fragment: show }),
        await device.pipeline({ fragment: fill }),
      ];
      const target = square(device, "rgba32float");
      const shown = (source: Texture) => {
        showing.draw({ source }, { target });
        return texelsOf(target);
      };
      const signed = speckled(device, "rgba8snorm", { dimension: "cube" });
      const halves = device.texture({
        width: 2,
        height: 2,
        dimension: "cube",
        format: "rg16float",
      });
      const face = halves.view({ layer: 3 });
      const results = [texelsOf(signed), shown(signed.view({ layer: 4, mip: 1 })), shown(face)];
      filling.draw({ color: [0.3, -7, 0, 0] }, { target: face });
      return Promise.all([
        ...results,
        shown(face),
        texelsOf(halves),
        texelsOf(speckled(device, "rgba8sint", { layers: 4, dimension: "3d" }).view({ mip: 1 })),
        texelsOf(device.texture({ width: 2, height: 1, layers: 2, format: "depth32float" })),
      ]);
    },
    tolerance: 1e-6,
  },
  "a texture goes back and forth between draws and kernels that write it": {
    async play(device) {
      const { double } = entriesOf(`
        declare const image: texture_storage_2d<"r32float", "read_write">;
        @compute([1]) export function double() { textureStore(image, vec2i(1, 0), 2 * textureLoad(image, vec2i(0))); }`);
      const [kernel, filling] = [
        await device.kernel(double!),
        await device.pipeline({ fragment: basics().fill }),
      ];
      const showing = await device.pipeline({ fragment: basics().show });
      const image = device.texture({ width: 2, height: 1, format: "r32float" });
      const target = device.texture({ width: 2, height: 1, format: "r32float" });
      const steps = [3, 5].flatMap((value) => [
        () => filling.draw({ color: [value, 0, 0, 0] }, { target: image }),
        () => image.write(Float32Array.of(-value, 0)),
      ]);
      return Promise.all(
        steps.map((step) => {
          step();
          kernel.dispatch({ image }, { threads: 1 });
          showing.draw({ source: image }, { target });
          return texelsOf(target);
        }),
      );
    },
  },
  "a bitmap that was premultiplied gives straight colours": {
    async play(device) {
      const pixel = new ImageData(Uint8ClampedArray.of(255, 0, 255, 51), 1);
      const bitmap = await createImageBitmap(pixel, { premultiplyAlpha: "premultiply" });
      return [await texelsOf(device.texture(bitmap))];
    },
  },
};
