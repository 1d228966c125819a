/** Gives an operand a run-time type. Nothing here changes a number's type (Rule 2.8). */
import type { Note } from "../../diagnostics/definition.ts";
import * as build from "../../ir/build.ts";
import { fold } from "../../ir/fold.ts";
import type * as ir from "../../ir/nodes.ts";
import { bool, isInteger, scalarType, type StructType, type Type } from "../../ir/types.ts";
import type { Span } from "../../source.ts";
import type { Body } from "../model/body.ts";
import { join, solution, type Open } from "../model/inference.ts";
import {
  describe,
  isFailed,
  isFunction,
  typed,
  type Failed,
  type Fields,
  type List,
  type Operand,
  type Typed,
} from "../model/operand.ts";
import { makeArray, makeShape, makeTuple, requireValueType } from "../types/composite.ts";

import { noteStored } from "./copies.ts";
import {
  ask,
  commonOpen,
  isAdaptable,
  refresh,
  settled,
  scalarOf,
  typeNumber,
  typeNumberAs,
} from "./numbers.ts";
import { share } from "./order.ts";

/** The operand at exactly this type. `why` says what asked for it. */
export function coerce(body: Body, operand: Operand, type: Type, why?: Note): Typed | Failed {
  switch (operand.kind) {
    case "failed":
      return operand;
    case "plain":
      if (type.kind !== "scalar" || type === bool) break;
      return typeNumber(body, operand, type.scalar);
    case "list":
      return coerceList(body, operand, type, why);
    case "fields":
      if (type.kind !== "struct" || type.tuple) break;
      return coerceFields(body, operand, type, why);
    case "typed": {
      const value = operand.open ? ask(operand, scalarOf(type), operand.span) : operand;
      const actual = value.expression.type;
      if (actual === type) return load(body, value);
      if (actual.kind === "struct" && type.kind === "struct" && hasFieldsOf(body, actual, type)) {
        return restructure(body, value, actual, type, why);
      }
      return mismatch(body, value, type, why);
    }
  }
  return mismatch(body, operand, type, why);
}

export function mismatch(body: Body, operand: Operand, expected: Type, why?: Note): Failed {
  if (operand.kind === "failed") return operand;
  const { span } = operand;
  const actual = operand.kind === "typed" ? operand.expression.type : undefined;
  if (actual?.kind === "atomic") return body.report("NOT_LOADABLE", span, actual, true);
  const cause = operand.kind === "typed" && operand.open && solution(operand.open).cause;
  if (cause && actual?.kind === "scalar" && expected.kind === "scalar" && expected !== bool) {
    return body.report("CONFLICTING_DEMANDS", span, span, actual, expected, cause);
  }
  return body.report("TYPE_MISMATCH", span, span, describe(operand), actual, expected, why);
}

/** Coerces a value that is going into a variable, whose own type may yet be inferred. */
export function coerceInto(body: Body, value: Operand, target: Typed, why?: Note): Typed | Failed {
  const { open } = target;
  if (!open) return coerce(body, value, target.expression.type, why);
  for (const leaf of leavesOf(value)) {
    if (leaf.kind !== "typed") continue;
    if (leaf.open) join(open, leaf.open);
    else ask(target, scalarOf(leaf.expression.type), leaf.span);
  }
  const { type } = refresh(target).expression;
  const { cause } = solution(open);
  if (value.kind === "plain" && type.kind === "scalar") return typeNumberAs(body, value, open);
  const actual = value.kind === "typed" ? refresh(value).expression.type : type;
  if (cause && actual !== type && actual.kind === "scalar" && type.kind === "scalar") {
    return body.report("CONFLICTING_DEMANDS", value.span, target.span, type, actual, cause);
  }
  return coerce(body, settled(value), type, why);
}

function leavesOf(operand: Operand): readonly Operand[] {
  return operand.kind === "list" ? operand.items.flatMap(leavesOf) : [operand];
}

/** Checks that a value can be copied. */
function load(body: Body, value: Typed): Typed | Failed {
  const { expression, span } = value;
  return requireValueType(body, expression.type, span) ? value : body.fail(span);
}

function construct(body: Body, type: Type, parts: readonly (Typed | Failed)[], span: Span) {
  const operands: ir.Expression[] = [];
  for (const part of parts) {
    if (part.kind === "failed") return part;
    operands.push(part.expression);
  }
  if (!requireValueType(body, type, span)) return body.fail(span);
  return typed(fold(build.construct(type, operands, span)));
}

function coerceList(body: Body, list: List, type: Type, why: Note | undefined): Typed | Failed {
  const { items, table, span } = list;
  const held = table?.variables.get(type);
  if (held) return typed(build.read(held, span));
  let types: Type[] = [];
  if (type.kind === "struct" && type.tuple) types = type.fields.map((field) => field.type);
  if (type.kind === "array" && type.length === items.length) types = items.map(() => type.element);
  if (types.length === 0 || types.length !== items.length) return mismatch(body, list, type, why);
  const parts = items.map((item, position) => coerce(body, item, types[position]!, why));
  const value = construct(body, type, parts, span);
  if (!table || value.kind === "failed" || value.expression.kind !== "constant") return value;
  const { name } = table;
  const initial = value.expression.value;
  const variable: ir.ModuleVariable = { space: "constant", name, type, span: table.span, initial };
  table.variables.set(type, variable);
  return typed(build.read(variable, span));
}

