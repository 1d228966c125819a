import type { Field, Type } from "@lanewise/core";

/** A field that WGSL would place too early, and that is printed with `@align(16)`. */
interface AlignedField extends Field {
  readonly aligned: true;
}

export function alignedField(name: string, type: Type): AlignedField {
  return { name, type, aligned: true };
}

export function isAligned(field: Field): boolean {
  return "aligned" in field;
}
