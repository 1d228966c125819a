/** Fields, swizzles and elements of values. */
import * as build from "../../ir/build.ts";
import { fold } from "../../ir/fold.ts";
import type * as ir from "../../ir/nodes.ts";
import { elementCount, isIndexable, u32, type StructType, type Type } from "../../ir/types.ts";
import { rootVariable } from "../../ir/walk.ts";
import { LIMITS } from "../../limits.ts";
import type { Span } from "../../source.ts";
import type * as syntax from "../../syntax/tree.ts";
import type { Body } from "../model/body.ts";
import {
  describe,
  knownNumber,
  marked,
  plain,
  typed,
  type Failed,
  type Operand,
  type Typed,
} from "../model/operand.ts";
import { materialize, materializeOpen } from "./coerce.ts";
import { isCopy } from "./copied-parts.ts";
import { noteStored } from "./copies.ts";
import { askAnyInteger, typeNumber } from "./numbers.ts";
import { share } from "./order.ts";

/** A part of `whole`, which is inferred and copied just as the whole is. */
function partOf(whole: Typed, part: ir.Expression, span: Span): Typed {
  return marked(typed(fold(part), whole.open, span), undefined, whole.copied);
}

/** Whether a member with these modifiers can be named from the present scope. */
export function isVisible(
  body: Body,
  owner: syntax.Node | undefined,
  name: syntax.Identifier,
  modifiers: readonly syntax.Modifier[],
): boolean {
  const isPrivate =
    name.name.startsWith("#") || modifiers.includes("private") || modifiers.includes("protected");
  if (!isPrivate || body.scope.owner === owner) return true;
  body.report("PRIVATE_MEMBER", name.span, name.name);
  return false;
}

function fieldOf(
  body: Body,
  base: Typed,
  type: StructType,
  name: syntax.Identifier,
  span: Span,
): Operand | undefined {
  if (type.tuple) {
    return name.name === "length" ? plain(type.fields.length, false, span) : undefined;
  }
  const position = type.fields.findIndex((field) => field.name === name.name);
  if (position < 0) return undefined;
  const origin = body.compilation.origins.get(type);
  const modifiers = origin?.properties.get(name.name)?.modifiers ?? [];
  if (!isVisible(body, origin?.symbol?.node, name, modifiers)) return body.fail(span);
  const field = partOf(base, build.field(base.expression, position, span), span);
  const isBeingBuilt = !!body.constructing && rootVariable(base.expression) === body.constructing;
  return modifiers.includes("readonly") && !isBeingBuilt ? { ...field, fixed: "readonly" } : field;
}

export function swizzleComponents(name: string, size: number): number[] | undefined {
  const letters = "xyzw".includes(name[0]!) ? "xyzw" : "rgba";
  const components = Array.from(name, (letter) => letters.indexOf(letter));
  const isValid = name.length <= 4 && components.every((at) => at >= 0 && at < size);
  return isValid ? components : undefined;
}

/** A field, a swizzle or `length`, if the value has one of that name. */
export function dataMember(
  body: Body,
  base: Typed,
  name: syntax.Identifier,
  span: Span,
): Operand | undefined {
  const { expression } = base;
  const { type } = expression;
  if (type.kind === "struct") return fieldOf(body, base, type, name, span);
  if (type.kind === "vector") {
    const components = swizzleComponents(name.name, type.size);
    return components && partOf(base, build.swizzle(expression, components, span), span);
  }
  if (type.kind !== "array" || name.name !== "length") return undefined;
  return type.length ? plain(type.length, false, span) : typed(build.length(expression, span));
}

/** How many parts `[…]` can name, or `undefined` where the buffer decides or there are none. */
function partCount(type: Type): number | undefined {
  if (type.kind === "struct") return type.tuple && type.fields.length;
  return isIndexable(type) ? elementCount(type) : undefined;
}

