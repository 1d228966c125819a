import { elementCount, elementType, type Type } from "../../ir/types.ts";

interface Measure {
  /** The bytes of its scalars, without padding. An unsized array counts one element. */
  readonly bytes: number;
  /** How many arrays and structs nest in one another. */
  readonly depth: number;
  /** How many fields it has, with those of the structs within. An array counts one element. */
  readonly fields: number;
  readonly hasAtomics: boolean;
  readonly isUnsized: boolean;
  /** A texture or a sampler, which no other type can hold. */
  readonly isHandle?: true;
}

const SCALAR: Measure = { bytes: 4, depth: 0, fields: 0, hasAtomics: false, isUnsized: false };

/** Types share their parts, so without this cache measuring one could take exponential time. */
const measures = new WeakMap<Type, Measure>();

export function measure(type: Type): Measure {
  if (type.kind === "scalar") return SCALAR;
  let result = measures.get(type);
  if (!result) measures.set(type, (result = measureAfresh(type)));
  return result;
}

function measureAfresh(type: Type): Measure {
  switch (type.kind) {
    case "void":
    case "scalar":
      return SCALAR;
    case "texture":
    case "sampler":
      return { ...SCALAR, isHandle: true };
    case "atomic":
      return { ...SCALAR, hasAtomics: true };
    case "struct": {
      const parts = type.fields.map((field) => measure(field.type));
      return {
        bytes: parts.reduce((sum, part) => sum + part.bytes, 0),
        depth: 1 + parts.reduce((most, part) => Math.max(most, part.depth), 0),
        fields: parts.reduce((sum, part) => sum + 1 + part.fields, 0),
        hasAtomics: parts.some((part) => part.hasAtomics),
        isUnsized: parts.some((part) => part.isUnsized),
      };
    }
    default: {
      const element = measure(elementType(type));
      const count = elementCount(type);
      return {
        ...element,
        bytes: element.bytes * (count ?? 1),
        depth: element.depth + (type.kind === "array" ? 1 : 0),
        isUnsized: count === undefined,
      };
    }
  }
}

/** Whether a value of the type can be copied. Atomics, unsized arrays and handles exist only in place. */
export function isLoadable(type: Type): boolean {
  const { hasAtomics, isUnsized, isHandle } = measure(type);
  return !hasAtomics && !isUnsized && !isHandle;
}
