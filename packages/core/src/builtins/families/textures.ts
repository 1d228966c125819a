/**
 * WGSL's texture functions. Which operands one takes depends on the texture, so each signature
 * names its own. Integer operands are `i32` here: the checker converts a `u32`.
 */
import { comparisonSampler, sampler, TEXTURE_TYPES, type TextureType } from "../../ir/handles.ts";
import { f32, i32, u32, vectorType, voidType, type Scalar, type Type } from "../../ir/types.ts";
import type { Builtin, BuiltinEffect, Signature, TextureRole } from "../builtin.ts";
import { define, forEach, only } from "../define.ts";

/** In the order that they are passed. `false` leaves one out. */
type Operands = Partial<Record<TextureRole, Type | false>>;

function named(operands: Operands, result: Type): Signature {
  const present = Object.entries(operands).filter(
    (entry): entry is [TextureRole, Type] => !!entry[1],
  );
  return {
    parameters: present.map(([, type]) => type),
    roles: present.map(([role]) => role),
    result,
  };
}

function textureFunction(
  summary: string,
  parameterNames: readonly TextureRole[],
  overloads: (texture: TextureType) => Signature[] | false,
  effect: BuiltinEffect = "none",
): Builtin {
  return define(
    summary,
    parameterNames,
    forEach(TEXTURE_TYPES, (texture) => overloads(texture) || []),
    { effect },
  );
}

function point({ dimension }: TextureType, scalar: Scalar): Type {
  return vectorType(scalar, dimension === "cube" || dimension === "3d" ? 3 : 2);
}

function location(texture: TextureType, scalar: Scalar): Operands {
  return { coordinates: point(texture, scalar), layer: texture.dimension === "2d-array" && i32 };
}

function texel(texture: TextureType): Type {
  return texture.usage === "depth" ? f32 : vectorType(texture.texel, 4);
}

/** With and without a constant offset in texels, which a cube does not take. */
function sampling(
  texture: TextureType,
  extra: Operands,
  result = texel(texture),
  first: Operands = {},
): Signature[] {
  const by = extra.reference ? comparisonSampler : sampler;
  const operands = { ...first, texture, sampler: by, ...location(texture, "f32"), ...extra };
  const shifted = named({ ...operands, offset: point(texture, "i32") }, result);
  return [named(operands, result), ...(texture.dimension === "cube" ? [] : [shifted])];
}

const isDepth = (texture: TextureType) => texture.usage === "depth";
const isColour = (texture: TextureType) => texture.usage === "sampled" && texture.texel === "f32";
const SAMPLE = ["texture", "sampler", "coordinates"] as const;

export const textures = {
  textureSample: textureFunction(
    "Samples at the level that the coordinates' derivatives choose.",
    SAMPLE,
    (texture) => (isColour(texture) || isDepth(texture)) && sampling(texture, {}),
    "derivative",
  ),
  textureSampleBias: textureFunction(
    "`textureSample`, with a bias added to the level.",
    [...SAMPLE, "bias"],
    (texture) => isColour(texture) && sampling(texture, { bias: f32 }),
    "derivative",
  ),
  textureSampleLevel: textureFunction(
    "Samples at a given level.",
    [...SAMPLE, "level"],
    (texture) =>
      (isColour(texture) || isDepth(texture)) &&
      sampling(texture, { level: isDepth(texture) ? i32 : f32 }),
  ),
  textureSampleGrad: textureFunction(
    "Samples at the level that the given derivatives choose.",
    [...SAMPLE, "ddx", "ddy"],
    (texture) =>
      isColour(texture) &&
      sampling(texture, { ddx: point(texture, "f32"), ddy: point(texture, "f32") }),
  ),
  textureSampleBaseClampToEdge: textureFunction(
    "Samples level 0, half a texel or more from its edges.",
    SAMPLE,
    (texture) =>
      isColour(texture) && texture.dimension === "2d" && sampling(texture, {}).slice(0, 1),
  ),
  textureSampleCompare: textureFunction(
    "The filtered share of the depths that pass the sampler's comparison with a reference.",
    [...SAMPLE, "reference"],
    (texture) => isDepth(texture) && sampling(texture, { reference: f32 }),
    "derivative",
  ),
  textureSampleCompareLevel: textureFunction(
    "`textureSampleCompare` at level 0, which needs no derivatives.",
    [...SAMPLE, "reference"],
    (texture) => isDepth(texture) && sampling(texture, { reference: f32 }),
  ),
  textureGather: textureFunction(
    "One component of each of the four texels of level 0 that filtering would blend.",
    ["component", ...SAMPLE],
    (texture) =>
      !texture.storage &&
      texture.dimension !== "3d" &&
      sampling(texture, {}, vectorType(texture.texel, 4), { component: !isDepth(texture) && i32 }),
  ),
  textureGatherCompare: textureFunction(
    "Whether each of the four depths that filtering would blend passes the comparison.",
    [...SAMPLE, "reference"],
    (texture) => isDepth(texture) && sampling(texture, { reference: f32 }, vectorType("f32", 4)),
  ),
  textureLoad: textureFunction(
    "One texel, unfiltered. Out of range, it is zero.",
    ["texture", "coordinates", "level"],
    (texture) =>
      texture.dimension !== "cube" &&
      texture.storage?.access !== "write" && [
        named(
          { texture, ...location(texture, "i32"), level: !texture.storage && i32 },
          texel(texture),
        ),
      ],
  ),
  textureStore: textureFunction(
    "Writes one texel of a storage texture. Out of range, the write is dropped.",
    ["texture", "coordinates", "value"],
    (texture) =>
      !!texture.storage &&
      texture.storage.access !== "read" && [
        named({ texture, ...location(texture, "i32"), value: texel(texture) }, voidType),
      ],
    "store",
  ),
  textureDimensions: textureFunction(
    "The size in texels, of level 0 or of a given one.",
    ["texture"],
    (texture) => {
      const size = vectorType("u32", texture.dimension === "3d" ? 3 : 2);
      return [
        named({ texture }, size),
        ...(texture.storage ? [] : [named({ texture, level: i32 }, size)]),
      ];
    },
  ),
  textureNumLayers: textureFunction(
    "How many layers an array texture has.",
    ["texture"],
    (texture) => texture.dimension === "2d-array" && [named({ texture }, u32)],
  ),
  textureNumLevels: textureFunction(
    "How many mip levels a texture has.",
    ["texture"],
    (texture) => !texture.storage && [named({ texture }, u32)],
  ),
  textureBarrier: define(
    "Waits for the whole workgroup, and makes its writes to storage textures visible.",
    [],
    only([], voidType),
    { effect: "barrier" },
  ),
};
