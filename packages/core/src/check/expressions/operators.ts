/** Unary and binary operators, on operands that are checked already (Rule 5.2). */
import * as build from "../../ir/build.ts";
import { fold } from "../../ir/fold.ts";
import type * as ir from "../../ir/nodes.ts";
import { f32, isInteger, isScalarOrVector, u32, withScalar, type Type } from "../../ir/types.ts";
import type { Span } from "../../source.ts";
import type * as syntax from "../../syntax/tree.ts";
import type { Body } from "../model/body.ts";
import { solution } from "../model/inference.ts";
import {
  describe,
  isWhole,
  typed,
  type Failed,
  type Operand,
  type Typed,
} from "../model/operand.ts";
import { bitwise, shift } from "./bits.ts";
import { materialize, mismatch } from "./coerce.ts";
import {
  ask,
  askAnyInteger,
  commonOpen,
  isAdaptable,
  openOf,
  refresh,
  scalarOf,
  typeNumber,
} from "./numbers.ts";
import { badOperands, sameShape, type Numeric, type Operation } from "./operation.ts";
import { detach, share } from "./order.ts";
import { plainBinary, plainUnary } from "./plain.ts";
import { noteBound, noteDifference, refuseSuspects } from "./wrapping.ts";

function numeric(body: Body, operand: Operand): Numeric | Failed {
  return operand.kind === "plain" ? operand : materialize(body, operand);
}

export function applyUnary(body: Body, node: syntax.Unary, given: Operand): Operand {
  const { operator, span } = node;
  const operand = numeric(body, given);
  if (operand.kind === "failed") return operand;
  if (operand.kind === "plain") return plainUnary(body, operator, operand, span);
  const { expression, open } = operator === "~" ? askAnyInteger(operand, span) : operand;
  const { type } = expression;
  const isBool = isScalarOrVector(type) && type.scalar === "bool";
  const isNumber = type.kind === "matrix" || (isScalarOrVector(type) && !isBool);
  if (operator === "!" && !isBool) {
    return body.report("NOT_A_CONDITION", operand.span, operand.span, describe(operand), type);
  }
  if (operator === "~" ? !isInteger(type) : operator !== "!" && !isNumber) {
    return body.report("BAD_OPERANDS", span, operator, [type]);
  }
  if (operator === "+") return typed(detach(body, expression), open, span);
  if (operator === "-" && open && type === u32) {
    return body.report("INFERRED_NEGATION", span, operand.span, solution(open).cause);
  }
  const result =
    type.kind === "matrix"
      ? build.binary("product", expression, build.constant(f32, -1, span), span)
      : build.unary(operator, expression, span);
  return typed(fold(result), open, span);
}

export function applyBinary(
  body: Body,
  operation: Operation,
  first: Operand,
  second: Operand,
): Operand {
  const left = numeric(body, first);
  const right = numeric(body, second);
  if (left.kind === "failed") return left;
  if (right.kind === "failed") return right;
  const { operator, span } = operation;
  if (left.kind === "plain" && right.kind === "plain") {
    return plainBinary(body, operator, left, right, span);
  }
  switch (operator) {
    case "<<":
    case ">>":
    case ">>>":
      return shift(body, operation, left, right);
    case "&":
    case "|":
    case "^":
      return bitwise(body, operation, operator, left, right);
    case "**":
      return power(body, operation, left, right);
    default:
      return arithmetic(body, operation, operator, left, right);
  }
}

/** Brings two operands, not both plain, to one scalar type. Their shapes stay as they are. */
function sameScalar(
  body: Body,
  operation: Operation,
  left: Numeric,
  right: Numeric,
): [Typed, Typed] | undefined {
  if (isAdaptable(left) && isAdaptable(right)) commonOpen(body, [left, right], operation.site);
  const meet = (own: Numeric, other: Numeric): Typed | Failed => {
    if (other.kind === "plain") return refresh(own as Typed);
    const { type } = refresh(other).expression;
    const scalar = type.kind === "array" ? undefined : scalarOf(type);
    if (own.kind === "typed") return other.open ? refresh(own) : ask(own, scalar, operation.span);
    if (!scalar || scalar === "bool") return badOperands(body, operation, [other]);
    if (!isWhole(own) && scalar !== "f32") return mismatch(body, refresh(other), floatOf(type));
    return typeNumber(body, own, scalar, other.open);
  };
  const first = meet(left, right);
  const second = meet(right, left);
  if (first.kind === "failed" || second.kind === "failed") return undefined;
  const [a, b] = [first.expression.type, second.expression.type];
  if (scalarOf(a) === scalarOf(b)) return [first, second];
  const blamed = first.open ? first : second.open ? second : undefined;
  if (blamed && a.kind === "scalar" && b.kind === "scalar" && solution(blamed.open!).cause) {
    return void mismatch(body, blamed, blamed === first ? b : a);
  }
  const isNumber = (type: Type) => type.kind === "matrix" || isScalarOrVector(type);
  if (![a, b].every((type) => isNumber(type) && scalarOf(type) !== "bool")) {
    return void badOperands(body, operation, [first, second]);
  }
  const sides = [first, second].map(({ span, expression }) => ({ span, type: expression.type }));
  return void body.report(
    "MIXED_NUMBERS",
    operation.span,
    operation.operator,
    sides[0]!,
    sides[1]!,
  );
}

