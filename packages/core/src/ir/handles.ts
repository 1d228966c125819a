/** Textures and samplers. They occur only as top-level variables, which built-ins name directly. */

export type TextureDimension = "2d" | "2d-array" | "cube" | "3d";
export type TexelScalar = "f32" | "i32" | "u32";
export type TextureAccess = "read" | "write" | "read_write";

export interface TextureType {
  readonly kind: "texture";
  /** As the author writes it, without its arguments: `texture_storage_2d`. */
  readonly name: string;
  readonly usage: "sampled" | "depth" | "storage";
  readonly dimension: TextureDimension;
  readonly texel: TexelScalar;
  /** For a storage texture alone. */
  readonly storage?: { readonly format: string; readonly access: TextureAccess };
}

export interface SamplerType {
  readonly kind: "sampler";
  readonly name: "sampler" | "sampler_comparison";
}

export type HandleType = TextureType | SamplerType;

export const sampler: SamplerType = { kind: "sampler", name: "sampler" };
export const comparisonSampler: SamplerType = { kind: "sampler", name: "sampler_comparison" };

/** The formats that every WebGPU device can store to. Only the `r32` ones can be `read_write`. */
export const STORAGE_FORMATS: readonly string[] = [
  "rgba8unorm",
  "rgba8snorm",
  "rgba16float",
  ...["rgba8", "rgba16"].flatMap((channels) => [`${channels}uint`, `${channels}sint`]),
  ...["r32", "rg32", "rgba32"].flatMap((channels) => [
    `${channels}float`,
    `${channels}uint`,
    `${channels}sint`,
  ]),
];

function texturesOf(dimension: TextureDimension): TextureType[] {
  const suffix = dimension.replace("-", "_");
  const common = { kind: "texture", dimension } as const;
  const sampled = (["f32", "i32", "u32"] as const).map((texel): TextureType => ({
    ...common,
    name: `texture_${suffix}`,
    usage: "sampled",
    texel,
  }));
  const depth: TextureType = {
    ...common,
    name: `texture_depth_${suffix}`,
    usage: "depth",
    texel: "f32",
  };
  const stored = STORAGE_FORMATS.flatMap((format) => {
    const texel = format.endsWith("uint") ? "u32" : format.endsWith("sint") ? "i32" : "f32";
    const accesses: TextureAccess[] = format.startsWith("r32")
      ? ["write", "read", "read_write"]
      : ["write", "read"];
    return accesses.map((access): TextureType => ({
      ...common,
      name: `texture_storage_${suffix}`,
      usage: "storage",
      texel,
      storage: { format, access },
    }));
  });
  return [
    ...sampled,
    ...(dimension === "3d" ? [] : [depth]),
    ...(dimension === "cube" ? [] : stored),
  ];
}

/** Every texture type, each made once. */
export const TEXTURE_TYPES: readonly TextureType[] = (
  ["2d", "2d-array", "cube", "3d"] as const
).flatMap(texturesOf);

/** The type as an author would write it. */
export function handleName(type: HandleType): string {
  if (type.kind === "sampler" || type.usage === "depth") return type.name;
  const { name, texel, storage } = type;
  return storage ? `${name}<"${storage.format}", "${storage.access}">` : `${name}<${texel}>`;
}
