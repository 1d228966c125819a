/**
 * Where each part of a value sits in a buffer. A binding has one layout on every backend, so its
 * bytes can move between them unchanged. Every scalar takes four little-endian bytes; a `bool` is
 * a `u32` holding 0 or 1.
 */
export type Layout = ScalarLayout | VectorLayout | MatrixLayout | ArrayLayout | StructLayout;

export type Scalar = "f32" | "i32" | "u32" | "bool";

interface Sized {
  /** For a layout that ends in an unsized array: the offset of that array's first element. */
  readonly bytes: number;
}

/** A scalar, or an atomic that holds one. */
export interface ScalarLayout extends Sized {
  readonly kind: "scalar";
  readonly scalar: Scalar;
}

export interface VectorLayout extends Sized {
  readonly kind: "vector";
  readonly scalar: Scalar;
  readonly size: number;
}

/** Columns of `f32`, `stride` bytes apart. */
export interface MatrixLayout extends Sized {
  readonly kind: "matrix";
  readonly columns: number;
  readonly rows: number;
  readonly stride: number;
}

export interface ArrayLayout extends Sized {
  readonly kind: "array";
  readonly element: Layout;
  readonly stride: number;
  /** Absent where the buffer decides: at the top of a storage binding, or as its last field. */
  readonly length?: number;
}

export interface StructLayout extends Sized {
  readonly kind: "struct";
  readonly name: string;
  readonly fields: readonly FieldLayout[];
  /** A tuple is an array on the host, where any other struct is an object. */
  readonly tuple?: true;
}

export interface FieldLayout {
  readonly name: string;
  readonly offset: number;
  readonly layout: Layout;
}
