import { MEMORY_ALIGNMENT, READABLE_SLACK } from "@lanewise/format";
import { LanewiseError } from "../error.ts";
import { FreeList } from "./free-list.ts";

const PAGE_BYTES = 2 ** 16;
const MAXIMUM_PAGES = 2 ** 16;

/** All of a 32-bit memory but its first and last page, so that no address is 0 or wraps. */
export const HEAP_BYTES = (MAXIMUM_PAGES - 2) * PAGE_BYTES;

/** An allocation. Addresses reach 2³², so they are divided and never shifted. */
export interface Block {
  readonly address: number;
  readonly bytes: number;
}

/** A device's one WebAssembly memory, which all its kernels and threads share. */
export class Heap {
  readonly memory: WebAssembly.Memory;
  readonly isShared: boolean;
  readonly #free = new FreeList(PAGE_BYTES, PAGE_BYTES + HEAP_BYTES);
  #words: Uint32Array;
  /** Nothing from here up was ever handed out, so it is still zero. */
  #untouched = 0;

  constructor(shared: boolean) {
    this.memory = new WebAssembly.Memory({ initial: 2, maximum: MAXIMUM_PAGES, shared });
    this.isShared = shared;
    this.#words = new Uint32Array(this.memory.buffer);
  }

  /** The whole memory. A view is good only until the next allocation. */
  get words(): Uint32Array {
    return this.#words;
  }

  /** Memory that may hold anything. */
  allocate(wanted: number): Block {
    const bytes = alignUp(wanted);
    const address = this.#free.take(bytes);
    if (address === undefined) throw outOfMemory(wanted);
    try {
      this.#reach(address + bytes + READABLE_SLACK);
    } catch (cause) {
      this.#free.give(address, bytes);
      throw outOfMemory(wanted, { cause });
    }
    this.#untouched = Math.max(this.#untouched, address + bytes);
    return { address, bytes };
  }

  /** Memory that starts with `words` and is zero after them. */
  allocateFilled(bytes: number, words: Uint32Array | undefined): Block {
    const untouched = this.#untouched;
    const block = this.allocate(bytes);
    const start = block.address / 4;
    if (words) this.#words.set(words, start);
    const end = Math.min(block.address + bytes, untouched) / 4;
    this.#words.fill(0, start + (words?.length ?? 0), end);
    return block;
  }

  free({ address, bytes }: Block): void {
    this.#free.give(address, bytes);
  }

  /** Growing is slow, and pages cost nothing until they are touched, so it grows by a half. */
  #reach(end: number): void {
    const pages = this.#words.byteLength / PAGE_BYTES;
    const needed = Math.ceil(end / PAGE_BYTES);
    if (needed <= pages) return;
    this.memory.grow(Math.max(needed, Math.min(Math.ceil(pages * 1.5), MAXIMUM_PAGES)) - pages);
    this.#words = new Uint32Array(this.memory.buffer);
  }
}

export function alignUp(bytes: number): number {
  return Math.ceil(bytes / MEMORY_ALIGNMENT) * MEMORY_ALIGNMENT;
}

function outOfMemory(bytes: number, options?: ErrorOptions): LanewiseError {
  const message = `The CPU device has no room for ${bytes} more bytes: its maxMemorySize is ${HEAP_BYTES}. Destroy the buffers that are no longer needed.`;
  return new LanewiseError("out-of-memory", message, options);
}
