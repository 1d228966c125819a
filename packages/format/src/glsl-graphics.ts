/** What vertex and fragment entries, textures and samplers add to GLSL code. */

/** What every GLSL ES 3.00 shader tells the host. Buffers and overrides are as in `GlslKernel`. */
export interface GlslShader {
  readonly source: string;
  /** For each binding, the name of its sampler or of its uniform block. */
  readonly bindings: readonly string[];
  /** Absent where the entry has no texture. */
  readonly samplers?: readonly GlslSampler[];
}

/**
 * A vertex or a fragment shader. Its uniforms have no name that one of the other stage can have.
 *
 * Attributes have locations in the order that they are declared, and colours in that of their own
 * locations, both from 0 with no gaps. The host defines the macro `PORT_in_n`, for a fragment's
 * input channel `n`, as `PORT_out_l`, where `l` is the location of the vertex's output.
 *
 * A vertex shader negates y, so that row 0 of a target is its top and front faces wind clockwise.
 */
export interface GlslStage extends GlslShader {
  /** The name of a block laid out as a kernel's, of which only the lengths are read. */
  readonly lengthsBlock?: string;
}

/** GLSL has one uniform for each way in which a texture is read. */
export interface GlslSampler {
  readonly name: string;
  /** This and `sampler` are positions among the entry's handles. */
  readonly texture: number;
  /** Absent where texels are only loaded or counted. */
  readonly sampler?: number;
  /** It has the sampler's addressing and comparison, but takes the nearest texel of level 0. */
  readonly gathers?: true;
  /** The name of an `int` uniform that holds the number of levels. */
  readonly levels?: string;
}
