/** What a layout means for the host. */
import type { ArrayLayout, Layout, Scalar } from "@lanewise/format";

export type TypedArray = Float32Array | Int32Array | Uint32Array;

/** A value as the host gives and gets it. */
export type HostValue =
  | number
  | boolean
  | TypedArray
  | readonly HostValue[]
  | { readonly [field: string]: HostValue };

export interface TypedArrayKind {
  new (length: number): TypedArray;
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): TypedArray;
}

export const TYPED_ARRAYS: Readonly<Record<Scalar, TypedArrayKind>> = {
  f32: Float32Array,
  i32: Int32Array,
  u32: Uint32Array,
  bool: Uint32Array,
};

/** The same bytes, seen as another scalar. */
export function viewAs(scalar: Scalar, array: TypedArray): TypedArray {
  return new TYPED_ARRAYS[scalar](array.buffer, array.byteOffset, array.length);
}

/** Asks for the tag, since `instanceof` refuses the arrays of another realm. */
export function tagOf(value: unknown): string | undefined {
  return (value as { [Symbol.toStringTag]?: string } | undefined)?.[Symbol.toStringTag];
}

export function isTypedArrayOf(scalar: Scalar, value: unknown): value is TypedArray {
  return tagOf(value) === TYPED_ARRAYS[scalar].name;
}

export function isBytes(value: unknown): value is ArrayBuffer {
  return tagOf(value) === "ArrayBuffer";
}

/** One stretch of memory, seen as bits and as floats. */
export interface Views {
  readonly bits: Uint32Array;
  readonly floats: Float32Array;
}

export function viewsOf(bits: Uint32Array): Views {
  return { bits, floats: viewAs("f32", bits) as Float32Array };
}

/** The unsized array that a layout is or ends in. */
export function unsizedArray(layout: Layout): ArrayLayout | undefined {
  if (layout.kind === "struct") return unsizedArray(layout.fields.at(-1)!.layout);
  return layout.kind === "array" && !layout.length ? layout : undefined;
}

/** The layout as its type is written, with structs spelled out. */
export function layoutName(layout: Layout): string {
  switch (layout.kind) {
    case "scalar":
      return layout.scalar;
    case "vector":
      return `vec${layout.size}${layout.scalar[0]}`;
    case "matrix":
      return `mat${layout.columns}x${layout.rows}f`;
    case "array":
      return `array<${layoutName(layout.element)}${layout.length ? `, ${layout.length}` : ""}>`;
    case "struct":
      return `{ ${layout.fields.map((field) => `${field.name}: ${layoutName(field.layout)}`).join(", ")} }`;
  }
}
