/** The vertex and index buffers of one pipeline's draws. */
import type { Region } from "../../device/backend.ts";
import type { Draw } from "../../graphics/backend.ts";
import type { Memory } from "../memory.ts";
import type { Base } from "./graphics.ts";

/** Host data up to this size travels in the ring, so that it does not end the pass. */
const SMALL_BYTES = 2 ** 14;

type Data = Region<Memory> | Uint32Array;

/** What a slot was last set to. */
interface Bound {
  buffer: GPUBuffer | undefined;
  offset: number;
  bytes: number;
}

export class Fetches {
  readonly #base: Base;
  /** For the indices, then for each attribute. */
  readonly #bound: Bound[] = [];
  readonly #uploads = new Map<Data, Region<Memory>>();

  constructor(base: Base) {
    this.#base = base;
  }

  /** Uploads a draw's large host data, and gives the bytes of the small. No pass may be held. */
  prepare({ indices, attributes }: Draw<Memory>): number {
    let bytes = indices ? this.#prepare(indices) : 0;
    for (const { data } of attributes) bytes += this.#prepare(data);
    return bytes;
  }

  /** With `isSet`, the pass still has what the last call bound. */
  bind(pass: GPURenderPassEncoder, { indices, attributes }: Draw<Memory>, isSet: boolean): void {
    if (!isSet) for (const bound of this.#bound) if (bound) bound.buffer = undefined;
    const first = indices && this.#changed(0, indices, 0);
    if (first) pass.setIndexBuffer(first.buffer!, "uint32", first.offset, first.bytes);
    for (let index = 0; index < attributes.length; index++) {
      const { data, offset } = attributes[index]!;
      const bound = this.#changed(index + 1, data, offset);
      if (bound) pass.setVertexBuffer(index, bound.buffer!, bound.offset, bound.bytes);
    }
  }

  release(): void {
    if (this.#uploads.size === 0) return;
    for (const region of this.#uploads.values()) this.#base.transfers.release(region);
    this.#uploads.clear();
  }

  #prepare(data: Data): number {
    if ("memory" in data || this.#uploads.has(data)) return 0;
    if (data.byteLength <= SMALL_BYTES) return data.byteLength;
    this.#uploads.set(data, this.#base.transfers.allocate(data.byteLength, data, true));
    return 0;
  }

  /** What to set a slot to, unless it has that already. */
  #changed(slot: number, given: Data, skipped: number): Bound | undefined {
    const { batch } = this.#base;
    const bound = (this.#bound[slot] ??= { buffer: undefined, offset: 0, bytes: 0 });
    const data = "memory" in given ? given : (this.#uploads.get(given) ?? given);
    const isHost = !("memory" in data);
    const buffer = isHost ? batch.ring : batch.use(data.memory, false);
    const known = bound.buffer === buffer ? bound.offset : undefined;
    const offset = isHost ? batch.stage(data, known) : data.offset + skipped;
    const bytes = isHost ? data.byteLength : data.bytes - skipped;
    if (bound.buffer === buffer && bound.offset === offset && bound.bytes === bytes) {
      return undefined;
    }
    bound.buffer = buffer;
    bound.offset = offset;
    bound.bytes = bytes;
    return bound;
  }
}
