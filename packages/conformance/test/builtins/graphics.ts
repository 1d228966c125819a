/**
 * Answers for the texture and fragment built-ins, worked out from WGSL's definitions on textures
 * whose texels say where they are. Colours are in 255ths.
 */
import type { Run, TextureSpec } from "../../src/index.ts";

/** Expressions and their values, in the top left pixel of a quad; or else a run of its own. */
export type Answers =
  | readonly (readonly [expression: string, ...value: number[]])[]
  | { readonly source: string; readonly run: Run };

function texels(side: number, layers: number, at: (x: number, y: number, z: number) => number[]) {
  return Array.from({ length: side * side * layers }, (_, index) =>
    at(index % side, Math.floor(index / side) % side, Math.floor(index / side / side)),
  );
}

const SQUARE = { width: 2, height: 2 };

const TYPES = {
  image: "texture_2d<f32>",
  stack: "texture_2d_array<f32>",
  sky: "texture_cube<f32>",
  volume: "texture_3d<f32>",
  depths: "texture_depth_2d",
  counts: "texture_2d<u32>",
  signed: "texture_2d<i32>",
  halves: "texture_2d<f32>",
  encoded: "texture_2d<f32>",
};

const TEXTURES: Readonly<Record<keyof typeof TYPES, TextureSpec>> = {
  image: {
    width: 4,
    height: 4,
    levels: [
      texels(4, 1, (x, y) => [60 * x, 60 * y, 0, 255]),
      texels(2, 1, (x) => [20 * x, 0, 100, 255]),
      [[0, 0, 200, 255]],
    ],
  },
  stack: {
    ...SQUARE,
    layers: 3,
    data: texels(2, 3, (x, y, layer) => [200 * x, 200 * y, 100 * layer, 255]),
  },
  sky: {
    ...SQUARE,
    dimension: "cube",
    data: texels(2, 6, (x, y, face) => [200 * x, 200 * y, 40 * face, 255]),
  },
  volume: {
    ...SQUARE,
    layers: 2,
    dimension: "3d",
    data: texels(2, 2, (x, y, z) => [200 * x, 200 * y, 200 * z, 255]),
  },
  /** 0.2, 0.4, 0.6 and 0.8. */
  depths: {
    ...SQUARE,
    format: "depth16unorm",
    data: [13107, 26214, 39321, 52428],
  },
  counts: { ...SQUARE, format: "r32uint", data: [1, 2, 3, 4] },
  signed: { width: 1, height: 1, format: "rg8sint", data: [-128, 127] },
  /** 0.5 and -2. */
  halves: {
    width: 1,
    height: 1,
    format: "rg16float",
    data: [0x3800, 0xc000],
  },
  /** 188 in sRGB is 128.2 in linear light. */
  encoded: {
    width: 1,
    height: 1,
    format: "rgba8unorm-srgb",
    data: [188, 0, 255, 188],
  },
};

const SMOOTH = { magFilter: "linear", minFilter: "linear", mipmapFilter: "linear" } as const;

const SAMPLERS: Readonly<Record<string, GPUSamplerDescriptor>> = {
  nearest: {},
  linear: SMOOTH,
  tiled: { ...SMOOTH, addressModeU: "repeat", addressModeV: "mirror-repeat" },
  capped: { ...SMOOTH, lodMaxClamp: 1 },
  below: { compare: "less" },
  above: { ...SMOOTH, compare: "greater" },
};

/** `p` is (0, 0) in the pixel that answers, (1, 0) on its right and (0, 1) below it. */
const PLANE = "3 * p.x - 5 * p.y";
const SADDLE = "(p.x + 1) * (p.y + 2)";
/** The value in the bottom right pixel, where a fine derivative differs from a coarse one. */
const far = (expression: string) => `quadSwapDiagonal(${expression})`;

const WRITES = `
  declare const out: texture_storage_2d<"r32uint", "read_write">;
  declare const stack: texture_storage_2d_array<"rgba8unorm", "write">;
  @compute([4])
  export function main(@builtin("local_invocation_index") i: u32) {`;
const WRITTEN: Run = {
  threads: 4,
  textures: {
    out: { width: 3, height: 1, format: "r32uint" },
    stack: { width: 1, height: 1, layers: 2 },
  },
};

