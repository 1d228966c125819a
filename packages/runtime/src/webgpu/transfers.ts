import type { Backend, Region } from "../device/backend.ts";
import type { Batch } from "./batch.ts";
import { ANY_USE, COPY_TARGET, MAP_READ } from "./flags.ts";
import type { Buffers, Memory } from "./memory.ts";
import { firstError, watch } from "./outcome.ts";

/** A write up to this size travels in the ring, so that it needs no submission of its own. */
const SMALL_WRITE_BYTES = 4096;

const STAGING_USE = MAP_READ | COPY_TARGET;

export type Transfers = Pick<
  Backend<Memory>,
  "allocate" | "release" | "write" | "clear" | "copy" | "read"
>;

/** The steps that move bytes. */
export function transfersOf(batch: Batch, buffers: Buffers): Transfers {
  const { device } = batch;

  function allocate(
    bytes: number,
    words: Uint32Array | undefined,
    temporary: boolean,
  ): Region<Memory> {
    const used = temporary ? buffers.reuse(bytes, ANY_USE) : undefined;
    const region = used ?? buffers.create(bytes, ANY_USE, temporary);
    if (used && words?.byteLength !== bytes) clear(region);
    if (words?.length) write({ ...region, bytes: words.byteLength }, words);
    return region;
  }

  function write(target: Region<Memory>, words: Uint32Array): void {
    const { memory, offset, bytes } = target;
    if (bytes <= SMALL_WRITE_BYTES) {
      batch.reserve(bytes, 1);
      const buffer = batch.use(overwrite(target), true);
      batch.commands().copyBufferToBuffer(batch.ring, batch.stage(words), buffer, offset, bytes);
    } else {
      batch.settle(memory);
      const [, outcome] = watch(device, () =>
        device.queue.writeBuffer(memory.buffer, offset, words),
      );
      memory.outcome = firstError([overwrite(target).outcome, batch.report(outcome)]);
    }
  }

  function clear(target: Region<Memory>): void {
    batch.commands().clearBuffer(batch.use(overwrite(target), true), target.offset, target.bytes);
  }

  function copy(target: Region<Memory>, { memory, offset, bytes }: Region<Memory>): void {
    const from = batch.use(memory, false);
    const to = batch.use(overwrite(target), true);
    batch.commands().copyBufferToBuffer(from, offset, to, target.offset, bytes);
  }

  async function read<Result>(
    source: Region<Memory>,
    take: (words: Uint32Array) => Result,
  ): Promise<Result> {
    const { bytes } = source;
    const staging = buffers.reuse(bytes, STAGING_USE) ?? buffers.create(bytes, STAGING_USE, true);
    const { buffer } = staging.memory;
    try {
      copy(staging, source);
      // After this the batch has gone out, with all else that was queued in the same turn.
      await undefined;
      const [mapped] = watch(device, () => buffer.mapAsync(MAP_READ));
      await batch.confirm(staging.memory.outcome, mapped);
      return take(new Uint32Array(buffer.getMappedRange()));
    } finally {
      if (buffer.mapState === "mapped") buffer.unmap();
      buffers.release(staging);
    }
  }

  return { allocate, release: (region) => buffers.release(region), write, clear, copy, read };
}

/** Contents that are replaced whole no longer depend on what spoiled them. */
function overwrite({ memory, bytes }: Region<Memory>): Memory {
  if (memory.outcome !== memory.creation && bytes === memory.buffer.size) {
    memory.outcome = memory.creation;
  }
  return memory;
}
