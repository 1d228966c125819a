/**
 * GL buffers for what a draw takes. A device buffer is a texture, so the device copies it to a
 * mirror, which lasts until its words change. The kernels' framebuffer must be bound.
 */
import type { Region } from "../../device/backend.ts";
import type { Attribute } from "../../graphics/backend.ts";
import type { Context, Gl } from "../context.ts";
import { fillBlock } from "../shaders.ts";
import type { Memory, Mirror } from "../textures.ts";
import type { Transfers } from "../transfers.ts";
import { withFirstLast } from "./provoking.ts";

/** In bytes. WebGL takes none longer. */
const LONGEST_STRIDE = 255;

export interface VertexSource {
  readonly buffer: WebGLBuffer;
  readonly stride: number;
  readonly offset: number;
}

export class Buffers {
  readonly #context: Context;
  readonly #transfers: Transfers;
  /** For host words, by target and slot. */
  readonly #streams = new Map<string, Mirror>();

  constructor(context: Context, transfers: Transfers) {
    this.#context = context;
    this.#transfers = transfers;
  }

  bindBlock(slot: number, contents: Region<Memory> | Uint32Array): void {
    const { gl } = this.#context;
    if (!(contents instanceof Uint32Array)) {
      return gl.bindBufferBase(gl.UNIFORM_BUFFER, slot, this.#copyOf(contents));
    }
    gl.bindBufferBase(gl.UNIFORM_BUFFER, slot, this.#stream(`block ${slot}`).buffer);
    fillBlock(gl, contents);
  }

  vertexSource(
    slot: number,
    { data, stride, offset }: Attribute<Memory>,
    bytes: number,
  ): VertexSource {
    const { gl } = this.#context;
    if (data instanceof Uint32Array) {
      const { buffer } = this.#stream(`attribute ${slot}`);
      gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
      gl.bufferData(gl.ARRAY_BUFFER, data, gl.STREAM_DRAW);
      return { buffer, stride, offset };
    }
    const whole = this.#copyOf(data);
    const start = (data.offset % 16) + offset;
    if (stride <= LONGEST_STRIDE) return { buffer: whole, stride, offset: start };
    const field = mirrorOf(gl, data, `field ${stride} ${offset} ${bytes}`);
    if (!field.holds) {
      const length = Math.floor(data.bytes / stride);
      gl.bindBuffer(gl.COPY_READ_BUFFER, whole);
      gl.bindBuffer(gl.ARRAY_BUFFER, field.buffer);
      gl.bufferData(gl.ARRAY_BUFFER, length * bytes, gl.STATIC_COPY);
      for (let at = 0; at < length; at++) {
        gl.copyBufferSubData(
          gl.COPY_READ_BUFFER,
          gl.ARRAY_BUFFER,
          start + at * stride,
          at * bytes,
          bytes,
        );
      }
      field.holds = "all";
    }
    return { buffer: field.buffer, stride: bytes, offset: 0 };
  }

  /**
   * Gives the bound vertex array its indices, and says how many to draw. With `turned`, they are a
   * list of those primitives, each with its first vertex last.
   */
  bindIndices(
    indices: Region<Memory> | Uint32Array | undefined,
    count: number,
    turned: GPUPrimitiveTopology | undefined,
  ): number {
    const { gl } = this.#context;
    const isLent = indices instanceof Uint32Array;
    const mirror =
      !indices || isLent
        ? this.#stream(isLent ? "indices" : "order")
        : mirrorOf(gl, indices, `indices ${turned}`);
    const wanted = turned ? `${turned} ${count}` : "all";
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, mirror.buffer);
    if (isLent || mirror.holds !== wanted) {
      const words = !indices || isLent ? indices : this.#readNow(indices);
      const list = turned ? withFirstLast(words?.subarray(0, count) ?? count, turned) : words!;
      gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, list, isLent ? gl.STREAM_DRAW : gl.STATIC_DRAW);
      mirror.holds = wanted;
      mirror.length = list.length;
    }
    return turned ? mirror.length : count;
  }

  /** WebGL lets nothing but the host fill an index buffer. */
  #readNow(region: Region<Memory>): Uint32Array {
    const { gl } = this.#context;
    const words = new Uint32Array(region.bytes / 4);
    gl.bindBuffer(gl.COPY_READ_BUFFER, this.#copyOf(region));
    gl.getBufferSubData(gl.COPY_READ_BUFFER, region.offset % 16, words);
    return words;
  }

  /** It starts with the whole texel that holds the region's first word. */
  #copyOf(region: Region<Memory>): WebGLBuffer {
    const { gl } = this.#context;
    const mirror = mirrorOf(gl, region, "words");
    if (!mirror.holds) this.#transfers.download(region, mirror.buffer, gl.STATIC_COPY);
    mirror.holds = "all";
    return mirror.buffer;
  }

  #stream(key: string): Mirror {
    if (!this.#streams.has(key)) {
      const { gl } = this.#context;
      const buffer = gl.createBuffer();
      this.#context.own(this, disposalOf(gl, buffer));
      this.#streams.set(key, { buffer, length: 0 });
    }
    return this.#streams.get(key)!;
  }
}

function disposalOf(gl: Gl, buffer: WebGLBuffer): () => void {
  return () => gl.deleteBuffer(buffer);
}

function mirrorOf(gl: Gl, { memory, offset, bytes }: Region<Memory>, use: string): Mirror {
  const key = `${offset} ${bytes} ${use}`;
  const mirrors = (memory.mirrors ??= new Map<string, Mirror>());
  if (!mirrors.has(key)) mirrors.set(key, { buffer: gl.createBuffer(), length: 0 });
  return mirrors.get(key)!;
}
