import { expect, test } from "vitest";
import { entryOf, INPUTS, runOnCpu } from "./agreement.ts";

const COUNT = 40_000;

type Spread = (fraction: number) => number;

const between =
  (low: number, high: number): Spread =>
  (fraction) =>
    low + (high - low) * fraction;
/** Evenly over the exponents. */
const powersOfTwo =
  (low: number, high: number): Spread =>
  (fraction) =>
    2 ** between(low, high)(fraction);

const turns = (circular: (x: number) => number) => (x: number) =>
  circular(2 * Math.PI * (x - Math.round(x)));

/** `floor` is the least magnitude that an error is measured against, for results that cross zero. */
const FUNCTIONS: {
  name: string;
  exact: (x: number) => number;
  spreads: Spread[];
  floor?: number;
}[] = [
  { name: "exp", exact: Math.exp, spreads: [between(-87, 88.7), between(-1, 1)] },
  { name: "exp2", exact: (x) => 2 ** x, spreads: [between(-126, 127.9), between(-1, 1)] },
  { name: "log", exact: Math.log, spreads: [powersOfTwo(-126, 127.9), between(0.5, 2)] },
  { name: "log2", exact: Math.log2, spreads: [powersOfTwo(-126, 127.9), between(0.5, 2)] },
  {
    name: "sin",
    exact: Math.sin,
    spreads: [between(-7, 7), between(-1e5, 1e5), powersOfTwo(-60, 0)],
    floor: 0.01,
  },
  { name: "cos", exact: Math.cos, spreads: [between(-7, 7), between(-1e5, 1e5)], floor: 0.01 },
  { name: "tan", exact: Math.tan, spreads: [between(-7, 7), powersOfTwo(-60, 0)] },
  {
    name: "sinNormalized",
    exact: turns(Math.sin),
    spreads: [between(-1, 1), between(0, 1e5)],
    floor: 1e-6,
  },
  {
    name: "cosNormalized",
    exact: turns(Math.cos),
    spreads: [between(-1, 1), between(0, 1e5)],
    floor: 1e-6,
  },
  { name: "asin", exact: Math.asin, spreads: [between(-1, 1), powersOfTwo(-60, 0)] },
  { name: "acos", exact: Math.acos, spreads: [between(-1, 1)] },
  { name: "atan", exact: Math.atan, spreads: [between(-4, 4), powersOfTwo(-60, 120)] },
  { name: "sinh", exact: Math.sinh, spreads: [between(-89, 89), between(-2, 2)] },
  { name: "cosh", exact: Math.cosh, spreads: [between(-89, 89), between(-2, 2)] },
  { name: "tanh", exact: Math.tanh, spreads: [between(-3, 3), powersOfTwo(-60, 120)] },
  { name: "asinh", exact: Math.asinh, spreads: [between(-3, 3), powersOfTwo(-60, 127)] },
  { name: "acosh", exact: Math.acosh, spreads: [between(1, 3), powersOfTwo(0, 127)] },
  { name: "atanh", exact: Math.atanh, spreads: [between(-0.9999, 0.9999), powersOfTwo(-60, -1)] },
];

test.for(FUNCTIONS)(
  "Rule 4.8: $name is within 4 ULP on the CPU",
  async ({ name, exact, spreads, floor = 2 ** -126 }) => {
    const xs = Float32Array.from({ length: COUNT }, (_, at) =>
      spreads[at % spreads.length]!(at / (COUNT - 1)),
    );
    const entry = entryOf(`
    declare const xs: storage<array<f32>, "read_write">;
    @compute export function main(${INPUTS}) { xs[gid.x] = ${name}(xs[gid.x]); }`);
    const results = (await runOnCpu(entry, { xs }, { threads: COUNT })).xs as Float32Array;
    const errors = Array.from(xs, (x, at) => {
      const unit = 2 ** (Math.floor(Math.log2(Math.max(Math.abs(exact(x)), floor))) - 23);
      return Math.abs(results[at]! - exact(x)) / unit;
    });
    expect(Math.max(...errors)).toBeLessThan(4);
  },
);
