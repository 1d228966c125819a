/** The bounds are WGSL's. Where it derives one from a formula, this is a round figure above it. */
import { absolute, both, either, onScalars, onWholes, ulps } from "./expectation.ts";
import type { Expectation, Tolerance } from "./expectation.ts";

const { PI, E } = Math;
const MODEST = [0, ...both([0.25, 1, 3, 7.5])];
const POSITIVE = [2 ** -126, 1e-20, 0.001, 0.5, 0.999, 1, 1.001, 2, 10, 1000, 1e20, 1e38];
const ANGLES = [0, ...both([1e-6, 0.5, PI / 4, 1.5, PI / 2, 2, 3, 3.1415925])];
const UNIT = [0, ...both([1e-6, 0.1, 0.5, 0.70710678, 0.999, 1])];
const TURNS = [0, ...both([1e-6, 0.125, 0.25, 0.5, 0.75, 1, 1000.3, 65536.5, 1e9])];
const SLOPES = both([1e-10, 0.01, 1, 3, 1e10]);

const ofExponential: Tolerance = (answer, x) => ulps(3 + 2 * Math.abs(x!))(answer);
const ofLogarithm = either(ulps(3), absolute(2 ** -21));
const ofSine = absolute(2 ** -11);
const ofArc = either(ulps(4096), absolute(6.81e-5));
const ofHyperbolic = either((answer, x) => 2 * ofExponential(answer, x!), absolute(1e-6));
const ofPower: Tolerance = (answer, x, y) =>
  x === 0 ? 0 : ulps(8 + Math.abs(y!) * (8 + 8 * Math.abs(Math.log2(Math.abs(x!)))))(answer);

const whole = (x: number) => x - (x % 1);
const floor = (x: number) => (whole(x) > x ? whole(x) - 1 : whole(x));
const sorted = (...values: number[]) => values.toSorted((a, b) => a - b);

function nearest(x: number, breakTie: (below: number) => number): number {
  const below = floor(x);
  if (x - below === 0.5) return breakTie(below);
  return x - below < 0.5 ? below : below + 1;
}

function split(x: number): [fraction: number, exponent: number] {
  let exponent = 0;
  for (; Math.abs(x) >= 1; x /= 2) exponent++;
  for (; x !== 0 && Math.abs(x) < 0.5; x *= 2) exponent--;
  return [x, exponent];
}

/** A struct of two fields, each shaped like the operand. */
function inTwo(parts: (x: number) => readonly number[]): Expectation {
  return onWholes<number | number[]>(undefined, (x) =>
    [0, 1].map((field) => [x].flat().map((component) => parts(component)[field])),
  );
}

