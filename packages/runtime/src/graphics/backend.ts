/**
 * All that the shared graphics layer asks of a backend. It hands over only what it has validated.
 *
 * A texture is a description, which the backend gives zeroed memory when a step first names it. So
 * making one is synchronous, although a backend's graphics code loads on demand. `link`,
 * `presenter` and `checkSampled` may be called at any moment. The other methods are steps of the device's one queue.
 *
 * Every backend keeps WebGPU's conventions: row 0 is the top one, clip-space y points up, depth runs
 * from 0 to 1, and a front face winds anticlockwise as it is seen.
 */
import type { Channel, Entry, HandleBinding, Binding, TextureDimension } from "@lanewise/format";
import type { Arguments, KernelRequest, Pending, Program, Region } from "../device/backend.ts";
import type { TexelFormat } from "../device/texel-formats.ts";

export interface Graphics<Memory = unknown> {
  /** Replaces the first mip of a view, in all its layers. Rows are tight, and the bytes are lent. */
  write(target: View, bytes: Uint8Array): Pending;
  /** The view is one `rgba8unorm` or `rgba8unorm-srgb` layer of the image's size. Alpha is straight. */
  writeImage(target: View, image: ImageSource): Pending;
  /** New bytes, laid out as `write` takes them. Later steps do not wait for the result. */
  read(source: View): Uint8Array | Promise<Uint8Array>;
  /** No later step names the texture. There may have been no earlier one either. */
  release(texture: TextureStore): void;
  /**
   * Claims a canvas, or throws. The result is a step that shows on it, opaque, an `rgba8unorm`
   * texture that had its size when it was drawn to. Draws never name a canvas themselves.
   */
  presenter(canvas: Canvas): (source: View) => Pending;
  /** Throws where this device cannot use a sampler on such a texture. */
  checkSampled?(name: string, format: TexelFormat): void;
  link(request: PipelineRequest): Promise<Renderer<Memory>>;
}

export type Canvas = HTMLCanvasElement | OffscreenCanvas;

export type ImageSource = Canvas | HTMLImageElement | HTMLVideoElement | ImageBitmap | VideoFrame;

/** One texture. Its identity is the key to whatever a backend keeps for it. */
export interface TextureStore {
  readonly format: TexelFormat;
  readonly dimension: TextureDimension;
  readonly width: number;
  readonly height: number;
  /** Array layers, the 6 faces of a cube (+x, -x, +y, -y, +z, -z), or the depth of a 3D texture. */
  readonly layers: number;
  readonly mips: number;
  /** 4 only in an attachment that the shared layer keeps to itself, which is never bound or read. */
  readonly samples: 1 | 4;
  /** The caller's own texture, which is used where it lies and never destroyed. */
  readonly wrapped?: GPUTexture;
}

/** Part of a texture. The same part is always the same object. */
export interface View {
  readonly store: TextureStore;
  /** The store's own, or `"2d"` for one of its layers. */
  readonly dimension: TextureDimension;
  readonly mip: number;
  /** All the store's, or 1. It is 1 in a storage binding and in an attachment. */
  readonly mips: number;
  readonly layer: number;
  /** This, `width` and `height` are those of the view's first mip. */
  readonly layers: number;
  readonly width: number;
  readonly height: number;
}

/** WebGPU's fields, with every default filled in. It never changes, so it too may be a key. */
export type SamplerState = Readonly<
  Required<Omit<GPUSamplerDescriptor, "label" | "compare">> & Pick<GPUSamplerDescriptor, "compare">
>;

/** The value of a texture or sampler binding. */
export type Handle = View | SamplerState;

export interface PipelineRequest {
  /** Absent in a full-screen pass: one front face at depth 0 and w = 1, whose fragment has no channel. */
  readonly vertex: StageRequest | undefined;
  /** Absent in a depth-only pass. */
  readonly fragment: StageRequest | undefined;
  /** The buffers of both stages, each name once, then the fragment's log if it has one. */
  readonly bindings: readonly Binding[];
  readonly handles: readonly HandleBinding[];
  /** The vertex entry's input channels, in order. */
  readonly attributes: readonly (Channel & { readonly instanced: boolean })[];
  /** For each input channel of the fragment, in order, the vertex's output that supplies it. */
  readonly varyings: readonly Channel[];
  /** The fragment's output channels by rising location, which is the order of a draw's colours. */
  readonly colors: readonly Channel[];
  readonly topology: GPUPrimitiveTopology;
  readonly cull: GPUCullMode;
  /** For every colour target. */
  readonly blend: Blend | undefined;
  /** It applies where the framebuffer has a depth attachment. */
  readonly depth: DepthState;
  readonly samples: 1 | 4;
}

/** One stage, in the terms of a kernel's request. */
export interface StageRequest extends Pick<KernelRequest, "bindings" | "overrides"> {
  readonly entry: Entry;
  /** For each of `bindings`, its position among the pipeline's, and so in a draw's `resources`. */
  readonly bindingPositions: readonly number[];
  /** The same for each of the entry's handles. */
  readonly handlePositions: readonly number[];
}

/** No factor is a constant or of a second source. */
export type Blend = Readonly<Record<"color" | "alpha", Readonly<Required<GPUBlendComponent>>>>;

export interface DepthState {
  readonly compare: GPUCompareFunction;
  readonly write: boolean;
  /** In the depth format's smallest steps. */
  readonly bias: number;
  /** Times the triangle's greatest change of depth over one pixel. */
  readonly slopeBias: number;
}

/** A pipeline, ready to draw. */
export interface Renderer<Memory = unknown> {
  readonly subgroups: Program["subgroups"];
  /** Throws where this backend cannot draw to such formats. It is asked once for each signature. */
  accept?(framebuffer: Framebuffer): void;
  /** A step of the queue. */
  draw(draw: Draw<Memory>): Pending;
}

/** Its `resources`, `lengths` and `handles` follow the pipeline's `bindings` and `handles`. */
export interface Draw<Memory = unknown> extends Arguments<Memory> {
  readonly framebuffer: Framebuffer;
  /** What every colour attachment is filled with first: four numbers. */
  readonly clearColor: readonly number[] | undefined;
  readonly clearDepth: number | undefined;
  /** The multisampled colours are out of date: each must first take its target's texels. */
  readonly reload: boolean;
  /** For each of the pipeline's. There are none where the draw is empty. */
  readonly attributes: readonly Attribute<Memory>[];
  /** `u32`s. In a strip, 0xffffffff starts a new one. */
  readonly indices: Region<Memory> | Uint32Array | undefined;
  /** Vertices or indices: 3 in a full-screen pass. It is 0 in an empty draw, which only clears. */
  readonly count: number;
  readonly instances: number;
}

/** Consecutive draws to the same attachments are given the same object. */
export interface Framebuffer {
  readonly width: number;
  readonly height: number;
  /** Each is one `"2d"` mip, and shares no texel with another or with a handle of the draw. */
  readonly colors: readonly View[];
  /** With 4 samples, what is drawn to in place of each colour, and then resolved into it. */
  readonly multisampled: readonly View[] | undefined;
  /** It has as many samples as the pipeline. */
  readonly depth: View | undefined;
  /** Equal for two framebuffers exactly when their formats are. */
  readonly signature: string;
}

export interface Attribute<Memory = unknown> {
  /** Host words are lent. */
  readonly data: Region<Memory> | Uint32Array;
  /** In bytes: from one element to the next, and from an element's start to the attribute. */
  readonly stride: number;
  readonly offset: number;
}
