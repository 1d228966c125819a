/** What vertex and fragment entries, textures and samplers add to an entry. */
import type { Scalar } from "./layout.ts";

export type TextureDimension = "2d" | "2d-array" | "cube" | "3d";

/** A scalar that a texel or a channel can hold. */
export type NumericScalar = Exclude<Scalar, "bool">;

/** A binding that has no layout. */
export type HandleBinding = TextureBinding | SamplerBinding;

interface Slotted {
  readonly name: string;
  /** As the author writes it: `texture_2d<f32>`. */
  readonly type: string;
  readonly group: number;
  readonly binding: number;
}

export interface TextureBinding extends Slotted {
  readonly kind: "texture";
  readonly usage: "sampled" | "depth" | "storage";
  readonly dimension: TextureDimension;
  readonly scalar: NumericScalar;
  readonly access: "read" | "write" | "read_write";
  /** For a storage texture alone. */
  readonly format?: string;
}

export interface SamplerBinding extends Slotted {
  readonly kind: "sampler";
  readonly comparison: boolean;
  /** The names of the textures that the entry samples with it. */
  readonly textures: readonly string[];
}

/** A vertex attribute, a value that passes between the stages, or a colour target. */
export interface Channel {
  readonly name: string;
  readonly scalar: NumericScalar;
  /** 1 for a scalar. */
  readonly size: number;
  readonly location: number;
  /** The author gave no `@location`, so between stages its name counts and its number does not. */
  readonly matchesByName: boolean;
  /** Between stages alone. */
  readonly interpolation?: "perspective" | "linear" | "flat";
  readonly sampling?: "center" | "centroid" | "sample" | "first" | "either";
}

/** What passes into or out of a vertex or fragment entry. */
export interface Ports {
  /** In the order that they are declared. */
  readonly channels: readonly Channel[];
  /** The names of its built-in values, such as `frag_depth`. */
  readonly builtins: readonly string[];
}
