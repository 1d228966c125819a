/** The whole numbers from `low` to `high`. These are the values themselves, and never wrap. */
export interface Interval {
  readonly low: number;
  readonly high: number;
}

export const UNSIGNED: Interval = { low: 0, high: 2 ** 32 - 1 };
export const SIGNED: Interval = { low: -(2 ** 31), high: 2 ** 31 - 1 };
export const ANY: Interval = { low: -Infinity, high: Infinity };

export function hull(first: Interval, second: Interval): Interval {
  return { low: Math.min(first.low, second.low), high: Math.max(first.high, second.high) };
}

export function intersection(first: Interval, second: Interval): Interval {
  return { low: Math.max(first.low, second.low), high: Math.min(first.high, second.high) };
}

export function contains(outer: Interval, inner: Interval): boolean {
  return outer.low <= inner.low && inner.high <= outer.high;
}

/** What an integer operation can give before its result is wrapped into its type. */
export function operate(operation: string, left: Interval, right: Interval): Interval {
  const areNatural = left.low >= 0 && right.low >= 0;
  switch (operation) {
    case "convert":
      return left;
    case "+":
      return { low: left.low + right.low, high: left.high + right.high };
    case "-":
      return { low: left.low - right.high, high: left.high - right.low };
    case "*":
      return corners(left, right, (a, b) => a * b);
    case "/":
      // Dividing by 0 is dividing by 1.
      return right.low >= 0 ? corners(left, right, (a, b) => Math.trunc(a / Math.max(b, 1))) : ANY;
    case "%": {
      const most = Math.max(-right.low, right.high, 1) - 1;
      return intersection({ low: -most, high: most }, hull(left, { low: 0, high: 0 }));
    }
    case "<<":
      return corners(left, shiftCounts(right), (a, b) => a * 2 ** b);
    case ">>":
      return corners(left, shiftCounts(right), (a, b) => Math.floor(a / 2 ** b));
    case "&": {
      const masks = [left, right].filter(({ low }) => low >= 0);
      return masks.length > 0 ? { low: 0, high: Math.min(...masks.map(({ high }) => high)) } : ANY;
    }
    case "|":
    case "^":
      return areNatural
        ? { low: 0, high: 2 ** (32 - Math.clz32(left.high | right.high)) - 1 }
        : ANY;
    case "min":
      return corners(left, right, Math.min);
    case "max":
      return corners(left, right, Math.max);
    case "abs":
      return { low: 0, high: Math.max(-left.low, left.high) };
    case "either":
      return hull(left, right);
    case "countOneBits":
    case "countLeadingZeros":
    case "countTrailingZeros":
      return { low: 0, high: 32 };
    default:
      return ANY;
  }
}

/** The range of a function that never turns back as either operand grows. */
function corners(left: Interval, right: Interval, at: (a: number, b: number) => number): Interval {
  const values = [
    at(left.low, right.low),
    at(left.low, right.high),
    at(left.high, right.low),
    at(left.high, right.high),
  ];
  return { low: Math.min(...values), high: Math.max(...values) };
}

function shiftCounts(count: Interval): Interval {
  return count.high < 32 ? count : { low: 0, high: 31 };
}
