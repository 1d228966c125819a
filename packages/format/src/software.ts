/**
 * How textures and full-screen fragment entries reach a backend that has only buffers and kernels.
 *
 * Such a kernel takes the entry's own bindings and its log. After them come, in order:
 *
 * - for each sampler a {@link SAMPLER_RECORD}, and for each texture a {@link TEXTURE_RECORD} and then
 *   its texels, in the order of the entry's handles;
 * - in a fragment, a {@link PASS_RECORD}, then a texture's two for the depths, and two more for each
 *   colour by rising location.
 *
 * A record is a uniform whose fields lie end to end. Texels are `u32`s, in the bytes of their format,
 * but each padded with zeros to a whole word so that no two pixels share one.
 *
 * A fragment runs as four invocations along x for each quad, and one along y for each row of quads.
 */

/** How many words each kind of field takes. A `bool` is 0 or 1. */
export const FIELD_WORDS = {
  "array<vec4i, 16>": 64,
  vec4f: 4,
  vec4u: 4,
  f32: 1,
  i32: 1,
  bool: 1,
} as const;

export type SoftwareRecord = Readonly<Record<string, keyof typeof FIELD_WORDS>>;

export const TEXTURE_RECORD = {
  /** For each level: its width, height and layers, and the word at which its first layer starts. */
  mips: "array<vec4i, 16>",
  mipCount: "i32",
  wordsPerTexel: "i32",
  channelCount: "i32",
  channelBits: "i32",
  encoding: "i32",
  isSrgb: "bool",
  isBgra: "bool",
} as const;

export const SAMPLER_RECORD = {
  addressU: "i32",
  addressV: "i32",
  addressW: "i32",
  magnifiesLinearly: "bool",
  minifiesLinearly: "bool",
  blendsMips: "bool",
  leastLevel: "f32",
  greatestLevel: "f32",
  comparison: "i32",
} as const;

export const PASS_RECORD = {
  clearFloats: "vec4f",
  clearIntegers: "vec4u",
  clearsColor: "bool",
  targetWidth: "i32",
  targetHeight: "i32",
  /** Without it, the pass only clears. */
  shades: "bool",
  blends: "bool",
  colorOperation: "i32",
  colorSource: "i32",
  colorDestination: "i32",
  alphaOperation: "i32",
  alphaSource: "i32",
  alphaDestination: "i32",
  testsDepth: "bool",
  writesDepth: "bool",
  clearsDepth: "bool",
  clearDepth: "f32",
  /** The depth of the one face that covers the target. */
  faceDepth: "f32",
  depthComparison: "i32",
} as const;

/** A record gives one of WebGPU's names as its position in one of these lists. */
export const SOFTWARE_NAMES = {
  Encoding: ["unorm", "snorm", "uint", "sint", "float"],
  Address: ["clamp-to-edge", "repeat", "mirror-repeat"],
  /** The bits 1, 2 and 4 of a position say whether less, equal and greater pass. */
  Comparison: [
    "never",
    "less",
    "equal",
    "less-equal",
    "greater",
    "not-equal",
    "greater-equal",
    "always",
  ],
  Operation: ["add", "subtract", "reverse-subtract", "min", "max"],
  /** Each at an odd position is one minus the factor before it. */
  Factor: [
    "zero",
    "one",
    "src",
    "one-minus-src",
    "src-alpha",
    "one-minus-src-alpha",
    "dst",
    "one-minus-dst",
    "dst-alpha",
    "one-minus-dst-alpha",
    "src-alpha-saturated",
  ],
} as const;

/** How many invocations of a fragment's kernel make a workgroup. */
export const FRAGMENT_WORKGROUP = 64;
