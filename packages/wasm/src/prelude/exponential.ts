import { definePrelude } from "@lanewise/core";

/**
 * Exponentials, logarithms and their kin, with no branches. Each polynomial is a minimax fit for
 * relative error, on the range that its function reduces to.
 */
export const exponential = definePrelude(`
// Adding this rounds a small float to a whole number, which its low bits then hold.
const ROUNDER = 12582912.0;
// The natural logarithm of 2, in two parts. The first has few bits, so its multiples are exact.
const LN2_HIGH = 0.693359375;
const LN2_LOW = Math.LN2 - LN2_HIGH;

// For an exponent from -126 to 127.
function powerOfTwo(exponent: i32): f32 {
  return bitcast<f32>((exponent + 127) << 23);
}

// e to the r, for |r| up to ln(2) / 2, times 2 to the whole number that ROUNDER was added to.
function scaledExp(r: f32, rounded: f32): f32 {
  const tail = 0.0416683899 + r * (0.00836873577 + r * 0.00138145577);
  const power = 1 + (r + r * r * (0.499999934 + r * 0.166665205 + r * r * tail));
  const exponent = bitcast<i32>(rounded) - 0x4b400000;
  const half = exponent >> 1;
  return power * powerOfTwo(half) * powerOfTwo(exponent - half);
}

export function exp(x: f32): f32 {
  const bounded = clamp(x, -110, 90);
  const rounded = bounded * Math.LOG2E + ROUNDER;
  const whole = rounded - ROUNDER;
  return scaledExp(bounded - whole * LN2_HIGH - whole * LN2_LOW, rounded);
}

export function exp2(x: f32): f32 {
  const bounded = clamp(x, -160, 130);
  const rounded = bounded + ROUNDER;
  return scaledExp((bounded - (rounded - ROUNDER)) * Math.LN2, rounded);
}

// Three factors reach from the least subnormal to the greatest float.
export function ldexp(x: f32, exponent: i32): f32 {
  const first = clamp(exponent, -126, 127);
  const second = clamp(exponent - first, -126, 127);
  const third = clamp(exponent - first - second, -126, 127);
  return x * powerOfTwo(third) * powerOfTwo(second) * powerOfTwo(first);
}

// Splits x into m * 2 ** y, with m between the square roots of 1/2 and 2. Gives ln(m) and y.
// Zero, and a subnormal that a GPU would take for it, get a y far below any other.
function logParts(x: f32): vec2f {
  const exponent = (bitcast<i32>(x) - 0x3f3504f3) >> 23;
  const f = bitcast<f32>(bitcast<i32>(x) - (exponent << 23)) - 1;
  const s = f / (2 + f);
  const z = s * s;
  const series = z * (2 * 0.333333885 + z * (2 * 0.199887217 + z * (2 * 0.149372999)));
  return vec2f(f - s * (f - series), x < 2.0 ** -126 ? -f32.MAX : f32(exponent));
}

export function log(x: f32): f32 {
  const parts = logParts(x);
  return parts.y * LN2_HIGH + (parts.x + parts.y * LN2_LOW);
}

export function log2(x: f32): f32 {
  const parts = logParts(x);
  return parts.y + parts.x * Math.LOG2E;
}

export function pow(x: f32, y: f32): f32 {
  return exp2(y * log2(x));
}

function withSignOf(sign: f32, magnitude: f32): f32 {
  return bitcast<f32>(bitcast<u32>(magnitude) | (bitcast<u32>(sign) & 0x80000000));
}

// Half of e to the |x|, which is finite a little beyond where the whole is.
function halfExp(x: f32): f32 {
  const root = exp(0.5 * abs(x));
  return 0.5 * root * root;
}

export function sinh(x: f32): f32 {
  const z = x * x;
  const series = x + x * z * (0.166667182 + z * (0.0083302114 + z * 0.00020377406));
  const half = halfExp(x);
  return z < 1 ? series : withSignOf(x, half - 0.25 / half);
}

export function cosh(x: f32): f32 {
  const half = halfExp(x);
  return half + 0.25 / half;
}

export function tanh(x: f32): f32 {
  const z = x * x;
  const tail = -0.0537433831 + z * (0.0206501925 - z * 0.00571658368);
  const series = x + x * z * (-0.333332839 + z * (0.1333149 + z * tail));
  return abs(x) < 0.625 ? series : withSignOf(x, 1 - 2 / (exp(2 * abs(x)) + 1));
}

// ln(1 + x). The quotient puts back what rounding the sum took away.
function logOfOnePlus(x: f32): f32 {
  const sum = 1 + x;
  return log(sum) + (x - (sum - 1)) / sum;
}

// Beyond this, 1 is lost beside the square, which may overflow.
const LARGE = 8192.0;

export function asinh(x: f32): f32 {
  const a = abs(x);
  const excess = a + (a * a) / (1 + sqrt(a * a + 1));
  return withSignOf(x, a > LARGE ? log(a) + Math.LN2 : logOfOnePlus(excess));
}

export function acosh(x: f32): f32 {
  const t = x - 1;
  return x > LARGE ? log(x) + Math.LN2 : logOfOnePlus(t + sqrt(t * (x + 1)));
}

export function atanh(x: f32): f32 {
  const a = abs(x);
  return withSignOf(x, 0.5 * logOfOnePlus((a + a) / (1 - a)));
}
`);
