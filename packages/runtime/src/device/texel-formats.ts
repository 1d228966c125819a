import type { NumericScalar } from "@lanewise/format";
import { describe, fail } from "../error.ts";

/** Texels as the host gives and gets them. A 16-bit float is its bits. */
export type TexelArray =
  | Uint8Array
  | Int8Array
  | Uint16Array
  | Int16Array
  | Uint32Array
  | Int32Array
  | Float32Array;

/** What one of WebGPU's format names means. */
export interface TexelFormat {
  readonly name: GPUTextureFormat;
  /** The channels in the order of their bytes: `"r"`, `"rg"`, `"rgba"`, `"bgra"` or `"depth"`. */
  readonly order: string;
  readonly channels: number;
  /** Of each channel. */
  readonly bits: number;
  /** `"plus"` is that of `depth24plus`, whose bits are the device's secret. */
  readonly encoding: "unorm" | "snorm" | "uint" | "sint" | "float" | "plus";
  readonly srgb: boolean;
  /** What a shader sees. */
  readonly scalar: NumericScalar;
  /** Of one texel. */
  readonly bytes: number;
  readonly array: new (buffer: ArrayBufferLike) => TexelArray;
}

const FORMATS =
  /^(?:(?:r|rg|rgba)(?:8[us]norm|(?:8|16|32)[us]int|(?:16|32)float)|(?:rgba|bgra)8unorm(?:-srgb)?|depth(?:16unorm|24plus|32float))$/;

export function texelFormat(name: unknown): TexelFormat {
  if (typeof name !== "string" || !FORMATS.test(name)) {
    fail(
      "invalid-option",
      `format must be one of WebGPU's with 8, 16 or 32 bits a channel, such as "rgba8unorm", or a depth format with no stencil, not ${describe(name)}.`,
    );
  }
  const [order, digits, encoding, srgb] = name.match(/[a-z]+|\d+/g) as [
    string,
    string,
    TexelFormat["encoding"],
    string?,
  ];
  const size = Math.min(2, Math.floor(+digits / 12));
  const channels = order === "depth" ? 1 : order.length;
  const arrays = encoding.startsWith("s")
    ? [Int8Array, Int16Array, Int32Array]
    : [Uint8Array, Uint16Array, encoding === "uint" ? Uint32Array : Float32Array];
  return {
    name: name as GPUTextureFormat,
    order,
    channels,
    bits: +digits,
    encoding,
    srgb: !!srgb,
    scalar: encoding === "uint" ? "u32" : encoding === "sint" ? "i32" : "f32",
    bytes: channels << size,
    array: arrays[size]!,
  };
}
