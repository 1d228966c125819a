/** Host values into words, with every part checked. */
import type { ArrayLayout, StructLayout } from "@lanewise/format";
import { describe } from "../error.ts";
import type { Plan } from "./plan.ts";
import { isTypedArrayOf, layoutName, TYPED_ARRAYS, type Views } from "./shape.ts";

/** A part of a value that does not fit. Its path grows as it passes up through the value. */
export class Misfit {
  path = "";
  readonly complaint: string;

  constructor(complaint: string) {
    this.complaint = complaint;
  }
}

function refuse(expected: string, value: unknown): never {
  throw new Misfit(
    value === undefined ? "is missing" : `must be ${expected}, not ${describe(value)}`,
  );
}

export function within(step: string, error: unknown): unknown {
  if (error instanceof Misfit) error.path = step + error.path;
  return error;
}

/**
 * Stores a value in zeroed memory, or throws a {@link Misfit}. Nearly all parts of a large value are
 * numbers and plain vectors, so those are tried first, in code small enough to be inlined.
 */
export function pack(views: Views, at: number, plan: Plan, value: unknown): void {
  const { size, scalar } = plan;
  const isStored =
    size === 1
      ? store(views, at, scalar, value)
      : size > 1 &&
        Array.isArray(value) &&
        value.length === size &&
        store(views, at, scalar, value[0]) &&
        store(views, at + 1, scalar, value[1]) &&
        (size < 3 || store(views, at + 2, scalar, value[2])) &&
        (size < 4 || store(views, at + 3, scalar, value[3]));
  if (!isStored) packAny(views, at, plan, value);
}

/** Stores a number, unless it is not one of that scalar. */
function store(views: Views, at: number, scalar: Plan["scalar"], value: unknown): boolean {
  if (typeof value !== "number") return false;
  if (scalar === "f32") {
    views.floats[at] = value;
    return true;
  }
  views.bits[at] = value;
  return value === (scalar === "u32" ? value >>> 0 : scalar === "i32" ? value | 0 : value & 1);
}

function packAny(views: Views, at: number, plan: Plan, value: unknown): void {
  const { layout } = plan;
  switch (layout.kind) {
    case "scalar":
      return packScalar(views, at, plan, value);
    case "vector":
    case "matrix": {
      let list = listOf(plan, value);
      if (layout.kind === "matrix" && layout.rows === 3 && list.length === 4 * layout.columns) {
        list = plan.words.map((word) => list[word]);
      }
      if (list.length !== plan.words.length) refuse(layoutName(layout), value);
      return packFlat(views, at, plan, 0, list);
    }
    case "array":
      return packArray(views, at, plan, value);
    case "struct":
      return packStruct(views, at, plan, value);
  }
}

function packScalar(views: Views, at: number, { scalar }: Plan, value: unknown): void {
  const number = scalar === "bool" && typeof value === "boolean" ? +value : value;
  if (!store(views, at, scalar, number)) refuse(scalar!, value);
}

function listOf({ scalar }: Plan, value: unknown): ArrayLike<unknown> {
  if (Array.isArray(value) || (scalar && isTypedArrayOf(scalar, value))) return value;
  refuse(scalar ? `an array or ${TYPED_ARRAYS[scalar].name}` : "an array", value);
}

/** Stores a flat list as scalars, vectors or matrices that are `stride` words apart. */
function packFlat(
  views: Views,
  at: number,
  plan: Plan,
  stride: number,
  list: ArrayLike<unknown>,
): void {
  const { words } = plan;
  let index = 0;
  try {
    for (; index < list.length; at += stride) {
      for (let word = 0; word < words.length; word++, index++) {
        packScalar(views, at + words[word]!, plan, list[index]);
      }
    }
  } catch (error) {
    throw within(`[${index}]`, error);
  }
}

/** How many elements a value for an array holds. A number asks for that many zeroed ones. */
export function countElements({ layout, parts }: Plan, value: unknown): number {
  const { length, element } = layout as ArrayLayout;
  if (typeof value === "number" && !length) {
    return Number.isInteger(value) && value >= 0 ? value : refuse("a length", value);
  }
  const list = listOf(parts[0]!, value);
  const count = list.length / ((typeof list[0] !== "object" && parts[0]!.words.length) || 1);
  if (count !== (length ?? Math.floor(count))) {
    refuse(`${length ?? "whole"} elements of ${layoutName(element)}`, value);
  }
  return count;
}

function packArray(views: Views, at: number, plan: Plan, value: unknown): void {
  const count = countElements(plan, value);
  if (typeof value === "number") return;
  const element = plan.parts[0]!;
  const { stride } = plan;
  const list = value as ArrayLike<unknown>;
  if (element.size === 1 || count < list.length) return packFlat(views, at, element, stride, list);
  const packElement = element.layout.kind === "struct" ? packStruct : pack;
  let index = 0;
  try {
    for (; index < count; index++) packElement(views, at + index * stride, element, list[index]);
  } catch (error) {
    throw within(`[${index}]`, error);
  }
}

function packStruct(views: Views, at: number, { layout, parts }: Plan, value: unknown): void {
  const { tuple, name } = layout as StructLayout;
  if (typeof value !== "object" || !value || Array.isArray(value) === !tuple) {
    refuse(tuple ? "an array" : `an object for ${name}`, value);
  }
  const fields = value as Record<string, unknown>;
  let current = "";
  let packed = 0;
  try {
    // Engines read `fields[key]` in a `for…in` by position, several times faster than by name.
    for (const key in fields) {
      current = key;
      let field = parts[packed++];
      if (field?.key !== key) field = fieldOf(parts, key, name);
      pack(views, at + field.offset, field, fields[key]);
    }
    if (packed === parts.length) return;
    // What the loop missed is absent, or is a getter of the value's class.
    for (const field of parts) pack(views, at + field.offset, field, fields[(current = field.key)]);
  } catch (error) {
    throw within(tuple ? `[${current}]` : `.${current}`, error);
  }
}

function fieldOf(parts: readonly Plan[], key: string, struct: string): Plan {
  const field = parts.find((part) => part.key === key);
  if (!field) throw new Misfit(`is not a field of ${struct}`);
  return field;
}
