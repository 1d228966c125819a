/**
 * Finds unsigned differences whose author expects them to go negative (Rule 4.3). One that only
 * indexes is harmless, since -1 and what it wraps to are both out of range.
 */
import * as build from "../../ir/build.ts";
import type * as ir from "../../ir/nodes.ts";
import { f32, u32 } from "../../ir/types.ts";
import { isZero } from "../../ir/values.ts";
import type { Span } from "../../source.ts";
import type { Body, JumpTarget } from "../model/body.ts";
import { solution } from "../model/inference.ts";
import type { Operand } from "../model/operand.ts";
import { openOf, scalarOf } from "./numbers.ts";
import { share } from "./order.ts";

/**
 * `i - 1` is suspect where `i` is unsigned only by demand, and is known to start below 1. So are
 * `i - j` and `4 - i`, but only as floats, since in a bound they seldom go below zero.
 */
export function noteDifference(
  body: Body,
  difference: ir.Expression,
  left: Operand,
  right: Operand,
): void {
  const open = difference.type === u32 && openOf(left, right);
  if (!open) return;
  const { least, cause } = solution(open);
  const isFloatOnly = right.kind !== "plain";
  if (isFloatOnly || least < right.value) {
    body.compilation.suspects.set(difference, { span: difference.span, cause, isFloatOnly });
  }
}

/** `low <= high` ends a search only if `high` can go below `low`, which may be zero. */
export function noteBound(body: Body, low: Operand, high: ir.Expression, test: Span): void {
  if (
    low.kind === "typed" &&
    low.open &&
    solution(low.open).least <= 0 &&
    high.kind === "variable"
  ) {
    body.compilation.bounds.set(high.variable, test);
  }
}

/** Reports `high = middle - 1` or `high--` in a loop that `low <= high` ends. */
export function refuseFallingBound(body: Body, place: ir.Expression, value: ir.Expression): void {
  if (place.kind !== "variable" || value.kind !== "binary" || value.operator !== "-") return;
  const test = body.compilation.bounds.get(place.variable);
  const isEndedBy = (loop: JumpTarget, { start }: Span) =>
    !!loop.test && loop.test.start <= start && start < loop.test.end;
  if (test && body.jumpTargets.some((loop) => isEndedBy(loop, test))) {
    body.report("FALLING_BOUND", value.span, place.variable.name, test);
  }
}

/** A variable that starts as a suspect difference is suspect too. */
export function passSuspicion(body: Body, value: ir.Expression, variable: ir.Variable): void {
  const suspect = value.kind === "binary" && body.compilation.suspects.get(value);
  if (suspect) body.compilation.suspects.set(variable, suspect);
}

/** `f32(i - j)` with its sign, as in TypeScript. `undefined` for any value but a suspect difference. */
export function signedFloat(body: Body, value: ir.Expression): ir.Expression | undefined {
  if (value.kind !== "binary" || !body.compilation.suspects.has(value)) return undefined;
  const [left, right] = [share(body, value.left), share(body, value.right)];
  const distance = (from: ir.Expression, to: ir.Expression) =>
    build.convert(f32, build.binary("-", to, from, value.span));
  return build.conditional(
    build.binary("<", left, right),
    build.unary("-", distance(left, right)),
    distance(right, left),
  );
}

/** For a use whose answer depends on the sign. Reports the first suspect among the values. */
export function refuseSuspects(
  body: Body,
  values: readonly ir.Expression[],
  asFloat = false,
): boolean {
  for (const value of values) {
    const suspect = body.compilation.suspects.get(
      value.kind === "variable" ? value.variable : value,
    );
    if (!suspect || (suspect.isFloatOnly && !asFloat)) continue;
    body.report("UNSIGNED_DIFFERENCE", suspect.span, suspect.span, suspect.cause);
    return true;
  }
  return false;
}

/** `abs(u - k)`, `max(u - k, 0)` and `clamp(u - k, 0, n)` cannot do their job on any `u32`. */
export function refuseIdleGuard(body: Body, { name, operands }: ir.BuiltinCall): boolean {
  if (name !== "abs" && name !== "min" && name !== "max" && name !== "clamp") return false;
  if (refuseSuspects(body, operands)) return true;
  const guarded = name === "max" ? operands : operands.slice(0, 1);
  const difference = guarded.find(
    (operand) => operand.kind === "binary" && operand.operator === "-",
  );
  if (!difference || name === "min" || scalarOf(difference.type) !== "u32") return false;
  const isIdle =
    name === "abs" ||
    operands.slice(0, 2).some((operand) => operand.kind === "constant" && isZero(operand.value));
  if (isIdle) body.report("UNSIGNED_DIFFERENCE", difference.span, difference.span, undefined);
  return isIdle;
}
