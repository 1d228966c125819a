import type { Entry, Extent } from "@lanewise/format";
import { describe, fail } from "../error.ts";
import type { Grid } from "./backend.ts";
import type { DeviceBuffer } from "./buffer.ts";

/** A count along x, or along up to three axes. */
export type Count = number | readonly number[];

/** How much to run: exactly so many invocations, whole workgroups, or the counts in a buffer. */
export type DispatchSize =
  | { readonly threads: Count }
  | { readonly workgroups: Count }
  | { readonly indirect: DeviceBuffer };

/** A size as it may really arrive: with any of its keys. */
export interface LooseSize {
  readonly threads?: unknown;
  readonly workgroups?: unknown;
  readonly indirect?: unknown;
}

export function checkSizeForm(size: LooseSize | undefined): asserts size is LooseSize {
  const given =
    +(size?.threads !== undefined) +
    +(size?.workgroups !== undefined) +
    +(size?.indirect !== undefined);
  if (given !== 1) {
    fail("invalid-size", "A size is one of { threads }, { workgroups } and { indirect }.");
  }
}

export function gridOf(entry: Entry, size: LooseSize): Grid {
  const shape = entry.workgroupSize;
  const exact = size.threads !== undefined;
  const given = exact ? extentOf("threads", size.threads) : extentOf("workgroups", size.workgroups);
  const workgroups: Extent = exact
    ? [
        Math.ceil(given[0] / shape[0]),
        Math.ceil(given[1] / shape[1]),
        Math.ceil(given[2] / shape[2]),
      ]
    : given;
  const x = workgroups[0] * shape[0];
  const y = workgroups[1] * shape[1];
  const z = workgroups[2] * shape[2];
  if (Math.max(x, y, z) >= 2 ** 32 || workgroupCount(workgroups) >= 2 ** 31) {
    fail("limit", `[${given}] is past a dispatch's 2^32 threads an axis or 2^31 workgroups.`);
  }
  if (exact && entry.requires.wholeWorkgroups && x * y * z > workgroupCount(given)) {
    fail(
      "invalid-size",
      `${entry.name} has a barrier or workgroup memory, so threads [${given}] must be a multiple of [${shape}]. Give { workgroups } instead.`,
    );
  }
  return { threads: exact ? given : [x, y, z], workgroups };
}

export function workgroupCount(extent: Extent): number {
  return extent[0] * extent[1] * extent[2];
}

function extentOf(name: string, count: unknown): Extent {
  if (isCount(count)) return [count, 1, 1];
  if (Array.isArray(count) && count.length > 0 && count.length < 4 && count.every(isCount)) {
    return [count[0]!, count[1] ?? 1, count[2] ?? 1];
  }
  const given =
    Array.isArray(count) && count.length < 4 ? `[${count.map(describe)}]` : describe(count);
  fail("invalid-size", `${name} must be one to three whole numbers, not ${given}.`);
}

export function isCount(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0;
}
