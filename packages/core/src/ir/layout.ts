import type { BufferSpace, Layout } from "@lanewise/format";
import type { StructType, Type } from "./types.ts";

/**
 * Storage has WGSL's natural layout. Uniforms have std140, which is legal in WGSL too and is all
 * that WebGL2 has: array elements, matrix columns and structs are aligned to 16 bytes.
 */
export function layoutOf(type: Type, space: BufferSpace): Layout {
  switch (type.kind) {
    case "void":
    case "texture":
    case "sampler":
      throw new TypeError(`A ${type.kind} has no layout.`);
    case "scalar":
    case "atomic":
      return { kind: "scalar", bytes: 4, scalar: type.scalar };
    case "vector":
      return { kind: "vector", bytes: 4 * type.size, scalar: type.scalar, size: type.size };
    case "matrix": {
      const { columns, rows } = type;
      const stride = alignmentOf(type, space);
      return { kind: "matrix", bytes: columns * stride, columns, rows, stride };
    }
    case "array": {
      const { length } = type;
      const element = layoutOf(type.element, space);
      const stride = roundUp(element.bytes, alignmentOf(type, space));
      return length === undefined
        ? { kind: "array", bytes: 0, element, stride }
        : { kind: "array", bytes: length * stride, element, stride, length };
    }
    case "struct":
      return structLayout(type, space);
  }
}

function structLayout(type: StructType, space: BufferSpace): Layout {
  let end = 0;
  const fields = type.fields.map((field) => {
    const layout = layoutOf(field.type, space);
    const offset = roundUp(end, alignmentOf(field.type, space));
    end = offset + layout.bytes;
    return { name: field.name, offset, layout };
  });
  const bytes = isUnsized(type) ? end : roundUp(end, alignmentOf(type, space));
  return { kind: "struct", bytes, name: type.name, fields, ...(type.tuple && { tuple: true }) };
}

export function alignmentOf(type: Type, space: BufferSpace): number {
  const least = space === "uniform" ? 16 : 4;
  switch (type.kind) {
    case "vector":
      return type.size === 2 ? 8 : 16;
    case "matrix":
      return Math.max(least, type.rows === 2 ? 8 : 16);
    case "array":
      return Math.max(least, alignmentOf(type.element, space));
    case "struct":
      return Math.max(least, ...type.fields.map((field) => alignmentOf(field.type, space)));
    default:
      return 4;
  }
}

/** Whether the type is an unsized array, or a struct that ends in one. */
export function isUnsized(type: Type): boolean {
  if (type.kind === "struct") return isUnsized(type.fields.at(-1)!.type);
  return type.kind === "array" && type.length === undefined;
}

export function roundUp(value: number, multiple: number): number {
  return Math.ceil(value / multiple) * multiple;
}
