import { definePrelude } from "./prelude.ts";

/** The built-ins that no target has: JavaScript's `Math`, GLSL's extras, and the toolbox. */
export const portablePrelude = definePrelude(`
export function Math_round(x: f32): f32 {
  const below = floor(x);
  return x - below >= 0.5 ? below + 1 : below;
}

// Whole powers are products, so that 2 ** 3 is exactly 8 and a negative base keeps its sign.
export function Math_pow(base: f32, exponent: f32): f32 {
  const isWhole = exponent === floor(exponent);
  if (isWhole && abs(exponent) <= 16) {
    let result = 1.0;
    let square = exponent < 0 ? 1 / base : base;
    for (let bits = u32(abs(exponent)); bits !== 0; bits >>= 1) {
      if ((bits & 1) === 1) result *= square;
      if (bits > 1) square *= square;
    }
    return result;
  }
  if (base === 0) return 0;
  const magnitude = pow(abs(base), exponent);
  return base < 0 && isWhole && fract(exponent * 0.5) !== 0 ? -magnitude : magnitude;
}

// Scaling by a power of two keeps the squares in range, and is exact.
export function Math_hypot(a: f32, b: f32): f32 {
  const larger = max(abs(a), abs(b));
  const down = larger > 2.0 ** 60 ? 2.0 ** -70 : larger < 2.0 ** -60 ? 2.0 ** 90 : 1.0;
  const up = larger > 2.0 ** 60 ? 2.0 ** 70 : larger < 2.0 ** -60 ? 2.0 ** -90 : 1.0;
  const x = a * down;
  const y = b * down;
  return sqrt(x * x + y * y) * up;
}

export function Math_cbrt(x: f32): f32 {
  if (x === 0) return x;
  const guess = sign(x) * exp2(log2(abs(x)) / 3);
  return guess - (guess - x / (guess * guess)) / 3;
}

export function Math_log10(x: f32): f32 {
  return log2(x) * (Math.LN2 / Math.LN10);
}

// Near zero, 1 + x would lose the digits of x. There it is the series of 2 atanh(x / (2 + x)).
export function Math_log1p(x: f32): f32 {
  const z = x / (2 + x);
  const s = z * z;
  const series = 1 + s * (1 / 3 + s * (1 / 5 + s * (1 / 7 + s * (1 / 9 + s * (1 / 11 + s / 13)))));
  return x > -0.5 && x < 1 ? 2 * z * series : log(1 + x);
}

export function Math_expm1(x: f32): f32 {
  const tail = 1 / 120 + x * (1 / 720 + x * (1 / 5040 + x / 40320));
  const series = x + x * x * (1 / 2 + x * (1 / 6 + x * (1 / 24 + x * tail)));
  return abs(x) < 0.5 ? series : exp(x) - 1;
}

// WGSL promises nothing on the axes.
export function Math_atan2(y: f32, x: f32): f32 {
  if (y === 0) return x < 0 ? Math.PI : 0;
  return x === 0 ? sign(y) * (Math.PI / 2) : atan2(y, x);
}

export function Math_fround(x: f32): f32 {
  return x;
}

export function Math_imul<A, B>(a: A, b: B): i32 {
  return i32(a) * i32(b);
}

export function Math_clz32<T>(x: T): T {
  return countLeadingZeros(x);
}

export function sign_u32<T>(x: T): T {
  return min(x, 1);
}

export function mod<T>(x: T, y: T): T {
  return x - y * floor(x / y);
}

export function inverse_mat2x2f(m: mat2): mat2 {
  return mat2(m[1].y, -m[0].y, -m[1].x, m[0].x) * (1 / determinant(m));
}

export function inverse_mat3x3f([a, b, c]: mat3): mat3 {
  const rows = mat3(cross(b, c), cross(c, a), cross(a, b));
  return transpose(rows) * (1 / dot(a, rows[0]));
}

// The rows of the adjugate, from cross products of the columns' upper parts.
export function inverse_mat4x4f([a, b, c, d]: mat4): mat4 {
  const s = cross(a.xyz, b.xyz);
  const t = cross(c.xyz, d.xyz);
  const u = a.xyz * b.w - b.xyz * a.w;
  const v = c.xyz * d.w - d.xyz * c.w;
  const rows = mat4(
    vec4(cross(b.xyz, v) + t * b.w, -dot(b.xyz, t)),
    vec4(cross(v, a.xyz) - t * a.w, dot(a.xyz, t)),
    vec4(cross(d.xyz, u) + s * d.w, -dot(d.xyz, s)),
    vec4(cross(u, c.xyz) - s * c.w, dot(c.xyz, s)),
  );
  return transpose(rows) * (1 / (dot(s, v) + dot(t, u)));
}

// These three are the shapes that drivers fuse into one instruction.
export function min3<T>(a: T, b: T, c: T): T {
  return min(min(a, b), c);
}

export function max3<T>(a: T, b: T, c: T): T {
  return max(max(a, b), c);
}

export function med3<T>(a: T, b: T, c: T): T {
  return max(min(a, b), min(max(a, b), c));
}

// Taking off whole turns is exact, and keeps the angle where WGSL bounds the error.
export function sinNormalized<T>(turns: T): T {
  return sin((turns - round(turns)) * (2 * Math.PI));
}

export function cosNormalized<T>(turns: T): T {
  return cos((turns - round(turns)) * (2 * Math.PI));
}
`);