function floatOf(type: Type): Type {
  return isScalarOrVector(type) ? withScalar(type, "f32") : type;
}

function arithmetic(
  body: Body,
  operation: Operation,
  operator: ir.ArithmeticOperator | ir.ComparisonOperator,
  left: Numeric,
  right: Numeric,
): Operand {
  const { span } = operation;
  const pair = sameScalar(body, operation, left, right);
  if (!pair) return body.fail(span);
  const [a, b] = [pair[0].expression, pair[1].expression];
  if (a.type.kind === "matrix" || b.type.kind === "matrix") {
    const result = matrixOperation(operator, a, b, span);
    return result ? typed(fold(result)) : badOperands(body, operation, pair);
  }
  const operands = sameShape(a, b);
  const scalar = scalarOf(a.type);
  if (!operands || (scalar === "bool" && operator !== "==" && operator !== "!=")) {
    return badOperands(body, operation, pair);
  }
  const open = openOf(left, right);
  if (operator === "/" && open && scalar !== "f32" && !operation.isRounded) {
    return body.report("INFERRED_DIVISION", span, left, right, scalar!, solution(open).cause);
  }
  const unsigned = scalar === "u32" && testedForSign(operator, left, right);
  if (unsigned) return body.report("UNSIGNED_SIGN_TEST", span, unsigned.span);
  if (scalar === "u32" && /^[<>]/.test(operator) && refuseSuspects(body, operands)) {
    return body.fail(span);
  }
  if (scalar === "u32" && operator === "<=") noteBound(body, left, b, span);
  if (scalar === "u32" && operator === ">=") noteBound(body, right, a, span);
  const result = fold(build.binary(operator, ...operands, span));
  if (operator === "-") noteDifference(body, result, left, right);
  return typed(result, build.isComparison(operator) ? undefined : open, span);
}

function testedForSign(operator: string, left: Numeric, right: Numeric): Numeric | undefined {
  const isZero = (operand: Numeric) => operand.kind === "plain" && operand.value === 0;
  if (operator === ">=" || operator === "<") return isZero(right) ? left : undefined;
  return (operator === "<=" || operator === ">") && isZero(left) ? right : undefined;
}

function matrixOperation(
  operator: ir.BinaryOperator,
  left: ir.Expression,
  right: ir.Expression,
  span: Span,
): ir.Expression | undefined {
  const [a, b] = [left.type, right.type];
  if (operator === "+" || operator === "-") {
    return a === b ? build.binary(operator, left, right, span) : undefined;
  }
  const width = a.kind === "matrix" ? a.columns : a.kind === "vector" && a.size;
  const height = b.kind === "matrix" ? b.rows : b.kind === "vector" && b.size;
  const isProduct = operator === "*" && (width === height || a === f32 || b === f32);
  return isProduct ? build.binary("product", left, right, span) : undefined;
}

/** Small whole powers are products, which are exact and work on integers too. */
const LARGEST_EXPANDED_POWER = 8;

export function power(body: Body, operation: Operation, left: Numeric, right: Numeric): Operand {
  const { span } = operation;
  const times = right.kind === "plain" && Number.isInteger(right.value) ? right.value : 0;
  if (left.kind === "typed" && times >= 2 && times <= LARGEST_EXPANDED_POWER) {
    const { type } = left.expression;
    if (!isScalarOrVector(type) || type.scalar === "bool") {
      return badOperands(body, operation, [left]);
    }
    const base = share(body, left.expression);
    let product = base;
    for (let count = 1; count < times; count++) {
      product = fold(build.binary("*", product, base, span));
    }
    return typed(product, left.open, span);
  }
  const [first, second] = [left, right].map((operand) => {
    const value = materialize(body, operand);
    if (value.kind === "failed" || !isInteger(value.expression.type)) return value;
    return mismatch(body, value, floatOf(value.expression.type));
  });
  if (first?.kind !== "typed" || second?.kind !== "typed") return body.fail(span);
  const operands = sameShape(first.expression, second.expression);
  if (!operands?.every(({ type }) => scalarOf(type) === "f32")) {
    return badOperands(body, operation, [first, second]);
  }
  return typed(fold(build.builtin("Math.pow", operands[0].type, operands, span)));
}
