/** Local `const` and `let` (Rule 3.2). */
import * as build from "../../ir/build.ts";
import type * as syntax from "../../syntax/tree.ts";
import { holdTo } from "../calls/callbacks.ts";
import { coerce, materializeOpen, sizedLike } from "../expressions/coerce.ts";
import { isCopy, noteParts } from "../expressions/copied-parts.ts";
import { pinPlace } from "../expressions/order.ts";
import { destructure } from "../expressions/patterns.ts";
import { declareLocal } from "../expressions/places.ts";
import { noteTypeNames } from "../mentions/written-types.ts";
import type { Body } from "../model/body.ts";
import type { Tracked } from "../model/compilation.ts";
import { declareValue } from "../model/names.ts";
import { isFunction, typed, type Operand } from "../model/operand.ts";
import { requireValueType } from "../types/composite.ts";
import { contractOf, signatureOf } from "../types/match.ts";
import { isLoadable } from "../types/measure.ts";
import { resolveType } from "../types/resolve.ts";

/** What a declarator starts as: its value at its declared type, or that type's zero. */
export function initialValue(
  body: Body,
  { pattern, type: written, value }: syntax.Declarator,
): Operand {
  const { span } = pattern;
  const name = pattern.kind === "identifier" ? pattern.name : "closure";
  const signature = written && signatureOf(body, body.scope, written);
  if (value && (!written || signature || contractOf(body.scope, written))) {
    const operand: Operand =
      value.kind === "arrow"
        ? { kind: "function", span: value.span, target: body.closure(name, span, value) }
        : body.check(value);
    noteTypeNames(body, written);
    if (!signature || operand.kind === "failed") return operand;
    if (isFunction(operand)) return holdTo(signature, operand, name);
  }
  if (!written) {
    return pattern.kind === "error" ? body.fail(span) : body.report("MISSING_TYPE", span, span);
  }
  const type = resolveType(body, written);
  const operand = value && body.check(value, type);
  if (!type) return body.fail(span);
  if (!operand) {
    return requireValueType(body, type, written.span)
      ? typed(build.zero(type, span))
      : body.fail(span);
  }
  const why = { span: written.span, message: "The type is declared here." };
  const result = coerce(body, operand, sizedLike(body, type, operand), why);
  return result.kind === "typed"
    ? { ...result, open: undefined, copied: isCopy(operand), literal: operand }
    : result;
}

/** Declares each name of a pattern in the present scope. */
export function bindLocals(
  body: Body,
  pattern: syntax.Pattern,
  role: Tracked["role"],
  value: Operand,
): void {
  destructure(body, pattern, value, (name, part) => {
    const local = bindLocal(body, name, role, part);
    declareValue(body, name, local.span === name.span ? local : { ...local, span: name.span });
  });
}

function bindLocal(
  body: Body,
  name: syntax.Identifier,
  role: Tracked["role"],
  value: Operand,
): Operand {
  if (role === "parameter" && isFunction(value)) return value;
  if (
    role === "const" &&
    value.kind !== "list" &&
    value.kind !== "fields" &&
    value.kind !== "void"
  ) {
    if (value.kind !== "typed") return value;
    const { expression } = value;
    if (expression.kind === "constant" && expression.type.kind === "scalar") return value;
    // What cannot be copied is shared, as TypeScript would share it.
    if (!isLoadable(expression.type)) {
      return { ...typed(pinPlace(body, expression)), fixed: "const" };
    }
  }
  const initial = materializeOpen(body, value, name);
  if (initial.kind === "failed") return initial;
  const local = declareLocal(body, name.name, name.span, role, initial, isCopy(value));
  noteParts(body, local.expression, (value.kind === "typed" && value.literal) || value);
  return local;
}

export function checkVariables(body: Body, node: syntax.VariableDeclaration): void {
  if (node.ambient) body.report("NOT_AT_TOP_LEVEL", node.span, "A `declare const`");
  for (const declarator of node.declarators) {
    const { pattern, type } = declarator;
    const lacksValue = node.keyword === "const" && !declarator.value && !node.ambient;
    if (lacksValue && pattern.kind !== "error" && type?.kind !== "error") {
      body.report("MISSING_VALUE", pattern.span, pattern.span);
    }
    const value =
      lacksValue || node.ambient ? body.fail(pattern.span) : initialValue(body, declarator);
    bindLocals(body, pattern, node.keyword, value);
  }
}
