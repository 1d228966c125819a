/** Words into host values, by a tree of closures as in packing. Every result is a copy. */
import type { ArrayLayout, Layout, Scalar, StructLayout } from "@lanewise/format";
import {
  componentsOf,
  TYPED_ARRAYS,
  viewAs,
  type Components,
  type HostValue,
  type TypedArray,
  type Views,
} from "./shape.ts";

/** Loads the value at a word offset. `length` is that of the layout's unsized array, if any. */
export type Unpacker = (views: Views, at: number, length: number) => HostValue;

const SCALAR_UNPACKERS: Readonly<Record<Scalar, Unpacker>> = {
  f32: (views, at) => views.floats[at]!,
  i32: (views, at) => views.bits[at]! | 0,
  u32: (views, at) => views.bits[at]!,
  bool: (views, at) => views.bits[at] !== 0,
};

export function unpackerOf(layout: Layout): Unpacker {
  switch (layout.kind) {
    case "scalar":
      return SCALAR_UNPACKERS[layout.scalar];
    case "vector":
    case "matrix": {
      const { scalar, offsets } = componentsOf(layout)!;
      const unpack = SCALAR_UNPACKERS[scalar];
      return (views, at) => offsets.map((offset) => unpack(views, at + offset, 0));
    }
    case "array":
      return arrayUnpacker(layout);
    case "struct":
      return structUnpacker(layout);
  }
}

/** Copies the numbers of `count` elements, without their padding, into `target` or a new array. */
export function unpackFlat(
  source: Uint32Array,
  { scalar, offsets }: Components,
  stride: number,
  count: number,
  target?: TypedArray,
): TypedArray {
  const isDense = stride === offsets.length;
  // Unlike a new array, a slice is not zeroed first.
  if (isDense && !target) return viewAs(scalar, source).slice(0, count * stride);
  target ??= new TYPED_ARRAYS[scalar](count * offsets.length);
  const bits = viewAs("u32", target);
  if (isDense) {
    bits.set(source.subarray(0, count * stride));
  } else {
    for (let element = 0, index = 0; element < count; element++) {
      for (const offset of offsets) bits[index++] = source[element * stride + offset]!;
    }
  }
  return target;
}

function arrayUnpacker(layout: ArrayLayout): Unpacker {
  const components = componentsOf(layout.element);
  const unpack = unpackerOf(layout.element);
  const stride = layout.stride / 4;
  return (views, at, length) => {
    const count = layout.length ?? length;
    if (components) return unpackFlat(views.bits.subarray(at), components, stride, count);
    const elements: HostValue[] = [];
    for (let index = 0; index < count; index++)
      elements.push(unpack(views, at + index * stride, 0));
    return elements;
  };
}

function structUnpacker(layout: StructLayout): Unpacker {
  const fields = layout.fields.map(({ name, offset, layout: part }) => ({
    name,
    offset: offset / 4,
    unpack: unpackerOf(part),
  }));
  if (layout.tuple) {
    return (views, at, length) =>
      fields.map(({ offset, unpack }) => unpack(views, at + offset, length));
  }
  // A copy has its final shape from the start, and owns even a field named `__proto__`.
  const blank: Record<string, HostValue> = Object.fromEntries(fields.map(({ name }) => [name, 0]));
  return (views, at, length) => {
    const value = { ...blank };
    for (const { name, offset, unpack } of fields) value[name] = unpack(views, at + offset, length);
    return value;
  };
}
