import type { Scalar } from "@lanewise/format";
import { handleName, type HandleType } from "./handles.ts";

export type { Scalar };

/**
 * Every type is made once, by the functions below, so types are equal exactly when they are `===`.
 * Each struct declaration is a type of its own.
 */
export type Type =
  | VoidType
  | ScalarType
  | VectorType
  | MatrixType
  | ArrayType
  | StructType
  | AtomicType
  | HandleType;

export type Dimension = 2 | 3 | 4;

export interface VoidType {
  readonly kind: "void";
}

export interface ScalarType {
  readonly kind: "scalar";
  readonly scalar: Scalar;
}

export interface VectorType {
  readonly kind: "vector";
  readonly scalar: Scalar;
  readonly size: Dimension;
}

/** Columns of `f32`. */
export interface MatrixType {
  readonly kind: "matrix";
  readonly columns: Dimension;
  readonly rows: Dimension;
}

export interface ArrayType {
  readonly kind: "array";
  readonly element: Type;
  /** At least 1, or `undefined` for a storage array that is as long as its buffer. */
  readonly length: number | undefined;
}

export interface StructType {
  readonly kind: "struct";
  /** A hint for printers: two structs may share it, and a target may reserve it. */
  readonly name: string;
  /** Never empty. */
  readonly fields: readonly Field[];
  readonly tuple?: true;
}

export interface Field {
  readonly name: string;
  readonly type: Type;
}

export interface AtomicType {
  readonly kind: "atomic";
  readonly scalar: "i32" | "u32";
}

export const voidType: VoidType = { kind: "void" };
export const f32: ScalarType = { kind: "scalar", scalar: "f32" };
export const i32: ScalarType = { kind: "scalar", scalar: "i32" };
export const u32: ScalarType = { kind: "scalar", scalar: "u32" };
export const bool: ScalarType = { kind: "scalar", scalar: "bool" };

const scalars = { f32, i32, u32, bool };

function perDimension<T>(make: (size: Dimension) => T): Record<Dimension, T> {
  return { 2: make(2), 3: make(3), 4: make(4) };
}

function vectorsOf(scalar: Scalar): Record<Dimension, VectorType> {
  return perDimension((size) => ({ kind: "vector", scalar, size }));
}

const vectors = {
  f32: vectorsOf("f32"),
  i32: vectorsOf("i32"),
  u32: vectorsOf("u32"),
  bool: vectorsOf("bool"),
};
const matrices = perDimension((columns) =>
  perDimension((rows): MatrixType => ({ kind: "matrix", columns, rows })),
);
const atomics = {
  i32: { kind: "atomic", scalar: "i32" },
  u32: { kind: "atomic", scalar: "u32" },
} as const;
const arrays = new WeakMap<Type, Map<number | undefined, ArrayType>>();

export function scalarType(scalar: Scalar): ScalarType {
  return scalars[scalar];
}

export function vectorType(scalar: Scalar, size: Dimension): VectorType {
  return vectors[scalar][size];
}

export function matrixType(columns: Dimension, rows: Dimension): MatrixType {
  return matrices[columns][rows];
}

export function atomicType(scalar: "i32" | "u32"): AtomicType {
  return atomics[scalar];
}

export function arrayType(element: Type, length: number | undefined): ArrayType {
  let byLength = arrays.get(element);
  if (!byLength) arrays.set(element, (byLength = new Map()));
  let type = byLength.get(length);
  if (!type) byLength.set(length, (type = { kind: "array", element, length }));
  return type;
}

export function isScalarOrVector(type: Type): type is ScalarType | VectorType {
  return type.kind === "scalar" || type.kind === "vector";
}

export function isInteger(type: Type): boolean {
  return isScalarOrVector(type) && (type.scalar === "i32" || type.scalar === "u32");
}

/** The type of the same shape over another scalar: `vec3f` with `bool` is `vec3b`. */
export function withScalar(type: ScalarType | VectorType, scalar: Scalar): ScalarType | VectorType {
  return type.kind === "scalar" ? scalarType(scalar) : vectorType(scalar, type.size);
}

/** What indexing gives: a vector's component, a matrix's column or an array's element. */
export function elementType(type: VectorType | MatrixType | ArrayType): Type {
  if (type.kind === "vector") return scalarType(type.scalar);
  return type.kind === "matrix" ? vectorType("f32", type.rows) : type.element;
}

/** How many indices are in range, or `undefined` where the buffer decides. */
export function elementCount(type: VectorType | MatrixType | ArrayType): number | undefined {
  if (type.kind === "vector") return type.size;
  return type.kind === "matrix" ? type.columns : type.length;
}

export function isIndexable(type: Type): type is VectorType | MatrixType | ArrayType {
  return type.kind === "vector" || type.kind === "matrix" || type.kind === "array";
}

/** Whether `test` holds for the type or for any field or element within it. */
export function containsType(type: Type, test: (part: Type) => boolean): boolean {
  const parts = new Set([type]);
  for (const part of parts) {
    if (test(part)) return true;
    if (part.kind === "array") parts.add(part.element);
    if (part.kind === "struct") for (const field of part.fields) parts.add(field.type);
  }
  return false;
}

const VECTOR_SUFFIX = { f32: "f", i32: "i", u32: "u", bool: "b" } as const;

/** The type as an author would write it. */
export function typeName(type: Type): string {
  switch (type.kind) {
    case "void":
      return "void";
    case "scalar":
      return type.scalar;
    case "vector":
      return `vec${type.size}${VECTOR_SUFFIX[type.scalar]}`;
    case "matrix":
      return `mat${type.columns}x${type.rows}f`;
    case "atomic":
      return `atomic<${type.scalar}>`;
    case "array":
      return `array<${typeName(type.element)}${type.length ? `, ${type.length}` : ""}>`;
    case "struct":
      return type.name;
    case "texture":
    case "sampler":
      return handleName(type);
  }
}