function coerceFields(
  body: Body,
  object: Fields,
  type: StructType,
  why: Note | undefined,
): Typed | Failed {
  for (const name of object.written) body.sightings?.push({ kind: "member", name, base: type });
  const names = type.fields.map(({ name }) => name);
  const missing = names.filter((name) => !object.fields.has(name));
  const unknown = object.written.filter(({ name }) => !names.includes(name));
  for (const { name, span } of unknown) {
    body.report("UNKNOWN_MEMBER", span, name, `\`${type.name}\``, names);
  }
  if (missing.length > unknown.length) {
    body.report("MISSING_FIELDS", object.span, type, missing, why);
  }
  const parts = type.fields.map((field) => {
    const value = object.fields.get(field.name);
    return value ? coerce(body, value, field.type, why) : body.fail(object.span);
  });
  return unknown.length > 0 ? body.fail(object.span) : construct(body, type, parts, object.span);
}

/** TypeScript's types are structural, but a value would lose its own methods in another class. */
function hasFieldsOf(body: Body, actual: StructType, expected: StructType): boolean {
  const node = body.compilation.origins.get(expected)?.symbol?.node;
  if (node?.kind === "class" && node.members.some(({ kind }) => kind === "method")) return false;
  return expected.fields.every(({ name, type }) => {
    const own = actual.fields.find((field) => field.name === name)?.type;
    if (own?.kind !== "struct" || type.kind !== "struct") return own === type;
    return own === type || hasFieldsOf(body, own, type);
  });
}

function restructure(
  body: Body,
  value: Typed,
  actual: StructType,
  type: StructType,
  why: Note | undefined,
): Typed | Failed {
  if (isFailed(load(body, value))) return body.fail(value.span);
  noteStored(body, value.expression);
  const source = share(body, value.expression);
  const parts = type.fields.map((field) => {
    const position = actual.fields.findIndex(({ name }) => name === field.name);
    return coerce(body, typed(fold(build.field(source, position))), field.type, why);
  });
  return construct(body, type, parts, value.span);
}

/** The operand at the type that it has by itself. Plain numbers alone are `f32`. */
export function materialize(body: Body, operand: Operand): Typed | Failed {
  switch (operand.kind) {
    case "failed":
      return operand;
    case "typed":
      return load(body, refresh(operand));
    case "plain":
      return typeNumber(body, operand, "f32");
    case "list":
    case "fields": {
      const type = naturalType(body, operand);
      return type ? coerce(body, operand, type) : body.fail(operand.span);
    }
    default:
      return notAValue(body, operand);
  }
}

function notAValue(body: Body, operand: Operand): Failed {
  if (operand.kind === "failed") return operand;
  if (isFunction(operand)) return body.report("FUNCTION_AS_VALUE", operand.span);
  return body.report("NOT_A_VALUE", operand.span, operand.span, describe(operand));
}

/** As {@link materialize}, but whole numbers are left to inference, under the name `site`. */
export function materializeOpen(
  body: Body,
  operand: Operand,
  site: object,
  hint?: Type,
): Typed | Failed {
  if (operand.kind === "typed") return materialize(body, operand);
  const leaves = leavesOf(operand);
  if (leaves.length === 0 || !leaves.every(isAdaptable)) return materialize(body, operand);
  const open = commonOpen(body, leaves, site, hint);
  const type = naturalType(body, operand, open);
  if (!type) return body.fail(operand.span);
  const value =
    operand.kind === "plain"
      ? typeNumberAs(body, operand, open)
      : coerce(body, settled(operand), type);
  return value.kind === "typed" && scalarOf(type)
    ? typed(value.expression, open, value.span)
    : value;
}

/** The type that an operand has by itself. Plain numbers take that of `open`, or else `f32`. */
export function naturalType(body: Body, operand: Operand, open?: Open): Type | undefined {
  switch (operand.kind) {
    case "typed":
      return refresh(operand).expression.type;
    case "plain":
      return scalarType(open ? solution(open).scalar : "f32");
    case "list":
      return listType(body, operand, open);
    case "fields": {
      if (operand.like) return operand.like;
      const fields = [...operand.fields].flatMap(([name, value]) => {
        const type = naturalType(body, value);
        return type ? [{ name, type }] : [];
      });
      const isComplete = fields.length === operand.fields.size;
      return isComplete ? makeShape(body, fields, operand.span) : undefined;
    }
    default:
      return void notAValue(body, operand);
  }
}

function listType(body: Body, { items, span }: List, open: Open | undefined): Type | undefined {
  if (items.length === 0) return void body.report("ARRAY_LENGTH", span);
  const types = items.map((item) => naturalType(body, item, open));
  if (!types.every((type) => !!type)) return undefined;
  // Whole numbers follow the one integer type among their neighbours, if there is just one.
  const firm = new Set(types.filter((_, position) => !isAdaptable(items[position]!)));
  const [leader] = firm;
  if (firm.size === 1 && leader?.kind === "scalar" && isInteger(leader)) {
    return makeArray(body, leader, items.length, span);
  }
  return makeTuple(body, types, span);
}

/** A condition is a `bool`: nothing is truthy (Rule 5.3). */
export function condition(body: Body, operand: Operand): ir.Expression | undefined {
  if (operand.kind === "failed") return undefined;
  const type = operand.kind === "typed" ? operand.expression.type : undefined;
  if (operand.kind === "typed" && type === bool) return operand.expression;
  return void body.report("NOT_A_CONDITION", operand.span, operand.span, describe(operand), type);
}

/** `T[]` takes its length from a value that has one. */
export function sizedLike(body: Body, type: Type, operand: Operand): Type {
  if (type.kind !== "array" || type.length !== undefined) return type;
  const actual = operand.kind === "typed" ? operand.expression.type : undefined;
  const length =
    operand.kind === "list" ? operand.items.length : actual?.kind === "array" && actual.length;
  return (length && makeArray(body, type.element, length, operand.span)) || type;
}
