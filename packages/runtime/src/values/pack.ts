/**
 * Host values into words. A layout is turned once into a tree of closures, each of which checks
 * and stores one part, so that packing never looks at the layout again.
 */
import type { ArrayLayout, Layout, Scalar, StructLayout } from "@lanewise/format";
import { describe } from "../error.ts";
import {
  componentsOf,
  isTypedArrayOf,
  layoutName,
  TYPED_ARRAYS,
  type Components,
  type Views,
} from "./shape.ts";

/** Stores a value at a word offset of zeroed memory, or throws a {@link Misfit}. */
export type Packer = (views: Views, at: number, value: unknown) => void;

/** A part of a value that does not fit. Its path grows as it passes up through the packers. */
export class Misfit {
  path = "";
  readonly complaint: string;

  constructor(complaint: string) {
    this.complaint = complaint;
  }
}

export function refuse(expected: string, value: unknown): never {
  throw new Misfit(
    value === undefined ? "is missing" : `must be ${expected}, not ${describe(value)}`,
  );
}

function within(step: string, error: unknown): unknown {
  if (error instanceof Misfit) error.path = step + error.path;
  return error;
}

const SCALAR_PACKERS: Readonly<Record<Scalar, Packer>> = {
  f32(views, at, value) {
    views.floats[at] = typeof value === "number" ? value : refuse("a number", value);
  },
  i32(views, at, value) {
    const fits = typeof value === "number" && value === (value | 0);
    views.bits[at] = fits ? value : refuse("a whole number that fits i32", value);
  },
  u32(views, at, value) {
    const fits = typeof value === "number" && value === value >>> 0;
    views.bits[at] = fits ? value : refuse("a whole number that fits u32", value);
  },
  bool(views, at, value) {
    const bit = typeof value === "boolean" ? +value : value;
    views.bits[at] = bit === 0 || bit === 1 ? bit : refuse("a boolean", value);
  },
};

export function packerOf(layout: Layout): Packer {
  switch (layout.kind) {
    case "scalar":
      return SCALAR_PACKERS[layout.scalar];
    case "vector":
    case "matrix":
      return componentsPacker(layout);
    case "array":
      return arrayPacker(layout);
    case "struct":
      return structPacker(layout);
  }
}

function listOf(value: unknown, scalar: Scalar | undefined): ArrayLike<unknown> {
  if (Array.isArray(value) || (scalar && isTypedArrayOf(scalar, value))) return value;
  return refuse(scalar ? `an array or ${TYPED_ARRAYS[scalar].name}` : "an array", value);
}

/** Stores a flat list, as elements of the given components that are `stride` words apart. */
function packFlat(
  views: Views,
  at: number,
  list: ArrayLike<unknown>,
  { scalar, offsets }: Components,
  stride: number,
): void {
  const pack = SCALAR_PACKERS[scalar];
  let index = 0;
  try {
    for (; index < list.length; at += stride) {
      for (let component = 0; component < offsets.length; component++, index++) {
        pack(views, at + offsets[component]!, list[index]);
      }
    }
  } catch (error) {
    throw within(`[${index}]`, error);
  }
}

function componentsPacker(layout: Layout): Packer {
  const components = componentsOf(layout)!;
  const { scalar, offsets } = components;
  const paddedLength = layout.kind === "matrix" && layout.rows === 3 && 4 * layout.columns;
  return (views, at, value) => {
    let list = listOf(value, scalar);
    if (list.length === paddedLength) list = Array.from(list).filter((_, index) => index % 4 < 3);
    if (list.length !== offsets.length)
      refuse(`the ${offsets.length} of a ${layoutName(layout)}`, value);
    packFlat(views, at, list, components, 0);
  };
}

/** How many elements a value for an array holds. A number asks for that many zeroed ones. */
export function countElements(
  layout: ArrayLayout,
  components: Components | undefined,
  value: unknown,
): number {
  if (typeof value === "number" && !layout.length) {
    return Number.isSafeInteger(value) && value >= 0 ? value : refuse("a whole length", value);
  }
  const list = listOf(value, components?.scalar);
  const width = components && typeof list[0] !== "object" ? components.offsets.length : 1;
  const count = list.length / width;
  if (count !== (layout.length ?? Math.floor(count))) {
    refuse(`${layout.length ?? "whole"} elements of ${layoutName(layout.element)}`, value);
  }
  return count;
}

function arrayPacker(layout: ArrayLayout): Packer {
  const components = componentsOf(layout.element);
  const pack = packerOf(layout.element);
  const stride = layout.stride / 4;
  return (views, at, value) => {
    const count = countElements(layout, components, value);
    if (typeof value === "number") return;
    const list = value as ArrayLike<unknown>;
    if (count < list.length) return packFlat(views, at, list, components!, stride);
    let index = 0;
    try {
      for (; index < count; index++) pack(views, at + index * stride, list[index]);
    } catch (error) {
      throw within(`[${index}]`, error);
    }
  };
}

function structPacker(layout: StructLayout): Packer {
  const names = fieldKeys(layout);
  const offsets = layout.fields.map((field) => field.offset / 4);
  const packers = layout.fields.map((field) => packerOf(field.layout));
  return (views, at, value) => {
    if (typeof value !== "object" || !value || Array.isArray(value) !== !!layout.tuple) {
      refuse(`${layout.tuple ? "an array" : "an object"} for ${layout.name}`, value);
    }
    const fields = value as Record<string, unknown>;
    let name = "";
    let packed = 0;
    try {
      // Engines read `fields[key]` in a `for…in` by position, several times faster than by name.
      for (const key in fields) {
        name = key;
        const index = key === names[packed] ? packed : names.indexOf(key);
        if (index < 0) throw new Misfit(`is not a field of ${layout.name}`);
        packers[index]!(views, at + offsets[index]!, fields[key]);
        packed++;
      }
      // What the loop missed is absent, or is a getter of the value's class.
      for (let index = 0; packed < names.length && index < names.length; index++) {
        name = names[index]!;
        packers[index]!(views, at + offsets[index]!, fields[name]);
      }
    } catch (error) {
      throw within(layout.tuple ? `[${name}]` : `.${name}`, error);
    }
  };
}

/** The property that holds each field on the host. */
export function fieldKeys(layout: StructLayout): string[] {
  return layout.fields.map((field, index) => (layout.tuple ? `${index}` : field.name));
}
