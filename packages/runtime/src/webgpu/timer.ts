/** `device.time` on the device's own clock. Only a program that calls it loads this. */
import type { Timer } from "../device/backend.ts";
import type { Batch } from "./batch.ts";
import { COPY_SOURCE, QUERY_RESOLVE } from "./flags.ts";
import type { Buffers } from "./memory.ts";
import type { Transfers } from "./transfers.ts";

/** Times from the start of the next pass to the end of the last. A pass serves one timer at most. */
export function startTimer(
  batch: Batch,
  buffers: Buffers,
  transfers: Transfers,
): Timer | undefined {
  const { device } = batch;
  if (!device.features.has("timestamp-query") || batch.timestamps) return undefined;
  const querySet = device.createQuerySet({ type: "timestamp", count: 2 });
  let passes = 0;
  batch.submit();
  batch.timestamps = () => ({
    querySet,
    ...(passes++ === 0 && { beginningOfPassWriteIndex: 0 }),
    endOfPassWriteIndex: 1,
  });

  return async () => {
    batch.timestamps = undefined;
    const times = buffers.create(16, QUERY_RESOLVE | COPY_SOURCE, false);
    try {
      batch.commands().resolveQuerySet(querySet, 0, 2, batch.use(times.memory, true), 0);
      const nanoseconds = await transfers.read(times, (words) => {
        const [start, end] = new BigUint64Array(words.buffer, words.byteOffset, 2);
        return Number(end! - start!);
      });
      // With no pass, or one shorter than the clock's tick, the device has measured nothing.
      return nanoseconds > 0 ? nanoseconds / 1e6 : undefined;
    } finally {
      buffers.release(times);
      querySet.destroy();
    }
  };
}
