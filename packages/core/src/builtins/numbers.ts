/** Scalars held in JavaScript numbers, and the ways of applying a function to all of a value's. */
import type { Scalar, Type } from "../ir/types.ts";
import type { Value } from "../ir/values.ts";

export type Vector = readonly number[];
export type Matrix = readonly Vector[];

/** Brings an exact result into a type's range: floats round, and integers wrap. */
export function fit(scalar: Scalar, value: number): number {
  if (scalar === "f32") return Math.fround(value);
  return scalar === "i32" ? value | 0 : value >>> 0;
}

/** The scalar that a scalar, vector, matrix or atomic is made of. */
export function scalarOf(type: Type): Scalar {
  if (type.kind === "matrix") return "f32";
  if ("scalar" in type) return type.scalar;
  throw new TypeError(`A ${type.kind} is not made of one scalar.`);
}

/** Applies `apply` to matching components. A scalar operand goes with every component. */
export function perComponent(
  operands: readonly Value[],
  apply: (...components: number[]) => Value,
): Value {
  const shape = operands.find((operand) => typeof operand === "object");
  if (!shape) return apply(...(operands as Vector));
  return shape.map((_, position) => {
    const parts = operands.map((whole) => (typeof whole === "object" ? whole[position]! : whole));
    return perComponent(parts, apply);
  });
}

// Formulas built from these round after every step, as a device without fused operations does.

export const add = (x: number, y: number): number => Math.fround(x + y);
export const subtract = (x: number, y: number): number => Math.fround(x - y);
export const multiply = (x: number, y: number): number => Math.fround(x * y);
export const divide = (x: number, y: number): number => Math.fround(x / y);

export function dot(left: Vector, right: Vector): number {
  return left.map((component, position) => multiply(component, right[position]!)).reduce(add);
}

export function transpose(matrix: Matrix): Matrix {
  return matrix[0]!.map((_, row) => matrix.map((column) => column[row]!));
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export function roundToEven(value: number): number {
  const isTie = Math.abs(value % 1) === 0.5;
  return isTie ? 2 * Math.round(value / 2) : Math.round(value);
}

export function bitsOfFloat(value: number): number {
  return new Uint32Array(Float32Array.of(value).buffer)[0]!;
}

export function floatOfBits(bits: number): number {
  return new Float32Array(Uint32Array.of(bits).buffer)[0]!;
}

/** The whole number `e` for which 2^e <= |value| < 2^(e + 1). The value is finite and not zero. */
export function exponentOf(value: number): number {
  const magnitude = Math.abs(value);
  const nearest = Math.round(Math.log2(magnitude));
  return 2 ** nearest > magnitude ? nearest - 1 : nearest;
}