export const graphics: Readonly<Record<string, Answers>> = {
  textureSample: [
    ["255 * textureSample(image, nearest, vec2(0.3, 0.9))", 60, 180, 0, 255],
    ["255 * textureSample(image, linear, vec2(0.5, 0.25))", 90, 30, 0, 255],
    ["255 * textureSample(image, linear, vec2(-3, 7))", 0, 180, 0, 255],
    ["255 * textureSample(image, tiled, vec2(1, 1.375))", 90, 120, 0, 255],
    ["255 * textureSample(image, nearest, vec2(0.3, 0.9), vec2i(2, -1))", 180, 120, 0, 255],
    ["255 * textureSample(image, nearest, 0.25 + p / 2)", 0, 0, 100, 255],
    ["255 * textureSample(image, linear, 0.25 + 4 * p)", 0, 0, 200, 255],
    ["255 * textureSample(image, capped, 0.25 + 4 * p)", 0, 0, 100, 255],
    ["255 * textureSample(stack, nearest, vec2(0.75, 0.25), 1)", 200, 0, 100, 255],
    ["255 * textureSample(stack, nearest, vec2(0.25), 9)", 0, 0, 200, 255],
    ["255 * textureSample(volume, linear, vec3(0.25, 0.75, 0.5))", 0, 200, 100, 255],
    ["255 * textureSample(depths, nearest, vec2(0.25, 0.75))", 153],
    ["255 * textureSample(encoded, nearest, vec2(0.5))", 128.2, 0, 255, 188],
  ],
  textureSampleBias: [
    ["255 * textureSampleBias(image, nearest, 0.125 + p / 4, 2)", 0, 0, 200, 255],
    ["255 * textureSampleBias(image, nearest, 0.375 + p / 2, -1)", 60, 60, 0, 255],
  ],
  textureSampleLevel: [
    ["255 * textureSampleLevel(image, linear, vec2(0.5), 1)", 10, 0, 100, 255],
    ["255 * textureSampleLevel(image, linear, vec2(0.5), 1.5)", 5, 0, 150, 255],
    ["255 * textureSampleLevel(image, nearest, vec2(0.6), 9)", 0, 0, 200, 255],
    ["255 * textureSampleLevel(depths, nearest, vec2(0.75), 0)", 204],
    ["255 * textureSampleLevel(sky, nearest, vec3(1, 0.5, -0.5), 0)", 200, 0, 0, 255],
    ["255 * textureSampleLevel(sky, nearest, vec3(-1, -0.5, -0.5), 0)", 0, 200, 40, 255],
    ["255 * textureSampleLevel(sky, nearest, vec3(0.5, 1, -0.5), 0)", 200, 0, 80, 255],
    ["255 * textureSampleLevel(sky, nearest, vec3(0.5, -1, -0.5), 0)", 200, 200, 120, 255],
    ["255 * textureSampleLevel(sky, nearest, vec3(0.5, 0.5, 1), 0)", 200, 0, 160, 255],
    ["255 * textureSampleLevel(sky, nearest, vec3(0.5, 0.5, -1), 0)", 0, 0, 200, 255],
  ],
  textureSampleGrad: [
    ["255 * textureSampleGrad(image, nearest, vec2(0.9), vec2(0), vec2(0))", 180, 180, 0, 255],
    [
      "255 * textureSampleGrad(image, nearest, vec2(0.9), vec2(0.1, 0), vec2(0, 0.5))",
      20,
      0,
      100,
      255,
    ],
  ],
  textureSampleBaseClampToEdge: [
    ["255 * textureSampleBaseClampToEdge(image, tiled, vec2(1, -2))", 180, 0, 0, 255],
  ],
  textureSampleCompare: [
    ["100 * textureSampleCompare(depths, below, vec2(0.75, 0.25), 0.3)", 100],
    ["100 * textureSampleCompare(depths, below, vec2(0.25), 0.3)", 0],
    ["100 * textureSampleCompare(depths, above, vec2(0.5), 0.7)", 75],
  ],
  textureSampleCompareLevel: [
    ["100 * textureSampleCompareLevel(depths, above, vec2(0.5, 0.25), 0.3)", 50],
    ["100 * textureSampleCompareLevel(depths, below, vec2(0.25), 0.7, vec2i(1, 1))", 100],
  ],
  textureGather: [
    ["100 * textureGather(0, counts, nearest, vec2(0.5))", 300, 400, 200, 100],
    ["255 * textureGather(1, image, linear, vec2(0.5, 0.75))", 180, 180, 120, 120],
    ["255 * textureGather(0, image, tiled, vec2(0, 0.5))", 180, 0, 0, 180],
    ["255 * textureGather(2, stack, linear, vec2(0.5), 2)", 200, 200, 200, 200],
    ["255 * textureGather(depths, nearest, vec2(0.5))", 153, 204, 102, 51],
  ],
  textureGatherCompare: [
    ["100 * textureGatherCompare(depths, below, vec2(0.5), 0.3)", 100, 100, 100, 0],
  ],
  textureLoad: [
    ["255 * textureLoad(image, vec2i(3, 1), 0)", 180, 60, 0, 255],
    ["255 * textureLoad(image, vec2u(1, 1), 1)", 20, 0, 100, 255],
    ["255 * textureLoad(stack, vec2i(0, 1), 2, 0)", 0, 200, 200, 255],
    ["255 * textureLoad(volume, vec3i(1, 0, 1), 0)", 200, 0, 200, 255],
    ["255 * textureLoad(depths, vec2i(1, 0), 0)", 102],
    ["100 * textureLoad(counts, vec2i(0, 1), 0)", 300, 0, 0, 100],
    ["100 * textureLoad(signed, vec2i(0), 0)", -12800, 12700, 0, 100],
    ["100 * textureLoad(halves, vec2i(0), 0)", 50, -200, 0, 100],
    ["255 * textureLoad(image, vec2i(-1, 1), 0)", 0, 0, 0, 0],
    ["255 * textureLoad(image, vec2i(2, 0), 1)", 0, 0, 0, 0],
    ["255 * textureLoad(image, vec2i(0), 3)", 0, 0, 0, 0],
    ["255 * textureLoad(image, vec2i(0), -1)", 0, 0, 0, 0],
    ["255 * textureLoad(stack, vec2i(0), 3, 0)", 0, 0, 0, 0],
    ["255 * textureLoad(volume, vec3i(0, 0, 2), 0)", 0, 0, 0, 0],
    ["255 * textureLoad(depths, vec2i(2, 0), 0)", 0],
  ],
  textureDimensions: [
    ["100 * vec4u(textureDimensions(image), textureDimensions(image, 1))", 400, 400, 200, 200],
    ["100 * vec4u(textureDimensions(image, 40), textureDimensions(sky))", 100, 100, 200, 200],
    ["100 * vec4u(textureDimensions(volume), 0)", 200, 200, 200, 0],
  ],
  textureNumLayers: [["100 * textureNumLayers(stack)", 300]],
  textureNumLevels: [
    ["100 * textureNumLevels(image)", 300],
    ["100 * textureNumLevels(stack)", 100],
  ],
  textureStore: {
    source: `${WRITES}
      textureStore(out, vec2i(2 - i32(i), 0), vec4u(10 + i));
      textureStore(stack, vec2u(0), i, vec4(f32(i) * 0.2, -1, 2, 1));
    }`,
    run: { ...WRITTEN, expect: { out: [12, 11, 10], stack: [0, 0, 255, 255, 51, 0, 255, 255] } },
  },
  textureBarrier: {
    source: `${WRITES}
      textureStore(out, vec2u(i, 0), vec4u(i + 1));
      textureBarrier();
      const next = textureLoad(out, vec2u(i + 1, 0));
      textureBarrier();
      textureStore(out, vec2u(i, 0), next);
    }`,
    run: { ...WRITTEN, expect: { out: [2, 3, 0] } },
  },
  dpdx: [[`100 * dpdx(vec2(${PLANE}, 7))`, 300, 0]],
  dpdy: [[`100 * dpdy(${PLANE})`, -500]],
  fwidth: [[`100 * fwidth(${PLANE})`, 800]],
  dpdxCoarse: [[`100 * dpdxCoarse(${PLANE})`, 300]],
  dpdyCoarse: [[`100 * dpdyCoarse(${PLANE})`, -500]],
  fwidthCoarse: [[`100 * fwidthCoarse(${PLANE})`, 800]],
  dpdxFine: [[`100 * vec2(dpdxFine(${SADDLE}), ${far(`dpdxFine(${SADDLE})`)})`, 200, 300]],
  dpdyFine: [[`100 * vec2(dpdyFine(${SADDLE}), ${far(`dpdyFine(${SADDLE})`)})`, 100, 200]],
  fwidthFine: [[`100 * vec2(fwidthFine(${SADDLE}), ${far(`fwidthFine(${SADDLE})`)})`, 300, 500]],
  discard: {
    source: `
      @fragment
      export function main(@builtin("position") position: vec4): u32 {
        if (position.x < 1) discard;
        return u32(dpdx(position.x * 5) + 0.5);
      }`,
    run: {
      target: { ...SQUARE, format: "r32uint", data: [9, 9, 9, 9] },
      expect: { pixels: [9, 5, 9, 5] },
    },
  },
};

