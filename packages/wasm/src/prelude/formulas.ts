import { definePrelude } from "@lanewise/core";

/** The built-ins that are short formulas, written in the order that the reference rounds them. */
export const formulas = definePrelude(`
export function sign_f32(x: f32): f32 {
  return f32(x > 0) - f32(x < 0);
}

export function sign_i32<T>(x: T): T {
  return clamp(x, -1, 1);
}

export function saturate<T>(x: T): T {
  return clamp(x, 0, 1);
}

export function fract<T>(x: T): T {
  return x - floor(x);
}

export function fma<T>(a: T, b: T, c: T): T {
  return a * b + c;
}

export function mix<T>(a: T, b: T, t: T): T {
  return a * (1 - t) + b * t;
}

export function step(edge: f32, x: f32): f32 {
  return f32(edge <= x);
}

export function smoothstep<T>(start: T, end: T, x: T): T {
  const t = clamp((x - start) / (end - start), 0, 1);
  return t * t * (3 - 2 * t);
}

export function inverseSqrt<T>(x: T): T {
  return 1 / sqrt(x);
}

export function radians<T>(x: T): T {
  return x * (Math.PI / 180);
}

export function degrees<T>(x: T): T {
  return x * (180 / Math.PI);
}

export function length_vec2f(v: vec2f): f32 {
  return sqrt(dot(v, v));
}

export function length_vec3f(v: vec3f): f32 {
  return sqrt(dot(v, v));
}

export function length_vec4f(v: vec4f): f32 {
  return sqrt(dot(v, v));
}

export function length_f32(x: f32): f32 {
  return abs(x);
}

export function distance<T>(a: T, b: T): f32 {
  return length(a - b);
}

export function normalize<T>(v: T): T {
  return v / length(v);
}

export function cross(a: vec3f, b: vec3f): vec3f {
  return a.yzx * b.zxy - a.zxy * b.yzx;
}

export function faceForward<T>(normal: T, incident: T, reference: T): T {
  return dot(incident, reference) < 0 ? normal : -normal;
}

export function reflect<T>(incident: T, normal: T): T {
  return incident - 2 * dot(normal, incident) * normal;
}

export function refract<T>(incident: T, normal: T, ratio: f32): T {
  const cosine = dot(normal, incident);
  const k = 1 - ratio * ratio * (1 - cosine * cosine);
  const refracted = ratio * incident - (ratio * cosine + sqrt(k)) * normal;
  return select(refracted, 0, k < 0);
}

export function determinant_mat2x2f([a, b]: mat2): f32 {
  return a.x * b.y - a.y * b.x;
}

export function determinant_mat3x3f([a, b, c]: mat3): f32 {
  return dot(a, cross(b, c));
}

export function determinant_mat4x4f([a, b, c, d]: mat4): f32 {
  const minors = vec4f(
    determinant(mat3(b.yzw, c.yzw, d.yzw)),
    -determinant(mat3(b.xzw, c.xzw, d.xzw)),
    determinant(mat3(b.xyw, c.xyw, d.xyw)),
    -determinant(mat3(b.xyz, c.xyz, d.xyz)),
  );
  return dot(a, minors);
}
`);
