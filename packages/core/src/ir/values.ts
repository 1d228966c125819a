import { elementCount, elementType, type Type } from "./types.ts";

/**
 * A value known to the compiler or held by the interpreter. A number is always in its type's
 * range, and an `f32` is rounded to one. Vectors list components, matrices columns, arrays
 * elements and structs fields.
 */
export type Value = number | boolean | readonly Value[];

/** The zero of a type. Equal parts are shared, so the result must not be changed in place. */
export function zeroValue(type: Type): Value {
  switch (type.kind) {
    case "void":
    case "texture":
    case "sampler":
      return [];
    case "scalar":
    case "atomic":
      return type.scalar === "bool" ? false : 0;
    case "struct":
      return type.fields.map((field) => zeroValue(field.type));
    default: {
      const element = zeroValue(elementType(type));
      return Array.from({ length: elementCount(type) ?? 0 }, () => element);
    }
  }
}

/** Whether every bit of the value is zero. */
export function isZero(value: Value): boolean {
  return typeof value === "object" ? value.every(isZero) : value === false || Object.is(value, 0);
}

export function isFiniteValue(value: Value): boolean {
  if (typeof value === "object") return value.every(isFiniteValue);
  return typeof value === "boolean" || Number.isFinite(value);
}
