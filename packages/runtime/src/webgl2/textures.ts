import { TEXELS_PER_ROW } from "@lanewise/format";
import type { Context, Gl } from "./context.ts";

/** `RGBA32UI`, which keeps every bit and can be drawn to with no extension. */
export interface Texture {
  readonly handle: WebGLTexture;
  readonly width: number;
  readonly height: number;
  /** With more than one, it is an array texture. */
  readonly layers: number;
}

/** The words of a buffer, in order. A dispatch may swap the texture for another of its shape. */
export interface Memory {
  texture: Texture;
  readonly words: number;
  /** Copies for draws, which cannot take vertices from a texture. Any change drops them. */
  mirrors?: Map<string, Mirror>;
}

export interface Mirror {
  readonly buffer: WebGLBuffer;
  /** What it was last filled with, and how many indices that made. */
  holds?: string;
  length: number;
}

export function dropMirrors(gl: Gl, { mirrors }: Memory): void {
  mirrors?.forEach(({ buffer }) => gl.deleteBuffer(buffer));
  mirrors?.clear();
}

const MOST_SPARE = 32;

/** How long the pool outlasts its last use. */
const IDLE_MILLISECONDS = 2000;

/** Makes textures, and keeps for a moment those that the next dispatch is likely to want again. */
export class Textures {
  readonly #context: Context;
  readonly #gl: Gl;
  readonly #spare: Texture[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #wasUsed = false;

  constructor(context: Context) {
    this.#context = context;
    this.#gl = context.gl;
  }

  /** A texture that may hold anything. */
  take({ width, height }: Shape, layers = 1): Texture {
    const position = this.#spare.findLastIndex(
      (spare) => spare.layers === layers && hasShape(spare, { width, height }),
    );
    if (position >= 0) return this.#spare.splice(position, 1)[0]!;

    const gl = this.#gl;
    const texture = { handle: gl.createTexture(), width, height, layers };
    this.#context.mayHaveFailed = true;
    const target = bindTexture(gl, 0, texture);
    if (layers > 1) gl.texStorage3D(target, 1, gl.RGBA32UI, width, height, layers);
    else gl.texStorage2D(target, 1, gl.RGBA32UI, width, height);
    gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(target, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    return texture;
  }

  giveBack(texture: Texture): void {
    if (this.#spare.push(texture) > MOST_SPARE) this.#gl.deleteTexture(this.#spare.shift()!.handle);
    this.#wasUsed = true;
    this.#timer ??= setInterval(() => this.#expire(), IDLE_MILLISECONDS);
  }

  /** Deletes the spare textures. */
  drain(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    for (const { handle } of this.#spare.splice(0)) this.#gl.deleteTexture(handle);
  }

  #expire(): void {
    if (!this.#wasUsed) this.drain();
    this.#wasUsed = false;
  }
}

type Shape = Pick<Texture, "width" | "height">;

/** Room for this many texels in bands of so many rows. A width is a power of two, for the pool's sake. */
export function shapeFor(texels: number, rows = 1): Shape {
  return {
    width: Math.min(TEXELS_PER_ROW, 2 ** Math.ceil(Math.log2(texels / rows))),
    height: rows * Math.ceil(texels / rows / TEXELS_PER_ROW),
  };
}

export function hasShape(one: Shape, other: Shape): boolean {
  return one.width === other.width && one.height === other.height;
}

/** Gives the target that it bound. */
export function bindTexture(gl: Gl, unit: number, { handle, layers }: Texture): GLenum {
  const target = layers > 1 ? gl.TEXTURE_2D_ARRAY : gl.TEXTURE_2D;
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(target, handle);
  return target;
}
