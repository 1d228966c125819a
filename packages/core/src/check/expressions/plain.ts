/** Arithmetic on literals alone, which is JavaScript's own (Rule 4.1). */
import * as build from "../../ir/build.ts";
import { bool } from "../../ir/types.ts";
import type { Span } from "../../source.ts";
import type * as syntax from "../../syntax/tree.ts";
import type { Body } from "../model/body.ts";
import { plain, typed, type Operand, type Plain } from "../model/operand.ts";
import { finitePlain } from "./numbers.ts";

type Operator = Exclude<syntax.BinaryOperator, "&&" | "||">;

const OPERATORS: Record<Operator, (left: number, right: number) => number | boolean> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
  "%": (left, right) => left % right,
  "**": (left, right) => left ** right,
  "&": (left, right) => left & right,
  "|": (left, right) => left | right,
  "^": (left, right) => left ^ right,
  "<<": (left, right) => left << right,
  ">>": (left, right) => left >> right,
  ">>>": (left, right) => left >>> right,
  "==": (left, right) => left === right,
  "!=": (left, right) => left !== right,
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
};

const GIVES_INTEGERS: ReadonlySet<Operator> = new Set(["&", "|", "^", "<<", ">>", ">>>"]);

export function plainBinary(
  body: Body,
  operator: Operator,
  left: Plain,
  right: Plain,
  span: Span,
): Operand {
  const value = OPERATORS[operator](left.value, right.value);
  if (typeof value === "boolean") return typed(build.constant(bool, value, span));
  const isFloat = (left.isFloat || right.isFloat) && !GIVES_INTEGERS.has(operator);
  return finitePlain(body, value, isFloat, span);
}

export function plainUnary(
  body: Body,
  operator: syntax.Unary["operator"],
  operand: Plain,
  span: Span,
): Operand {
  switch (operator) {
    case "+":
      return plain(operand.value, operand.isFloat, span);
    case "-":
      return plain(-operand.value, operand.isFloat, span);
    case "~":
      return plain(~operand.value, false, span);
    case "!":
      return body.report("NOT_A_CONDITION", operand.span, operand.span, "a number", undefined);
  }
}
