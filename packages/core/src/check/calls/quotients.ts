/** `Math.floor(a / b)` and its kin on integers, where rounding must see the exact quotient. */
import * as build from "../../ir/build.ts";
import { fold } from "../../ir/fold.ts";
import type * as ir from "../../ir/nodes.ts";
import { f32, u32 } from "../../ir/types.ts";
import type * as syntax from "../../syntax/tree.ts";
import { openOf, scalarOf } from "../expressions/numbers.ts";
import { applyBinary } from "../expressions/operators.ts";
import { inOrder, share } from "../expressions/order.ts";
import type { Body } from "../model/body.ts";
import { knownNumber, typed, type Intrinsic, type Operand } from "../model/operand.ts";

const ROUNDINGS: ReadonlySet<string> = new Set(["Math.floor", "Math.ceil", "Math.trunc"]);

/** `undefined` where the call is of any other form (Rule 4.9). */
export function checkRoundedQuotient(
  body: Body,
  callee: Intrinsic,
  node: syntax.Call,
): Operand | undefined {
  const [division] = node.arguments;
  if (division?.kind !== "binary" || division.operator !== "/") return undefined;
  if (node.arguments.length > 1 || !ROUNDINGS.has(callee.name)) return undefined;
  const { span } = node;
  const [left, right] = inOrder(body, [division.left, division.right], (side) =>
    body.check(side),
  ).map((side) =>
    side.kind === "typed" &&
    side.expression.type.kind === "scalar" &&
    (side.open || side.expression.type !== f32)
      ? { ...side, expression: share(body, side.expression) }
      : side,
  ) as [Operand, Operand];
  const operation = { span: division.span, site: division, isRounded: true };
  const quotient = applyBinary(body, { ...operation, operator: "/" }, left, right);
  if (
    quotient.kind !== "typed" ||
    quotient.expression.type.kind !== "scalar" ||
    scalarOf(quotient.expression.type) === "f32"
  ) {
    const rounded = body.invoke(callee, {
      span,
      site: node,
      operands: [quotient],
      typeArguments: [],
    });
    return rounded.kind === "typed" ? { ...rounded, open: openOf(left, right) } : rounded;
  }
  const remainder = applyBinary(body, { ...operation, operator: "%" }, left, right);
  if (remainder.kind !== "typed") return remainder;
  const divisor =
    right.kind === "typed"
      ? right.expression
      : build.constant(quotient.expression.type, Number(knownNumber(right)), span);
  return typed(
    adjust(body, callee.name, quotient.expression, remainder.expression, divisor),
    quotient.open,
    span,
  );
}

/** The quotient is truncated. It is too high if the remainder and the divisor differ in sign. */
function adjust(
  body: Body,
  name: string,
  quotient: ir.Expression,
  remainder: ir.Expression,
  divisor: ir.Expression,
): ir.Expression {
  const { type, span } = quotient;
  const isFloor = name === "Math.floor";
  if (name === "Math.trunc" || (isFloor && type === u32)) return quotient;
  const binary = (operator: ir.BinaryOperator, a: ir.Expression, b: ir.Expression) =>
    fold(build.binary(operator, a, b, span));
  const zero = build.zero(type, span);
  const rest = share(body, remainder);
  let isOff = binary("!=", rest, zero);
  if (type !== u32) {
    isOff = binary("&&", isOff, binary(isFloor ? "<" : ">=", binary("^", rest, divisor), zero));
  }
  return binary(isFloor ? "-" : "+", quotient, fold(build.convert(type, isOff)));
}
