/** Words into host values. Every result is a copy. */
import type { ArrayLayout, StructLayout } from "@lanewise/format";
import type { Plan } from "./plan.ts";
import { TYPED_ARRAYS, viewAs, type HostValue, type TypedArray, type Views } from "./shape.ts";

/**
 * Loads the value at a word offset. `length` is that of its unsized array, if it has one. As in
 * packing, numbers and float vectors come first, in code small enough to be inlined.
 */
export function unpack(views: Views, at: number, plan: Plan, length: number): HostValue {
  const { size, scalar } = plan;
  if (size === 1) return load(views, at, plan);
  if (size > 1 && scalar === "f32") return floatVector(views.floats, at, size);
  if (scalar) return loadAll(views, at, plan);
  return (plan.stride ? unpackArray : unpackStruct)(views, at, plan, length);
}

function loadAll(views: Views, at: number, plan: Plan): HostValue {
  return plan.words.map((word) => load(views, at + word, plan));
}

function unpackArray(views: Views, at: number, plan: Plan, length: number): HostValue {
  const { layout, parts, stride } = plan;
  const count = (layout as ArrayLayout).length ?? length;
  const element = parts[0]!;
  if (element.scalar) return unpackFlat(views.bits.subarray(at), element, stride, count);
  const elements: HostValue[] = [];
  for (let index = 0; index < count; index++) {
    elements.push(unpack(views, at + index * stride, element, 0));
  }
  return elements;
}

function unpackStruct(
  views: Views,
  at: number,
  { layout, parts }: Plan,
  length: number,
): HostValue {
  const value = ((layout as StructLayout).tuple ? [] : {}) as Record<string, HostValue>;
  for (let position = 0; position < parts.length; position++) {
    const field = parts[position]!;
    // Assigning to this name would set the prototype.
    if (field.key === "__proto__") Object.defineProperty(value, field.key, OWN);
    value[field.key] = unpack(views, at + field.offset, field, length);
  }
  return value;
}

const OWN = { writable: true, enumerable: true, configurable: true };

/** A literal is made in one step, with its floats unboxed. */
function floatVector(floats: Float32Array, at: number, size: number): number[] {
  const x = floats[at]!;
  const y = floats[at + 1]!;
  if (size === 2) return [x, y];
  return size === 3 ? [x, y, floats[at + 2]!] : [x, y, floats[at + 2]!, floats[at + 3]!];
}

function load(views: Views, at: number, { scalar }: Plan): number | boolean {
  if (scalar === "f32") return views.floats[at]!;
  const bits = views.bits[at]!;
  return scalar === "u32" ? bits : scalar === "i32" ? bits | 0 : bits !== 0;
}

/** Copies the numbers of `count` elements, without their padding, into `target` or a new array. */
export function unpackFlat(
  source: Uint32Array,
  { scalar, words }: Plan,
  stride: number,
  count: number,
  target?: TypedArray,
): TypedArray {
  const isDense = stride === words.length;
  // Unlike a new array, a slice is not zeroed first.
  if (isDense && !target) return viewAs(scalar!, source).slice(0, count * stride);
  target ??= new TYPED_ARRAYS[scalar!](count * words.length);
  const bits = viewAs("u32", target);
  if (isDense) {
    bits.set(source.subarray(0, count * stride));
  } else {
    for (let element = 0, index = 0; element < count; element++) {
      for (const word of words) bits[index++] = source[element * stride + word]!;
    }
  }
  return target;
}
