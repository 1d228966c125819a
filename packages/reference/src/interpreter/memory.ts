/** Buffers and workgroup memory, which are bytes in the layout that every backend shares. */
import type { Value } from "@lanewise/core";
import type { Layout, Scalar } from "@lanewise/format";
import type { AccessHistory } from "./races.ts";

export interface Memory {
  readonly bytes: DataView;
  readonly layout: Layout;
  /** The element count of the unsized array that the layout ends in, if it ends in one. */
  readonly length: number;
  /** Absent where nothing can write, so that nothing can race. */
  readonly history?: AccessHistory;
}

export function bytesOf(words: Uint32Array): DataView {
  return new DataView(words.buffer, words.byteOffset, words.byteLength);
}

/** A part of a memory. */
export interface Region {
  readonly offset: number;
  readonly layout: Layout;
}

/** The field, element, column or component at a position. */
export function partOf({ offset, layout }: Region, position: number): Region {
  switch (layout.kind) {
    case "scalar":
      throw new TypeError("A scalar has no parts.");
    case "vector": {
      const component = { kind: "scalar", bytes: 4, scalar: layout.scalar } as const;
      return { offset: offset + 4 * position, layout: component };
    }
    case "matrix": {
      const size = layout.rows;
      const column = { kind: "vector", bytes: 4 * size, scalar: "f32", size } as const;
      return { offset: offset + layout.stride * position, layout: column };
    }
    case "array":
      return { offset: offset + layout.stride * position, layout: layout.element };
    case "struct": {
      const field = layout.fields[position]!;
      return { offset: offset + field.offset, layout: field.layout };
    }
  }
}

function partCount(layout: Exclude<Layout, { kind: "scalar" }>): number {
  switch (layout.kind) {
    case "vector":
      return layout.size;
    case "matrix":
      return layout.columns;
    case "array":
      return layout.length!;
    case "struct":
      return layout.fields.length;
  }
}

/** Told the offset of each scalar that is read or written. Padding is neither. */
type Touch = (offset: number) => void;

export function readRegion(bytes: DataView, region: Region, touch?: Touch): Value {
  const { offset, layout } = region;
  if (layout.kind !== "scalar") {
    const readPart = (_: unknown, at: number) => readRegion(bytes, partOf(region, at), touch);
    return Array.from({ length: partCount(layout) }, readPart);
  }
  touch?.(offset);
  return readScalar(bytes, offset, layout.scalar);
}

export function writeRegion(bytes: DataView, region: Region, value: Value, touch?: Touch): void {
  const { offset, layout } = region;
  if (typeof value === "object") {
    value.forEach((part, position) => writeRegion(bytes, partOf(region, position), part, touch));
    return;
  }
  touch?.(offset);
  const isFloat = layout.kind === "scalar" && layout.scalar === "f32";
  if (isFloat) bytes.setFloat32(offset, Number(value), true);
  else bytes.setUint32(offset, Number(value), true);
}

function readScalar(bytes: DataView, offset: number, scalar: Scalar): Value {
  switch (scalar) {
    case "f32":
      return bytes.getFloat32(offset, true);
    case "i32":
      return bytes.getInt32(offset, true);
    case "u32":
      return bytes.getUint32(offset, true);
    case "bool":
      return bytes.getUint32(offset, true) !== 0;
  }
}
