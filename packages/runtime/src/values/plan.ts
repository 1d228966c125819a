import type { Layout, Scalar } from "@lanewise/format";

/**
 * A layout as packing and unpacking walk it. Every plan has the same properties, which keeps those
 * loops fast, and counts in 32-bit words, as every scalar is one.
 */
export interface Plan {
  readonly layout: Layout;
  /** In a struct: the host's property for this part, and where the part starts. */
  readonly key: string;
  readonly offset: number;
  /** Of a scalar, vector or matrix: its scalar, and the word of each number in the host's order. */
  readonly scalar: Scalar | undefined;
  readonly words: readonly number[];
  /** How many numbers a scalar or vector has, and 0 for anything else. */
  readonly size: number;
  /** A struct's fields, or an array's one element. */
  readonly parts: readonly Plan[];
  /** From one element of an array to the next. */
  readonly stride: number;
}

export function planOf(layout: Layout, key = "", offset = 0): Plan {
  let scalar: Scalar | undefined;
  let words: number[] = [];
  let size = 0;
  let parts: Plan[] = [];
  let stride = 0;
  switch (layout.kind) {
    case "scalar":
    case "vector":
      scalar = layout.scalar;
      size = layout.bytes / 4;
      words = [0, 1, 2, 3].slice(0, size);
      break;
    case "matrix":
      scalar = "f32";
      for (let word = 0; word < layout.bytes / 4; word++) {
        if (word % (layout.stride / 4) < layout.rows) words.push(word);
      }
      break;
    case "array":
      parts = [planOf(layout.element)];
      stride = layout.stride / 4;
      break;
    case "struct":
      parts = layout.fields.map((field, position) =>
        planOf(field.layout, layout.tuple ? `${position}` : interned(field.name), field.offset / 4),
      );
  }
  return { layout, key, offset, scalar, words, size, parts, stride };
}

/** The same text as a property key, which engines compare by address and not by its characters. */
function interned(name: string): string {
  return Object.keys({ [name]: 0 })[0]!;
}

/** The one scalar that fills a value with no padding, so that a typed array is its very bytes. */
export function denseScalar({ layout, scalar, words, parts, stride }: Plan): Scalar | undefined {
  if (stride) return 4 * stride === parts[0]!.layout.bytes ? denseScalar(parts[0]!) : undefined;
  return 4 * words.length === layout.bytes ? scalar : undefined;
}
