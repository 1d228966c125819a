/**
 * Two accesses to a scalar race when they come from different invocations, one of them writes, and
 * no barrier lies between them. No barrier lies between workgroups. That depends on no schedule, so
 * one run finds a race even though the interpreter's own order hides its effect.
 *
 * Atomics are not tracked: the types keep them apart from plain accesses, and they order nothing.
 */
import type { Span } from "@lanewise/core";
import type { Extent } from "@lanewise/format";

export interface Access {
  readonly writes: boolean;
  readonly span: Span;
  /** Each invocation and each workgroup has one id object, so these compare by identity. */
  readonly globalId: readonly number[];
  readonly workgroupId: Extent;
  /** How many barriers for this kind of memory the workgroup had passed. */
  readonly phase: number;
}

/** For each offset, enough of the accesses so far to tell whether a later one races with any. */
export type AccessHistory = Map<number, readonly Access[]>;

function inSamePhase(a: Access, b: Access): boolean {
  return a.workgroupId === b.workgroupId && a.phase === b.phase;
}

function race(a: Access, b: Access): boolean {
  if (!a.writes && !b.writes) return false;
  return a.workgroupId !== b.workgroupId || (a.phase === b.phase && a.globalId !== b.globalId);
}

/** Adds an access to the history, and gives an earlier one that it races with. */
export function recordAccess(history: AccessHistory, offset: number, access: Access) {
  const earlier = history.get(offset) ?? [];
  history.set(offset, remember(earlier, access));
  return earlier.find((other) => race(other, access));
}

/**
 * Of the reads, and of the writes, three are enough. Workgroups run in turn, so the very first
 * stands for all other workgroups. Of two invocations in the present phase, one is not the next.
 */
function remember(earlier: readonly Access[], access: Access): readonly Access[] {
  const alike = earlier.filter((other) => other.writes === access.writes);
  const present = alike.filter((other) => inSamePhase(other, access));
  if (present.length === 2 || present[0]?.globalId === access.globalId) return earlier;
  const isStale = (other: Access) => alike.indexOf(other) > 0 && !present.includes(other);
  // Unlike a spread, `concat` leaves no spare room, and there is one list for each scalar.
  return earlier.filter((other) => !isStale(other)).concat(access);
}
