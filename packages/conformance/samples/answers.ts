/** What the `.runs.ts` files share as they work out answers in plain JavaScript. */

/** 0, 1, … up to but not including `count`. */
export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Whole numbers below `limit` in no obvious order, the same on every run. */
export function scattered(count: number, limit: number): number[] {
  return range(count).map((index) => (Math.imul(index + 1, 2654435761) >>> 8) % limit);
}
