/** Takes texels out of textures: to the host, to a multisampled attachment or to a canvas. */
import { texelFormat, type TexelFormat } from "../../device/texel-formats.ts";
import type { TextureStore, View } from "../../graphics/backend.ts";
import type { Context } from "../context.ts";
import { drawOver, startProgram } from "../shaders.ts";
import { swapRedAndBlue } from "./formats.ts";
import type { Images } from "./images.ts";
import { layersOf, wholeOf } from "./views.ts";

/** GLSL for a type, and for a value of it that is made from `texel`. */
type Output = readonly [type: string, value: string];

const PREFIXES = { f32: "", i32: "i", u32: "u" } as const;

const FETCHES = {
  "2d": ["2D", "texelFetch(source, at, level)"],
  "2d-array": ["2DArray", "texelFetch(source, ivec3(at, layer), level)"],
  "3d": ["3D", "texelFetch(source, ivec3(at, layer), level)"],
  cube: ["Cube", "textureLod(source, towards(at), float(level))"],
} as const;

/** A cube's texels cannot be fetched, only sampled at their centres. */
const TOWARDS = `
vec3 towards(ivec2 at) {
  vec2 p = (2.0 * vec2(at) + 1.0) / vec2(textureSize(source, level).xy) - 1.0;
  float side = (layer & 1) == 0 ? 1.0 : -1.0;
  if (layer < 2) return vec3(side, -p.y, -side * p.x);
  return layer < 4 ? vec3(p.x, side, side * p.y) : vec3(side * p.x, -p.y, side);
}`;

export class Texels {
  readonly #context: Context;
  readonly #images: Images;
  readonly #programs = new Map<string, [WebGLProgram, WebGLUniformLocation | null]>();

  constructor(context: Context, images: Images) {
    this.#context = context;
    this.#images = images;
  }

  /** Gives every sample of the target its pixel's colour in the source. */
  spread(target: View, source: View): void {
    const { gl } = this.#context;
    this.#images.within(gl.DRAW_FRAMEBUFFER, target, () => this.#draw(source, ["vec4", "texel"]));
  }

  /** Draws an opaque picture at the upper left of the context's own canvas. */
  show(source: View): void {
    const { gl } = this.#context;
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
    this.#draw(source, ["vec4", "vec4(texel.rgb, 1.0)"], gl.drawingBufferHeight);
  }

  /** Has the device copy a view's first mip to the buffer. The result takes the bytes from there. */
  download(view: View, buffer: WebGLBuffer): () => Uint8Array {
    const { gl } = this.#context;
    const images = this.#images;
    const { format } = view.store;
    const { width, height, layers } = view;
    // Only these can be read as they are on every device. Others are first drawn as their bits.
    const isDirect = format.encoding === "unorm" && format.bits === 8;
    const bits = wholeOf(bitsStore(width, height));
    const layerBytes = width * height * (isDirect ? 4 : 16);
    const [layout, type] = isDirect
      ? [gl.RGBA, gl.UNSIGNED_BYTE]
      : [gl.RGBA_INTEGER, gl.UNSIGNED_INT];
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
    gl.bufferData(gl.PIXEL_PACK_BUFFER, layers * layerBytes, gl.STREAM_READ);
    layersOf(view).forEach((layer, position) => {
      images.of(view.store);
      if (!isDirect) {
        images.within(gl.DRAW_FRAMEBUFFER, bits, () =>
          this.#draw(layer, ["uvec4", bitsOf(format)]),
        );
      }
      images.within(gl.READ_FRAMEBUFFER, isDirect ? layer : bits, () =>
        gl.readPixels(0, 0, width, height, layout, type, position * layerBytes),
      );
    });
    images.release(bits.store);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
    return () => {
      const wide = new (isDirect ? Uint8Array : Uint32Array)(4 * width * height * layers);
      gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
      gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, wide);
      gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
      return swapRedAndBlue(narrowed(wide, format), format);
    };
  }

  /** Blocks until the device has caught up. */
  readNow(view: View): Uint8Array {
    const { gl } = this.#context;
    const buffer = gl.createBuffer();
    const bytes = this.download(view, buffer)();
    gl.deleteBuffer(buffer);
    return bytes;
  }

  /** With `top`, the rows run down from below that one. */
  #draw({ store, layer, mip, width, height }: View, output: Output, top = 0): void {
    const { gl } = this.#context;
    const source = sourceOf(store, output);
    if (!this.#programs.has(source)) {
      const program = startProgram(this.#context, this, source);
      this.#programs.set(source, [program, gl.getUniformLocation(program, "place")]);
    }
    const [program, place] = this.#programs.get(source)!;
    gl.useProgram(program);
    gl.uniform3i(place, layer, mip, top);
    this.#images.bind(0, store);
    drawOver(gl, [0, top && top - height, width, height]);
  }
}

function bitsStore(width: number, height: number): TextureStore {
  const format = texelFormat("rgba32uint");
  return { format, dimension: "2d", width, height, layers: 1, mips: 1, samples: 1 };
}

function sourceOf({ dimension, format }: TextureStore, [type, value]: Output): string {
  const [shape, fetch] = FETCHES[dimension];
  const prefix = PREFIXES[format.scalar];
  return `#version 300 es
precision highp float;
precision highp int;
uniform highp ${prefix}sampler${shape} source;
uniform ivec3 place;
#define layer place.x
#define level place.y
out ${type} result;
${dimension === "cube" ? TOWARDS : ""}
uint halfOf(float x) { return packHalf2x16(vec2(x, 0.0)); }
void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  if (place.z > 0) at.y = place.z - 1 - at.y;
  ${prefix}vec4 texel = ${fetch};
  result = ${value};
}`;
}

function bitsOf({ encoding, bits, scalar }: TexelFormat): string {
  if (scalar !== "f32") return "uvec4(texel)";
  if (encoding === "snorm") return "uvec4(ivec4(round(127.0 * texel)))";
  if (encoding === "unorm") return "uvec4(round(65535.0 * texel))";
  return bits === 16
    ? "uvec4(halfOf(texel.r), halfOf(texel.g), halfOf(texel.b), halfOf(texel.a))"
    : "floatBitsToUint(texel)";
}

/** Keeps, of each four numbers, as many channels and bits as the format has. */
function narrowed(wide: Uint8Array | Uint32Array, { channels, bytes }: TexelFormat): Uint8Array {
  if (bytes === 4 * wide.BYTES_PER_ELEMENT) return new Uint8Array(wide.buffer);
  const size = bytes / channels;
  const tight = new (size === 1 ? Uint8Array : size === 2 ? Uint16Array : Uint32Array)(
    (wide.length / 4) * channels,
  );
  for (let at = 0; at < tight.length; at++) {
    tight[at] = wide[4 * Math.floor(at / channels) + (at % channels)]!;
  }
  return new Uint8Array(tight.buffer);
}
