import type { Binding } from "./entry.ts";
import type { Layout } from "./layout.ts";

/**
 * How an entry's `console.log` calls reach the host. The code appends records to one more storage
 * binding, which it counts after the author's, and which the runtime zeroes for each dispatch.
 */
export interface Log {
  readonly binding: Binding;
  readonly sites: readonly LogSite[];
}

/** One `console.log` in the source. */
export interface LogSite {
  readonly fileName: string;
  readonly line: number;
  /** The line is these run together: text as it is, and for each layout a value of the record. */
  readonly parts: readonly (string | Layout)[];
}

/**
 * Offsets into the log's binding, in `u32` words.
 *
 * A record is its site's position plus one, then the words of each value with no gap between them.
 * It is written whole or not at all, so the first word that is zero in place of a site ends the log.
 */
export const LOG = {
  /** The words of records claimed so far. Once past the capacity it stops, so it never wraps. */
  cursor: 0,
  /** How many records did not fit. */
  dropped: 1,
  records: 2,
} as const;

/** How many words of records one dispatch may write. */
export const LOG_CAPACITY = 16384;
