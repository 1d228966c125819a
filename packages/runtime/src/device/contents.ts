/** What stands behind a buffer, or behind a host value for the length of one call. */
import type { Codec } from "../values/codec.ts";
import type { Region } from "./backend.ts";
import { checkLimit } from "./limits.ts";
import type { Queue } from "./queue.ts";

export interface Contents {
  readonly codec: Codec;
  /** The value's own bytes, which may be none. */
  readonly region: Region;
  /** The whole allocation, or in a subarray `region` again. This is what a kernel is given. */
  readonly bound: Region;
  /** The element count of the codec's unsized array. */
  readonly length: number;
}

/** The bytes to bind. WebGPU wants one element at least, and a struct padded to its alignment. */
export function capacityOf(codec: Codec, length: number): number {
  const least = codec.bytes(1);
  const padded =
    codec.stride && codec.layout.kind === "struct" ? Math.ceil(least / 16) * 16 : least;
  return Math.max(padded, codec.bytes(length));
}

/** Memory that holds `value`: zeroed where that is `undefined` or, if unsized, a length. */
export function allocateContents(
  queue: Queue,
  codec: Codec,
  value: unknown,
  temporary: boolean,
): Contents {
  const length = codec.lengthOf(value);
  const capacity = capacityOf(codec, length);
  checkLimit(queue.backend.limits, "maxBufferSize", codec.name, capacity);
  const isZero = value === undefined || (codec.stride && typeof value === "number");
  const words = isZero ? undefined : codec.pack(value, length);
  const bound = queue.backend.allocate(capacity, words, temporary);
  return { codec, region: { ...bound, bytes: codec.bytes(length) }, bound, length };
}

export function overlap(one: Region, other: Region): boolean {
  return (
    one.memory === other.memory &&
    one.offset < other.offset + other.bytes &&
    other.offset < one.offset + one.bytes
  );
}
