import type { GlslShader, GlslStage } from "./glsl-graphics.ts";

/** An entry for WebGL2, or why there can be none. */
export type GlslCode = GlslKernel | GlslStage | OutsideTier;

export interface OutsideTier {
  /** The first way in which the kernel leaves the gather-only tier and where, or what a stage needs. */
  readonly fallbackReason: string;
}

/**
 * A kernel as a GLSL ES 3.00 fragment shader.
 *
 * A storage binding is an `RGBA32UI` texture that holds its words in order, {@link TEXELS_PER_ROW}
 * texels to a row. A uniform binding is a std140 block. The bits of override `n` are the macro
 * `OVERRIDE_n`, a `uint`. Unless tiled, fragments are numbered as texels are.
 */
export interface GlslKernel extends GlslShader {
  /** The name of the uniform block that {@link FRAGMENT_BLOCK} describes. */
  readonly dispatchBlock: string;
  /** How many consecutive invocations a fragment computes: 1, 2 or 4. */
  readonly invocations: number;
  /**
   * No fragment has invocations from two runs of this length. It is `invocations`, unless subgroups
   * have to end where a workgroup does.
   */
  readonly run: number;
  /**
   * Fragments are numbered in bands of {@link BAND_ROWS} rows, and within a band down columns that
   * are two pixels wide. Pixels that a GPU runs together then have neighbouring invocations.
   */
  readonly isTiled: boolean;
  /** Their planes are numbered in this order, and pass `p` draws those from `p * ATTACHMENTS`. */
  readonly outputs: readonly GlslOutput[];
}

/** An array that the kernel writes. Offsets and strides count words. */
export interface GlslOutput {
  readonly binding: number;
  readonly offset: number;
  readonly stride: number;
  /** Absent where the array is as long as its buffer. */
  readonly length?: number;
  /** A fragment gives all the words of its elements, changed or not, four to a plane. */
  readonly planes: number;
}

/** The widest and the tallest texture that every WebGL2 device has. */
export const TEXELS_PER_ROW = 2048;

export const BAND_ROWS = 8;

/** How many colour attachments every WebGL2 device has. */
export const ATTACHMENTS = 4;

/** Offsets into a fragment kernel's dispatch block, in `u32` words. */
export const FRAGMENT_BLOCK = {
  /** x, y, z: the workgroup counts of the whole dispatch. */
  workgroups: 0,
  /** An invocation whose `gid.x` reaches this does nothing. */
  threads: 3,
  /** y, z: those of every invocation in the draw. */
  row: 4,
  /** The number of the fragment at the origin, where a long dispatch is drawn in pieces. */
  firstFragment: 6,
  pass: 7,
  /** One word for each binding: the element count of its unsized array. */
  lengths: 8,
} as const;
