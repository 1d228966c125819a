/** Moves words into, out of and between textures. The caller has the context in use. */
import type { Region } from "../device/backend.ts";
import type { Context } from "./context.ts";
import { gatherSource, IN_ORDER, keepsTexels, type Arrangement } from "./gather.ts";
import { piecesOf, type Piece } from "./pieces.ts";
import { drawOver, startProgram } from "./shaders.ts";
import { bindTexture, dropMirrors, type Memory, type Texture } from "./textures.ts";

interface Gatherer {
  readonly program: WebGLProgram;
  readonly shift: WebGLUniformLocation | null;
}

export class Transfers {
  readonly #context: Context;
  readonly #gatherers = new Map<string, Gatherer>();

  constructor(context: Context) {
    this.#context = context;
  }

  write({ memory, offset }: Region<Memory>, words: Uint32Array): void {
    const { gl } = this.#context;
    const start = offset / 4;
    const end = start + words.length;
    dropMirrors(gl, memory);
    bindTexture(gl, 0, memory.texture);
    for (const piece of piecesOf(start, end)) {
      const { box, word, mask } = piece;
      const from = word - start;
      const source = mask
        ? Uint32Array.from(mask, (_, component) => words[from + component] ?? 0)
        : words.subarray(from);
      // What follows a buffer's last word is nobody's, so that texel may be written whole.
      if (mask && !(mask[0] && end === memory.words)) this.#fill(memory, piece, source);
      else gl.texSubImage2D(gl.TEXTURE_2D, 0, ...box, gl.RGBA_INTEGER, gl.UNSIGNED_INT, source);
    }
  }

  clear(target: Region<Memory>): void {
    const { memory, bytes } = target;
    const { width, height } = memory.texture;
    dropMirrors(this.#context.gl, memory);
    const isWhole = bytes === 4 * memory.words;
    const pieces = isWhole ? [{ box: [0, 0, width, height] as const, word: 0 }] : piecesIn(target);
    for (const piece of pieces) this.#fill(memory, piece, new Uint32Array(4));
  }

  copy(target: Region<Memory>, { memory, offset }: Region<Memory>): void {
    this.gather(target, memory.texture, IN_ORDER, offset / 4);
  }

  /** Fills the region with the words of the planes, from word `first` on. */
  gather(target: Region<Memory>, planes: Texture, arrangement: Arrangement, first: number): void {
    const context = this.#context;
    const { gl } = context;
    const shift = first - target.offset / 4;
    const isAligned = shift % 4 === 0 && keepsTexels(arrangement);
    const gatherer = this.#gatherer(gatherSource(arrangement, planes.layers, isAligned));
    dropMirrors(gl, target.memory);
    gl.useProgram(gatherer.program);
    gl.uniform1ui(gatherer.shift, shift >>> 0);
    bindTexture(gl, 0, planes);
    context.attach([target.memory.texture]);
    for (const { box, mask } of piecesIn(target)) this.#masked(mask, () => drawOver(gl, box));
  }

  /** Gives the buffer the whole texels that hold the region. The device does that in its own time. */
  download({ memory, offset, bytes }: Region<Memory>, buffer: WebGLBuffer, usage: GLenum): void {
    const { gl } = this.#context;
    const start = 4 * Math.floor(offset / 16);
    const end = 4 * Math.ceil((offset + bytes) / 16);
    this.#context.attach([memory.texture]);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
    gl.bufferData(gl.PIXEL_PACK_BUFFER, 4 * (end - start), usage);
    for (const { box, word } of piecesOf(start, end)) {
      gl.readPixels(...box, gl.RGBA_INTEGER, gl.UNSIGNED_INT, 4 * (word - start));
    }
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
  }

  #fill({ texture }: Memory, { box, mask }: Piece, texel: Uint32Array): void {
    const { gl } = this.#context;
    this.#context.attach([texture]);
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(...box);
    this.#masked(mask, () => gl.clearBufferuiv(gl.COLOR, 0, texel));
    gl.disable(gl.SCISSOR_TEST);
  }

  #masked(mask: Piece["mask"], draw: () => void): void {
    const { gl } = this.#context;
    if (mask) gl.colorMask(...mask);
    draw();
    if (mask) gl.colorMask(true, true, true, true);
  }

  #gatherer(source: string): Gatherer {
    let gatherer = this.#gatherers.get(source);
    if (!gatherer) {
      const program = startProgram(this.#context, this, source);
      gatherer = { program, shift: this.#context.gl.getUniformLocation(program, "shift") };
      this.#gatherers.set(source, gatherer);
    }
    return gatherer;
  }
}

/** A region that ends its buffer takes in the rest of the last texel, which spares it a mask. */
function piecesIn({ memory, offset, bytes }: Region<Memory>): Piece[] {
  const end = (offset + bytes) / 4;
  return piecesOf(offset / 4, end === memory.words ? 4 * Math.ceil(end / 4) : end);
}
