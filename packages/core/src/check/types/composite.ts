/** Makes array, tuple and struct types, within the limits of Rule 1.5. */
import {
  arrayType,
  typeName,
  type ArrayType,
  type Field,
  type StructType,
  type Type,
} from "../../ir/types.ts";
import { LIMITS, type LimitName } from "../../limits.ts";
import type { Span } from "../../source.ts";
import type { Body } from "../model/body.ts";
import { isLoadable, measure } from "./measure.ts";

function withinLimits<Kind extends Type>(body: Body, type: Kind, span: Span): Kind | undefined {
  const { bytes, depth, fields } = measure(type);
  const sizes: [LimitName, number][] = [
    ["typeDepth", depth],
    ["typeFields", fields],
    ["typeBytes", bytes],
  ];
  const exceeded = sizes.find(([name, size]) => size > LIMITS[name].most);
  return exceeded ? void body.report("LIMIT_EXCEEDED", span, exceeded[0]) : type;
}

export function makeArray(
  body: Body,
  element: Type,
  length: number | undefined,
  span: Span,
): ArrayType | undefined {
  if (element.kind === "void") return void body.report("VOID_TYPE", span);
  if (measure(element).isHandle) return void body.report("MISPLACED_HANDLE", span);
  if (measure(element).isUnsized) return void body.report("MISPLACED_UNSIZED_ARRAY", span);
  if (length !== undefined && !(Number.isInteger(length) && length >= 1)) {
    return void body.report("ARRAY_LENGTH", span);
  }
  return withinLimits(body, arrayType(element, length), span);
}

export function makeStruct(body: Body, type: StructType, span: Span): StructType | undefined {
  if (type.fields.length === 0) return void body.report("EMPTY_STRUCT", span);
  for (const [position, field] of type.fields.entries()) {
    if (field.type.kind === "void") return void body.report("VOID_TYPE", span);
    if (measure(field.type).isHandle) return void body.report("MISPLACED_HANDLE", span);
    const mayBeUnsized = field.type.kind === "array" && position === type.fields.length - 1;
    if (measure(field.type).isUnsized && !mayBeUnsized) {
      return void body.report("MISPLACED_UNSIZED_ARRAY", span);
    }
  }
  return withinLimits(body, type, span);
}

/** The one unnamed struct that has these fields. */
export function makeShape(
  body: Body,
  fields: readonly Field[],
  span: Span,
  isTuple = false,
): StructType | undefined {
  const { compilation } = body;
  const key = JSON.stringify([isTuple, fields.map((f) => [f.name, compilation.keyOf(f.type)])]);
  const known = compilation.shapes.get(key);
  if (known) return known;
  const shape: StructType = isTuple
    ? { kind: "struct", name: `[${listed(fields, (f) => typeName(f.type))}]`, fields, tuple: true }
    : { kind: "struct", name: `{ ${listed(fields, (f) => f.name)} }`, fields };
  if (!makeStruct(body, shape, span)) return undefined;
  compilation.shapes.set(key, shape);
  return shape;
}

const LONGEST_NAME = 80;

export function listed<Item>(items: readonly Item[], name: (item: Item) => string): string {
  const text = items.map(name).join(", ");
  return text.length > LONGEST_NAME ? `${text.slice(0, LONGEST_NAME)}…` : text;
}

/** A tuple of one type is an array. */
export function makeTuple(body: Body, elements: readonly Type[], span: Span): Type | undefined {
  const [first] = elements;
  if (!first) return void body.report("ARRAY_LENGTH", span);
  if (elements.every((type) => type === first)) {
    return makeArray(body, first, elements.length, span);
  }
  const fields = elements.map((type, position) => ({ name: `_${position}`, type }));
  return makeShape(body, fields, span, true);
}

/** Whether a variable, parameter or result can have this type. Reports why not. */
export function requireValueType(body: Body, type: Type, span: Span): boolean {
  if (type.kind === "scalar" || type.kind === "vector") return true;
  if (type.kind === "void") body.report("VOID_TYPE", span);
  else if (measure(type).isHandle) body.report("MISPLACED_HANDLE", span);
  else if (!isLoadable(type)) body.report("NOT_LOADABLE", span, type, measure(type).hasAtomics);
  else if (measure(type).bytes <= LIMITS.localBytes.most) return true;
  else body.report("LIMIT_EXCEEDED", span, "localBytes");
  return false;
}
