/** `base.name`, for every kind of base. */
import * as build from "../../ir/build.ts";
import { f32, i32, u32 } from "../../ir/types.ts";
import { textOf, type Span } from "../../source.ts";
import type * as syntax from "../../syntax/tree.ts";
import { arrayMethod, arrayMethodNames } from "../calls/array-methods.ts";
import { findMethod, methodsOf } from "../calls/classes.ts";
import type { Body } from "../model/body.ts";
import { meaningOf } from "../model/names.ts";
import {
  describe,
  plain,
  typed,
  type Operand,
  type Typed,
  type TypeName,
} from "../model/operand.ts";
import type { Scope } from "../model/scope.ts";
import { dataMember, isVisible } from "./access.ts";
import { materializeOpen } from "./coerce.ts";
import { noteRead } from "./copies.ts";
import { refresh } from "./numbers.ts";

const LARGEST_FLOAT = (2 - 2 ** -23) * 2 ** 127;

export const SCALAR_LIMITS = new Map([
  [
    "f32",
    {
      type: f32,
      values: new Map([
        ["MAX", LARGEST_FLOAT],
        ["MIN", -LARGEST_FLOAT],
        ["EPSILON", 2 ** -23],
      ]),
    },
  ],
  [
    "i32",
    {
      type: i32,
      values: new Map([
        ["MAX", 2 ** 31 - 1],
        ["MIN", -(2 ** 31)],
      ]),
    },
  ],
  [
    "u32",
    {
      type: u32,
      values: new Map([
        ["MAX", 2 ** 32 - 1],
        ["MIN", 0],
      ]),
    },
  ],
]);

/** What a name stands for, placed at this use of it. */
export function used(body: Body, operand: Operand, span: Span): Operand {
  if (operand.kind !== "typed") return { ...operand, span };
  const known = operand.expression;
  const expression =
    known.kind === "variable" ? build.read(known.variable, span) : { ...known, span };
  noteRead(body, expression);
  const { open, fixed, copied } = operand;
  return refresh({ kind: "typed", span, expression, open, fixed, copied });
}

export function member(body: Body, base: Operand, name: syntax.Identifier, span: Span): Operand {
  body.sightings?.push({ kind: "member", name, base });
  const unknown = (names: Iterable<string>, of = describe(base)) =>
    body.report("UNKNOWN_MEMBER", name.span, name.name, of, [...names]);
  switch (base.kind) {
    case "failed":
      return base;
    case "typed":
      return valueMember(body, base, name, span) ?? unknown(memberNames(body, base));
    case "fields": {
      const field = base.fields.get(name.name);
      return field ? { ...field, span } : unknown(base.fields.keys());
    }
    case "list": {
      if (name.name === "length") return plain(base.items.length, false, span);
      const array = materializeOpen(body, base, span);
      return member(body, array, name, span);
    }
    case "namespace":
      if (base.members.values.has(name.name)) return scopeMember(body, base.members, name, span);
      return unknown(base.members.names("values"), `\`${textOf(base.span)}\``);
    case "type":
      return staticMember(body, base, name, span);
    default:
      return unknown([]);
  }
}

function valueMember(
  body: Body,
  base: Typed,
  name: syntax.Identifier,
  span: Span,
): Operand | undefined {
  const found =
    dataMember(body, base, name, span) ??
    arrayMethod(base, name) ??
    findMethod(body, base, name, "method");
  if (found) return found;
  const getter = findMethod(body, base, name, "get");
  return getter && body.invoke(getter, { span, site: name, operands: [], typeArguments: [] });
}

function memberNames(body: Body, { expression: { type } }: Typed): string[] {
  if (type.kind === "array") return ["length", ...arrayMethodNames];
  if (type.kind === "vector") return ["x", "y", "z", "w"].slice(0, type.size);
  if (type.kind !== "struct" || type.tuple) return [];
  const methods = methodsOf(body.compilation.origins.get(type)?.symbol?.node);
  const callable = methods.filter(({ role }) => role === "method" || role === "get");
  return [...type.fields.map(({ name }) => name), ...callable.map(({ name }) => name.name)];
}

function scopeMember(body: Body, members: Scope, name: syntax.Identifier, span: Span): Operand {
  return used(body, meaningOf(body, members.values.get(name.name)!, span), span);
}

function staticMember(body: Body, base: TypeName, name: syntax.Identifier, span: Span): Operand {
  const { symbol } = base;
  const of = `\`${textOf(base.span)}\``;
  if (symbol.kind !== "declared" && symbol.kind !== "enum") {
    const limits = symbol.kind === "builtin" ? SCALAR_LIMITS.get(symbol.name) : undefined;
    const value = limits?.values.get(name.name);
    if (limits && value !== undefined) return typed(build.constant(limits.type, value, span));
    return body.report("UNKNOWN_MEMBER", name.span, name.name, of, [
      ...(limits?.values.keys() ?? []),
    ]);
  }
  const members = symbol.kind === "enum" ? symbol.members : symbol.statics;
  if (!members.values.has(name.name)) {
    return body.report("UNKNOWN_MEMBER", name.span, name.name, of, [...members.values.keys()]);
  }
  const declaration =
    symbol.node.kind === "class"
      ? symbol.node.members
          .filter((node) => node.kind !== "error")
          .find((node) => node.name.name === name.name && node.modifiers.includes("static"))
      : undefined;
  if (!isVisible(body, symbol.node, name, declaration?.modifiers ?? [])) return body.fail(span);
  const operand = scopeMember(body, members, name, span);
  const isGetter = declaration?.kind === "method" && declaration.role === "get";
  return isGetter
    ? body.invoke(operand, { span, site: name, operands: [], typeArguments: [] })
    : operand;
}