function indexValue(body: Body, index: Operand, span: Span): Typed | Failed {
  if (index.kind === "plain") return typeNumber(body, index, index.value < 0 ? "i32" : "u32");
  const given = materialize(body, index);
  if (given.kind === "failed") return given;
  const value = askAnyInteger(given, span);
  const { type } = value.expression;
  if (type.kind === "scalar" && (type.scalar === "i32" || type.scalar === "u32")) return value;
  return body.report("INDEX_TYPE", index.span, index.span, type);
}

/** `whole[index]` (Rule 5.5). */
export function element(
  body: Body,
  whole: Operand,
  index: Operand,
  site: object,
  span: Span,
): Operand {
  const position = indexValue(body, index, span);
  if (position.kind === "failed") return position;
  const known = knownNumber(position);
  const item = whole.kind === "list" && known !== undefined && whole.items[known];
  if (item) return { ...item, span };
  const base = whole.kind === "typed" ? whole : materializeOpen(body, whole, site);
  if (base.kind === "failed") return base;
  const { expression } = base;
  const { type } = expression;
  const count = partCount(type);
  if (count === undefined && type.kind !== "array") {
    return body.report("NOT_INDEXABLE", whole.span, whole.span, describe(base));
  }
  const isOutside = known !== undefined && (known < 0 || known >= (count ?? Infinity));
  // Generic code may guard an index by a length that only this specialisation makes constant.
  if (isOutside && !body.isDead) {
    return body.report("INDEX_OUT_OF_RANGE", index.span, known, type, count);
  }
  if (known !== undefined && count !== undefined && !isOutside) {
    return partOf(base, build.part(expression, known, span), span);
  }
  if (type.kind === "struct") return body.report("TUPLE_INDEX", index.span, type);
  const bounds = body.unchecked ? "contained" : "checked";
  return partOf(base, build.index(expression, position.expression, bounds, span), span);
}

/** All the elements of a list, array, tuple, vector or matrix, for spreading and destructuring. */
export function elementsOf(body: Body, whole: Operand): readonly Operand[] | undefined {
  if (whole.kind === "list") return whole.items;
  if (whole.kind === "failed") return undefined;
  const count = whole.kind === "typed" ? partCount(whole.expression.type) : undefined;
  if (whole.kind !== "typed" || count === undefined) {
    return void body.report("NOT_SPREADABLE", whole.span, whole.span, describe(whole));
  }
  if (count > LIMITS.spreadLength.most) {
    return void body.report("LIMIT_EXCEEDED", whole.span, "spreadLength");
  }
  const base = cheapToRepeat(body, whole);
  return Array.from({ length: count }, (_, position) =>
    partOf(base, build.part(base.expression, position, whole.span), whole.span),
  );
}

/** All the fields of an object or a struct, for spreading and destructuring. */
export function fieldsOf(body: Body, whole: Operand): ReadonlyMap<string, Operand> | undefined {
  if (whole.kind === "fields") return whole.fields;
  if (whole.kind === "failed") return undefined;
  if (whole.kind !== "typed" || whole.expression.type.kind !== "struct") {
    return void body.report("NOT_SPREADABLE", whole.span, whole.span, describe(whole));
  }
  noteStored(body, whole.expression);
  const base = cheapToRepeat(body, whole);
  return new Map(
    whole.expression.type.fields.map(({ name }, position) => [
      name,
      partOf(base, build.field(base.expression, position, whole.span), whole.span),
    ]),
  );
}

/** The value in a form whose parts can each be read without computing it again. */
export function cheapToRepeat(body: Body, whole: Typed): Typed {
  if (rootVariable(whole.expression)) return whole;
  return { ...whole, expression: share(body, whole.expression), copied: isCopy(whole) };
}

/** The length of an array as a `u32`. */
export function lengthOf(array: ir.Expression, span: Span): ir.Expression {
  const count = partCount(array.type);
  return count === undefined ? build.length(array, span) : build.constant(u32, count, span);
}