/** A fragment in which quad `n` shows expression `n`, rounded, with the run that checks it. */
export function probeOf(answers: Answers): { readonly source: string; readonly run: Run } {
  if ("source" in answers) return answers;
  const values = answers.map(([expression, ...value]) => {
    const type = value.length === 1 ? "f32" : `vec${value.length}`;
    return `vec4(${[`${type}(${expression})`, ...Array(4 - value.length).fill(0)].join(", ")})`;
  });
  const source = `
    ${Object.entries(TYPES)
      .map(([name, type]) => `declare const ${name}: ${type};`)
      .join("\n")}
    ${Object.entries(SAMPLERS)
      .map(
        ([name, { compare }]) =>
          `declare const ${name}: ${compare ? "sampler_comparison" : "sampler"};`,
      )
      .join("\n")}
    @fragment
    export function main(@builtin("position") position: vec4): vec4i {
      const p = vec2(vec2u(position.xy) & 1);
      const values = [${values.join(",\n")}];
      return vec4i(round(values[u32(position.x) / 2]));
    }`;
  const run: Run = {
    textures: TEXTURES,
    samplers: SAMPLERS,
    target: { width: 2 * answers.length, height: 2, format: "rgba32sint" },
    expect({ pixels }) {
      const expected = [...(pixels as Int32Array)];
      answers.forEach(([, ...value], quad) =>
        value.forEach((number, channel) => {
          // Filters weigh to about 8 bits.
          const at = 8 * quad + channel;
          if (Math.abs(expected[at]! - number) > 1) expected[at] = number;
        }),
      );
      return { pixels: expected };
    },
  };
  return { source, run };
}
