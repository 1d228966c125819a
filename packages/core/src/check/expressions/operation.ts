/** What all the binary operators share. */
import type * as ir from "../../ir/nodes.ts";
import { isScalarOrVector, vectorType } from "../../ir/types.ts";
import type { Span } from "../../source.ts";
import type * as syntax from "../../syntax/tree.ts";
import type { Body } from "../model/body.ts";
import type { Failed, Plain, Typed } from "../model/operand.ts";
import { refresh, splat } from "./numbers.ts";

export type StrictOperator = Exclude<syntax.BinaryOperator, "&&" | "||">;
export type Numeric = Typed | Plain;

/** One use of an operator. The syntax node serves as its `site`. */
export interface Operation {
  readonly operator: StrictOperator;
  readonly span: Span;
  readonly site: object;
  /** The quotient goes straight to a rounding function, so nobody expects its fraction. */
  readonly isRounded?: boolean;
}

export function badOperands(
  body: Body,
  { operator, span }: Operation,
  operands: Numeric[],
): Failed {
  const types = operands.flatMap((operand) =>
    operand.kind === "typed" ? [refresh(operand).expression.type] : [],
  );
  return body.report("BAD_OPERANDS", span, operator, types);
}

/** Splats a scalar that stands beside a vector. */
export function sameShape(
  left: ir.Expression,
  right: ir.Expression,
): [ir.Expression, ir.Expression] | undefined {
  const [a, b] = [left.type, right.type];
  if (!isScalarOrVector(a) || !isScalarOrVector(b)) return undefined;
  if (a.kind === "vector") {
    if (b.kind === "vector") return a.size === b.size ? [left, right] : undefined;
    return [left, splat(right, vectorType(b.scalar, a.size))];
  }
  return [b.kind === "vector" ? splat(left, vectorType(a.scalar, b.size)) : left, right];
}
