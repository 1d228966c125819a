export interface Tolerance {
  /** Relative above 1, and absolute below. */
  readonly each?: number;
  /** The share of elements that may be further off, as on the edge of a fractal. */
  readonly outliers?: number;
}

/** Throws unless the numbers agree. */
export function requireClose(
  name: string,
  actual: ArrayLike<number>,
  expected: ArrayLike<number>,
  { each = 0, outliers = 0 }: Tolerance = {},
): void {
  if (actual.length !== expected.length) {
    throw new Error(`${name} gave ${actual.length} numbers, not ${expected.length}.`);
  }
  let wrong = 0;
  for (let at = 0; at < expected.length; at++) {
    if (Math.abs(actual[at]! - expected[at]!) <= each * Math.max(1, Math.abs(expected[at]!))) {
      continue;
    }
    if (++wrong > outliers * expected.length) {
      throw new Error(`${name} gave ${actual[at]} at element ${at}, not ${expected[at]}.`);
    }
  }
}