export const floats: Record<string, Expectation> = {
  abs: onScalars((x) => (x < 0 ? -x : x)),
  sign: onScalars((x) => Number(x > 0) - Number(x < 0)),
  min: onScalars((a, b) => sorted(a, b)[0]!),
  max: onScalars((a, b) => sorted(a, b)[1]!),
  min3: onScalars((a, b, c) => sorted(a, b, c)[0]!),
  med3: onScalars((a, b, c) => sorted(a, b, c)[1]!),
  max3: onScalars((a, b, c) => sorted(a, b, c)[2]!),
  clamp: onScalars((x, low, high) => sorted(x, low, high)[1]!, {
    where: (_, low, high) => low <= high,
  }),
  saturate: onScalars((x) => sorted(0, x, 1)[1]!),
  step: onScalars((edge, x) => (x < edge ? 0 : 1)),
  select: onScalars((no, yes, condition) => [no, yes][condition]!),

  trunc: onScalars(whole),
  floor: onScalars(floor),
  ceil: onScalars((x) => -floor(-x)),
  round: onScalars((x) => nearest(x, (below) => (below % 2 === 0 ? below : below + 1))),
  fract: onScalars((x) => x - floor(x), { within: ulps(1) }),
  mod: onScalars((x, y) => ((x % y) + y) % y, {
    on: [both([0.3, 1.1, 7.3]), both([0.5, 2, 3])],
    within: absolute(2e-6),
  }),
  modf: inTwo((x) => [x - whole(x), whole(x)]),
  frexp: inTwo(split),
  ldexp: onScalars(
    (x, exponent) => x * Number(2n ** BigInt(Math.abs(exponent))) ** Math.sign(exponent),
    {
      on: [
        [0, ...both([2 ** -126, 0.75, 1, 3, 2 ** 127])],
        [0, ...both([1, 24, 126]), 127, 128],
      ],
      where: (x, exponent) => x === 0 || Math.abs(Math.log2(Math.abs(x)) + exponent - 0.9) < 126.95,
    },
  ),

  fma: onScalars((a, b, c) => a * b + c, { on: [MODEST, [0.25, -3], MODEST] }),
  mix: onScalars((a, b, t) => a + (b - a) * t, { on: [MODEST, [-2, 100], [0, 0.25, 1, -1, 2]] }),
  smoothstep: onScalars(
    (from, to, x) => {
      const t = sorted(0, (x - from) / (to - from), 1)[1]!;
      return 3 * t ** 2 - 2 * t ** 3;
    },
    {
      on: [[-1, 0, 3], [0, 1, 7], MODEST],
      where: (from, to) => from !== to,
      within: absolute(2e-6),
    },
  ),

  sqrt: onScalars((x) => x ** 0.5, { on: [[0, ...POSITIVE]], within: ulps(5) }),
  inverseSqrt: onScalars((x) => x ** -0.5, { on: [POSITIVE], within: ulps(2.5) }),
  exp: onScalars((x) => E ** x, {
    on: [[0, ...both([1e-6, 0.5, 1, 10, 87]), 88.5, -200]],
    within: ofExponential,
  }),
  exp2: onScalars((x) => Math.exp(x * Math.LN2), {
    on: [[0, ...both([1e-6, 0.5, 1, 10, 125.5]), 127, 127.9, -200]],
    within: ofExponential,
  }),
  log: onScalars((x) => Math.log2(x) * Math.LN2, { on: [POSITIVE], within: ofLogarithm }),
  log2: onScalars((x) => Math.log(x) / Math.LN2, { on: [POSITIVE], within: ofLogarithm }),
  pow: onScalars((x, y) => Math.exp(y * Math.log(x)), {
    on: [[1e-4, 0.5, 1, 2, 10, 1000], MODEST],
    within: ofPower,
  }),

  radians: onScalars((x) => x * 0.017453292519943295, {
    on: [[0, ...both([1, 90, 1e30])]],
    within: ulps(2),
  }),
  degrees: onScalars((x) => x * 57.29577951308232, {
    on: [[0, ...both([1, PI, 1e30])]],
    within: ulps(2),
  }),
  sin: onScalars((x) => Math.cos(PI / 2 - x), { on: [ANGLES], within: ofSine }),
  cos: onScalars((x) => Math.sin(PI / 2 - x), { on: [ANGLES], within: ofSine }),
  tan: onScalars((x) => Math.sin(x) / Math.cos(x), {
    on: [ANGLES],
    where: (x) => Math.abs(Math.cos(x)) > 0.05,
    within: (answer, x) => (2 ** -10 * (1 + Math.abs(answer))) / Math.abs(Math.cos(x!)),
  }),
  sinNormalized: onScalars((x) => Math.sin(2 * PI * (x % 1)), { on: [TURNS], within: ofSine }),
  cosNormalized: onScalars((x) => Math.cos(2 * PI * (x % 1)), { on: [TURNS], within: ofSine }),
  asin: onScalars((x) => Math.atan2(x, Math.sqrt(1 - x * x)), { on: [UNIT], within: ofArc }),
  acos: onScalars((x) => Math.atan2(Math.sqrt(1 - x * x), x), { on: [UNIT], within: ofArc }),
  atan: onScalars((x) => Math.atan2(x, 1), { on: [[0, ...SLOPES]], within: ulps(4096) }),
  atan2: onScalars((y, x) => Math.atan(y / x) + (x < 0 ? Math.sign(y) * PI : 0), {
    on: [SLOPES, SLOPES],
    within: ulps(4096),
  }),

  sinh: onScalars((x) => (E ** x - E ** -x) / 2, {
    on: [[...MODEST, ...both([1e-4, 80])]],
    within: ofHyperbolic,
  }),
  cosh: onScalars((x) => (E ** x + E ** -x) / 2, {
    on: [[...MODEST, ...both([1e-4, 80])]],
    within: ofHyperbolic,
  }),
  tanh: onScalars((x) => 1 - 2 / (E ** (2 * x) + 1), {
    on: [[...MODEST, ...both([1e-4, 20, 300, 1e30])]],
    within: absolute(1e-5),
  }),
  asinh: onScalars((x) => Math.sign(x) * Math.log(Math.abs(x) + Math.sqrt(x * x + 1)), {
    on: [[...MODEST, ...both([1e-4, 3000, 1e10, 3e38])]],
    within: either(ulps(8), absolute(2e-6)),
  }),
  acosh: onScalars((x) => Math.log(x + Math.sqrt(x * x - 1)), {
    on: [[1, 1.01, 2, 100, 1e10, 3e38]],
    within: either(ulps(8), absolute(2e-6)),
  }),
  atanh: onScalars((x) => Math.log((1 + x) / (1 - x)) / 2, {
    on: [UNIT],
    where: (x) => Math.abs(x) < 1,
    within: either(ulps(8), absolute(1e-6)),
  }),

  // JavaScript itself defines these, so it gives their answers.
  "Math.round": onScalars((x) => nearest(x, (below) => below + 1)),
  "Math.fround": onScalars((x) => x),
  "Math.pow": onScalars((x, y) => x ** y, {
    on: [
      [0, ...both([0.5, 1, 2, 10])],
      [0, ...both([0.5, 1, 2, 3, 10, 31])],
    ],
    where: (x, y) => Number.isFinite(x ** y),
    within: ofPower,
  }),
  "Math.hypot": onScalars(Math.hypot, {
    on: [
      [0, ...both([1e-30, 3, 1e30])],
      [0, 1e-30, -4, 2e30],
    ],
    within: ulps(12),
  }),
  "Math.cbrt": onScalars(Math.cbrt, { on: [[0, ...both([...POSITIVE, 8, 27])]], within: ulps(8) }),
  "Math.log10": onScalars(Math.log10, {
    on: [POSITIVE],
    within: either(ulps(6), absolute(2 ** -21)),
  }),
  "Math.log1p": onScalars(Math.log1p, {
    on: [[0, ...both([1e-30, 1e-7, 1e-4, 0.01, 0.3, 0.999]), 1, 1e30]],
    within: ulps(64),
  }),
  "Math.expm1": onScalars(Math.expm1, {
    on: [[0, ...both([1e-30, 1e-7, 1e-4, 0.01, 0.3, 1, 20]), -200]],
    within: ulps(64),
  }),
  "Math.atan2": onScalars(Math.atan2, {
    on: [
      [0, ...SLOPES],
      [0, ...SLOPES],
    ],
    within: ulps(4096),
  }),
};
