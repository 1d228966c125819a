/** The one switch over expressions. Each case is a line or two that calls the file for its kind. */
import * as build from "../../ir/build.ts";
import { fold } from "../../ir/fold.ts";
import { bool, isInteger, type Type } from "../../ir/types.ts";
import type * as syntax from "../../syntax/tree.ts";
import { checkCall } from "../calls/call.ts";
import type { Body } from "../model/body.ts";
import { meaningOf } from "../model/names.ts";
import { typed, type Operand } from "../model/operand.ts";
import { resolveType, symbolOf } from "../types/resolve.ts";
import { element } from "./access.ts";
import { checkAssignment, checkUpdate } from "./assignment.ts";
import { checkConditional, shortCircuit } from "./branching.ts";
import { coerce, sizedLike } from "./coerce.ts";
import { checkArrayLiteral, checkObjectLiteral } from "./literals.ts";
import { member, used } from "./members.ts";
import { finitePlain } from "./numbers.ts";
import { applyBinary, applyUnary } from "./operators.ts";
import { keep, mark } from "./order.ts";

export function checkExpression(
  body: Body,
  node: syntax.Expression,
  hint: Type | undefined,
): Operand {
  const { span } = node;
  switch (node.kind) {
    case "identifier":
      return checkName(body, node);
    case "this": {
      const binding = body.scope.findValue("this");
      return binding
        ? used(body, meaningOf(body, binding, span), span)
        : body.report("THIS_OUTSIDE_CLASS", span);
    }
    case "number":
      return finitePlain(body, node.value, node.isFloat, span);
    case "boolean":
      return typed(build.constant(bool, node.value, span));
    case "string":
    case "template":
      return body.report("STRING_AS_VALUE", span);
    case "array":
      return checkArrayLiteral(body, node, hint);
    case "object":
      return checkObjectLiteral(body, node, hint);
    case "arrow":
      return { kind: "function", span, target: body.closure("closure", span, node) };
    case "member":
      return member(body, body.check(node.base), node.name, span);
    case "index":
      return checkIndex(body, node);
    case "call":
    case "new":
      return checkCall(body, node, hint);
    case "unary":
      return applyUnary(body, node, body.check(node.operand));
    case "binary":
      return checkBinary(body, node);
    case "update":
      return checkUpdate(body, node, true);
    case "assignment":
      return checkAssignment(body, node, true);
    case "conditional":
      return checkConditional(body, node, hint);
    case "sequence":
      for (const earlier of node.expressions.slice(0, -1)) checkForEffects(body, earlier);
      return body.check(node.expressions.at(-1)!, hint);
    case "assertion":
      return checkAssertion(body, node);
    case "error":
      return body.fail(span);
  }
}

/** Checks an expression whose value nothing uses. */
export function checkForEffects(body: Body, node: syntax.Expression): void {
  if (node.kind === "assignment") return void checkAssignment(body, node, false);
  if (node.kind === "update") return void checkUpdate(body, node, false);
  if (node.kind === "sequence") {
    return node.expressions.forEach((part) => checkForEffects(body, part));
  }
  const operand = body.check(node);
  const last = body.block.at(-1);
  if (operand.kind === "intrinsic" && operand.name === "discard") {
    body.invoke(operand, { span: node.span, site: node, operands: [], typeArguments: [] });
  } else if (operand.kind === "function" || operand.kind === "intrinsic") {
    body.report("FUNCTION_NOT_CALLED", node.span, node.span);
  }
  if (operand.kind !== "typed" || operand.expression.kind !== "variable") return;
  if (last?.kind !== "declare" || last.variable !== operand.expression.variable) return;
  const { value, span } = last;
  if (last.variable.temporary && (value.kind === "call" || value.kind === "builtin")) {
    if (node.kind === "call") body.block[body.block.length - 1] = { kind: "evaluate", span, value };
  }
}

function checkName(body: Body, node: syntax.Identifier): Operand {
  const { name, span } = node;
  const { scope, sightings } = body;
  const binding = scope.findValue(name);
  const symbol = binding ? undefined : scope.findType(name);
  sightings?.push(
    symbol ? { kind: "type", name: node, symbol } : { kind: "value", name: node, binding, scope },
  );
  if (binding) return used(body, meaningOf(body, binding, span), span);
  if (symbol) return symbol.kind === "broken" ? body.fail(span) : { kind: "type", span, symbol };
  if (name === "Infinity" || name === "NaN") return body.report("NOT_FINITE", span, span);
  return body.report("UNKNOWN_NAME", span, name, body.candidates("values", "types"));
}

function checkIndex(body: Body, node: syntax.Index): Operand {
  const base = body.check(node.base);
  if (node.index.kind === "string") {
    return body.report("STRING_AS_VALUE", node.index.span, node.index.value);
  }
  const afterBase = mark(body);
  const index = body.check(node.index);
  if (base.kind === "failed") return base;
  return element(
    body,
    keep(body, afterBase, base, base.kind === "typed" ? "place" : "value"),
    index,
    node,
    node.span,
  );
}

function checkBinary(body: Body, node: syntax.Binary): Operand {
  const { operator, span } = node;
  const left = body.check(node.left);
  if (operator === "&&" || operator === "||") {
    return shortCircuit(body, operator, left, () => body.check(node.right), span);
  }
  const afterLeft = mark(body);
  const right = body.check(node.right);
  return applyBinary(body, { operator, span, site: node }, keep(body, afterLeft, left), right);
}

/** `as` converts nothing, except that any integer may be taken as a member of an enum. */
function checkAssertion(body: Body, node: syntax.Assertion): Operand {
  const type = resolveType(body, node.type);
  const operand = body.check(node.value, type);
  if (!type) return body.fail(node.span);
  const isEnum = node.type.kind === "reference" && symbolOf(body.scope, node.type)?.kind === "enum";
  const value = operand.kind === "typed" && !operand.open ? operand.expression : undefined;
  if (isEnum && value?.type.kind === "scalar" && isInteger(value.type) && isInteger(type)) {
    return typed(fold(build.convert(type, value, node.span)));
  }
  const why = { span: node.type.span, message: "An assertion converts nothing." };
  const result = coerce(body, operand, sizedLike(body, type, operand), why);
  return result.kind === "typed" ? { ...result, open: undefined } : result;
}
