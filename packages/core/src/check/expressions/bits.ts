/** `&`, `|`, `^` and the shifts (Rule 4.5). */
import * as build from "../../ir/build.ts";
import { fold } from "../../ir/fold.ts";
import type * as ir from "../../ir/nodes.ts";
import { isInteger, isScalarOrVector, withScalar } from "../../ir/types.ts";
import type { Body } from "../model/body.ts";
import { demand, Strength } from "../model/inference.ts";
import {
  isWhole,
  knownNumber,
  plain,
  typed,
  type Failed,
  type Operand,
  type Typed,
} from "../model/operand.ts";
import {
  asBits,
  ask,
  askAnyInteger,
  commonOpen,
  fits,
  isAdaptable,
  refresh,
  scalarOf,
  typeNumber,
  openOf,
} from "./numbers.ts";
import { badOperands, sameShape, type Numeric, type Operation } from "./operation.ts";
import { detach } from "./order.ts";

export function bitwise(
  body: Body,
  operation: Operation,
  operator: "&" | "|" | "^",
  left: Numeric,
  right: Numeric,
): Operand {
  const { span, site } = operation;
  if (isAdaptable(left) && isAdaptable(right)) commonOpen(body, [left, right], site);
  const prefer = (own: Numeric, other: Numeric): Numeric => {
    if (own.kind === "plain") return own;
    if (other.kind === "typed" && !other.open) {
      ask(own, scalarOf(other.expression.type), span, Strength.preferred);
    }
    return askAnyInteger(own, span);
  };
  const meet = (own: Numeric, other: Numeric): Typed | Failed => {
    if (own.kind === "typed") return refresh(own);
    const { type } = (other as Typed).expression;
    if (!isInteger(type)) return badOperands(body, operation, [other]);
    return typeNumber(body, asBits(own, scalarOf(type)), scalarOf(type)!);
  };
  const [a, b] = [prefer(left, right), prefer(right, left)];
  const [first, second] = [meet(a, b), meet(b, a)];
  if (first.kind === "failed" || second.kind === "failed") return body.fail(span);
  const operands = sameShape(first.expression, second.expression);
  if (operands?.every(({ type }) => scalarOf(type) === "bool")) {
    return typed(fold(build.binary(operator === "^" ? "!=" : operator, ...operands, span)));
  }
  if (!operands?.every(({ type }) => isInteger(type))) {
    return badOperands(body, operation, [first, second]);
  }
  const [x, y] = operands;
  if (x.type === y.type) {
    return typed(fold(build.binary(operator, x, y, span)), openOf(left, right), span);
  }
  // As in JavaScript, `h ^ (h >>> 16)` works on the bits and gives a signed result.
  return typed(fold(build.binary(operator, withBits(x, "i32"), withBits(y, "i32"), span)));
}

/** The same bits as the other integer type. */
export function withBits(value: ir.Expression, scalar: "i32" | "u32"): ir.Expression {
  if (!isScalarOrVector(value.type)) return value;
  return fold(build.convert(withScalar(value.type, scalar), value));
}

export function shift(body: Body, operation: Operation, left: Numeric, right: Numeric): Operand {
  const { operator, span, site } = operation;
  let value: Typed | Failed;
  if (left.kind === "typed") value = askAnyInteger(left, span);
  else if (operator === ">>>") value = typeNumber(body, asBits(left, "u32"), "u32");
  else {
    const open = commonOpen(body, [left], site);
    demand(open, fits(left, "i32") ? "i32" : "u32", Strength.anyInteger, span);
    value = typeNumber(body, left, open.scalar, open);
    if (value.kind === "typed") value = { ...value, open };
  }
  const count =
    right.kind === "typed"
      ? askAnyInteger(right, span)
      : typeNumber(
          body,
          isWhole(right) ? plain(right.value & 31, false, right.span) : right,
          "u32",
        );
  if (value.kind === "failed" || count.kind === "failed") return body.fail(span);
  const operands = sameShape(value.expression, count.expression);
  if (!operands?.every(({ type }) => isInteger(type))) {
    return badOperands(body, operation, [value, count]);
  }
  const shifted = operator === ">>>" ? withBits(operands[0], "u32") : operands[0];
  const open = operator !== ">>>" && shifted.type.kind === "scalar" ? value.open : undefined;
  if (knownNumber(count) === 0) return typed(detach(body, shifted), open, span);
  const direction = operator === "<<" ? "<<" : ">>";
  const result = build.binary(direction, shifted, withBits(operands[1], "u32"), span);
  return typed(fold(result), open, span);
}
