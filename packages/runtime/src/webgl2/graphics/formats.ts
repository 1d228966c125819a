/** WebGPU's formats and names, in GL's terms. A `bgra` format is kept as `rgba`. */
import type { TexelFormat } from "../../device/texel-formats.ts";
import type { Gl } from "../context.ts";

export interface GlFormat {
  readonly internal: GLenum;
  readonly layout: GLenum;
  readonly type: GLenum;
}

const SUFFIXES = { unorm: "", snorm: "_SNORM", uint: "UI", sint: "I", float: "F", plus: "" };

const COMPARISONS = {
  never: "NEVER",
  less: "LESS",
  equal: "EQUAL",
  "less-equal": "LEQUAL",
  greater: "GREATER",
  "not-equal": "NOTEQUAL",
  "greater-equal": "GEQUAL",
  always: "ALWAYS",
} as const;

/** The constant that is spelt as these words are, such as `ONE_MINUS_SRC_ALPHA`. */
export function constantOf(gl: Gl, words: string): GLenum {
  return gl[words.toUpperCase().replaceAll("-", "_") as keyof Gl] as GLenum;
}

export function comparisonOf(gl: Gl, compare: GPUCompareFunction): GLenum {
  return gl[COMPARISONS[compare]];
}

export function glFormat(gl: Gl, format: TexelFormat): GlFormat {
  const { order, channels, bits, encoding, srgb, scalar } = format;
  const layout = order === "depth" ? "DEPTH_COMPONENT" : "RGBA".slice(0, channels);
  const integer = bits === 8 ? "BYTE" : bits === 16 ? "SHORT" : "INT";
  const float = bits === 16 ? "HALF_FLOAT" : "FLOAT";
  const sign = encoding.startsWith("s") ? "" : "UNSIGNED_";
  return {
    internal: srgb ? gl.SRGB8_ALPHA8 : constantOf(gl, layout + bits + SUFFIXES[encoding]),
    layout: constantOf(
      gl,
      (layout === "R" ? "RED" : layout) + (scalar === "f32" ? "" : "_INTEGER"),
    ),
    type: constantOf(gl, encoding === "float" ? float : sign + integer),
  };
}

/** Whether the format can be drawn to. Asking for an extension is what turns it on. */
export function isRenderable(gl: Gl, { order, encoding, bits }: TexelFormat): boolean {
  if (order === "depth" || encoding !== "float") return encoding !== "snorm";
  return !!(
    gl.getExtension("EXT_color_buffer_float") ??
    (bits === 16 && gl.getExtension("EXT_color_buffer_half_float"))
  );
}

/** Turns `bgra` bytes into `rgba` or back, in place. Those of any other format are left alone. */
export function swapRedAndBlue(bytes: Uint8Array, { order }: TexelFormat): Uint8Array {
  for (let at = 0; order === "bgra" && at < bytes.length; at += 4) {
    [bytes[at], bytes[at + 2]] = [bytes[at + 2]!, bytes[at]!];
  }
  return bytes;
}
