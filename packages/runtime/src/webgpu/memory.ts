import type { Region } from "../device/backend.ts";
import type { Batch } from "./batch.ts";
import { watch, type Outcome } from "./outcome.ts";

export interface Memory extends Tracked {
  readonly buffer: GPUBuffer;
  /** It is used again once released. */
  readonly pooled: boolean;
}

/** What batches note of a buffer or a texture. */
export interface Tracked {
  /** Of making it. */
  readonly creation?: Outcome;
  /** Of all that led to its contents. */
  outcome?: Outcome;
  /** The numbers of the last batches to use it and to write it. */
  usedIn: number;
  writtenIn: number;
}

export function regionOf(
  buffer: GPUBuffer,
  bytes: number,
  pooled: boolean,
  creation?: Outcome,
): Region<Memory> {
  const memory = { buffer, pooled, creation, outcome: creation, usedIn: 0, writtenIn: 0 };
  return { memory, offset: 0, bytes };
}

const POOL_COUNT = 32;
const POOL_BYTES = 2 ** 28;

/** Makes and destroys buffers. It keeps the latest temporary ones, and so their bind groups too. */
export class Buffers {
  readonly #batch: Batch;
  /** Oldest first. */
  readonly #idle: (readonly [region: Region<Memory>, usage: number])[] = [];
  #idleBytes = 0;
  /** Weak, so that the collector still frees a buffer that is dropped without `destroy`. */
  readonly #live = new Set<WeakRef<GPUBuffer | GPUTexture>>();
  readonly #collected = new FinalizationRegistry<WeakRef<GPUBuffer | GPUTexture>>((entry) =>
    this.#live.delete(entry),
  );
  readonly #invalid = new WeakSet<GPUBuffer>();

  constructor(batch: Batch) {
    this.#batch = batch;
  }

  create(size: number, usage: number, pooled: boolean): Region<Memory> {
    const { device } = this.#batch;
    const [buffer, creation] = watch(device, () => device.createBuffer({ size, usage }));
    this.own(buffer);
    void creation.then((error) => error && this.#invalid.add(buffer));
    return regionOf(buffer, size, pooled, this.#batch.report(creation));
  }

  /** Has `destroyAll` destroy an object. */
  own(object: GPUBuffer | GPUTexture): void {
    const entry = new WeakRef(object);
    this.#live.add(entry);
    this.#collected.register(object, entry);
  }

  /** An idle buffer of that size and usage, which may hold anything. */
  reuse(bytes: number, usage: number): Region<Memory> | undefined {
    const position = this.#idle.findLastIndex(
      ([region, held]) =>
        region.bytes === bytes && held === usage && !this.#invalid.has(region.memory.buffer),
    );
    const region = position < 0 ? undefined : this.#remove(position);
    if (region) region.memory.outcome = region.memory.creation;
    return region;
  }

  release(region: Region<Memory>): void {
    const { pooled, buffer } = region.memory;
    if (!pooled) return this.#destroy(region);
    this.#idle.push([region, buffer.usage]);
    this.#idleBytes += region.bytes;
    while (this.#idle.length > POOL_COUNT || this.#idleBytes > POOL_BYTES) {
      this.#destroy(this.#remove(0));
    }
  }

  destroyAll(): void {
    for (const entry of this.#live) entry.deref()?.destroy();
  }

  #remove(position: number): Region<Memory> {
    const [region] = this.#idle.splice(position, 1)[0]!;
    this.#idleBytes -= region.bytes;
    return region;
  }

  #destroy({ memory }: Region<Memory>): void {
    this.#batch.settle(memory);
    memory.buffer.destroy();
  }
}
