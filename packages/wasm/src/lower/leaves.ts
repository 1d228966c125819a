/** A value of any type is a list of scalars, its leaves, in the order of its parts. */
import {
  elementCount,
  elementType,
  isIndexable,
  type ir,
  type Type,
  type Value,
} from "@lanewise/core";
import type { Layout, Scalar } from "@lanewise/format";
import type { Kind, Node } from "../graph/nodes.ts";

export type Leaves = readonly Node[];

/** A value with more leaves than this is only ever in memory. */
export const MOST_LEAVES = 64;

/** Lays types out with no padding, remembering each. */
export class Packing {
  readonly #layouts = new Map<Type, Layout>();

  layoutOf(type: Type): Layout {
    let layout = this.#layouts.get(type);
    if (!layout) this.#layouts.set(type, (layout = this.#pack(type)));
    return layout;
  }

  countOf(type: Type): number {
    return type.kind === "scalar" ? 1 : this.layoutOf(type).bytes / 4;
  }

  /** The position of the first leaf of a field, component, column or element. */
  startOf(type: Type, part: number): number {
    return partOf(this.layoutOf(type), part).offset / 4;
  }

  #pack(type: Type): Layout {
    switch (type.kind) {
      case "void":
      case "texture":
      case "sampler":
        throw new TypeError(`A ${type.kind} has no leaves.`);
      case "scalar":
      case "atomic":
        return { kind: "scalar", bytes: 4, scalar: type.scalar };
      case "vector":
        return { kind: "vector", bytes: 4 * type.size, scalar: type.scalar, size: type.size };
      case "matrix":
      case "array": {
        const element = this.layoutOf(elementType(type));
        const length = elementCount(type) ?? 0;
        return {
          kind: "array",
          bytes: length * element.bytes,
          element,
          stride: element.bytes,
          length,
        };
      }
      case "struct": {
        let bytes = 0;
        const fields = type.fields.map(({ name, type }) => {
          const layout = this.layoutOf(type);
          bytes += layout.bytes;
          return { name, offset: bytes - layout.bytes, layout };
        });
        return { kind: "struct", bytes, name: type.name, fields };
      }
    }
  }
}

export interface Part {
  readonly offset: number;
  readonly layout: Layout;
}

export function partOf(whole: Layout, position: number): Part {
  switch (whole.kind) {
    case "scalar":
      throw new TypeError("A scalar has no parts.");
    case "vector":
      return { offset: 4 * position, layout: { kind: "scalar", bytes: 4, scalar: whole.scalar } };
    case "matrix": {
      const layout = {
        kind: "vector",
        bytes: 4 * whole.rows,
        scalar: "f32",
        size: whole.rows,
      } as const;
      return { offset: whole.stride * position, layout };
    }
    case "array":
      return { offset: whole.stride * position, layout: whole.element };
    case "struct":
      return whole.fields[position]!;
  }
}

function partCount(layout: Exclude<Layout, { kind: "scalar" }>): number {
  if (layout.kind === "struct") return layout.fields.length;
  if (layout.kind === "array") return layout.length ?? 0;
  return layout.kind === "matrix" ? layout.columns : layout.size;
}

export interface Leaf {
  readonly offset: number;
  readonly kind: Kind;
}

export function leavesOf(layout: Layout, offset = 0, leaves: Leaf[] = []): readonly Leaf[] {
  if (layout.kind === "scalar") {
    leaves.push({ offset, kind: kindOf(layout.scalar) });
    return leaves;
  }
  for (let position = 0; position < partCount(layout); position++) {
    const part = partOf(layout, position);
    leavesOf(part.layout, offset + part.offset, leaves);
  }
  return leaves;
}

export function kindOf(scalar: Scalar): Kind {
  return scalar === "u32" ? "i32" : scalar;
}

/** The scalar that a scalar, vector, matrix or atomic is made of. */
export function scalarOf(type: Type): Scalar {
  return "scalar" in type ? type.scalar : "f32";
}

export function flatten(value: Value): number[] {
  return typeof value === "object" ? value.flatMap(flatten) : [Number(value)];
}

export type Access = ir.FieldAccess | ir.IndexAccess | ir.Swizzle;

/** Which part of its base an access takes, if that is one part and the source says which. */
export function fixedPart(node: Access): number | undefined {
  if (node.kind === "field") return node.field;
  if (node.kind === "swizzle") return node.components.length === 1 ? node.components[0] : undefined;
  const { index, base } = node;
  if (index.kind !== "constant" || !isIndexable(base.type)) return undefined;
  const position = Number(index.value);
  return position >= 0 && position < (elementCount(base.type) ?? 0) ? position : undefined;
}
