/** `fill(value, start?, end?)`, as in JavaScript (Rule 5.8). */
import * as build from "../../ir/build.ts";
import { fold } from "../../ir/fold.ts";
import type * as ir from "../../ir/nodes.ts";
import { i32, u32 } from "../../ir/types.ts";
import { lengthOf } from "../expressions/access.ts";
import { coerce, coerceInto, naturalType } from "../expressions/coerce.ts";
import { isCopy } from "../expressions/copied-parts.ts";
import { askAnyInteger, isAdaptable, settled } from "../expressions/numbers.ts";
import { snapshot } from "../expressions/order.ts";
import { asPlace, isPlace, markChanged, requireWritable } from "../expressions/places.ts";
import type { Body } from "../model/body.ts";
import { typed, type Invocation, type Operand, type Typed } from "../model/operand.ts";
import { eachElement, type Step } from "../statements/counting.ts";
import { makeArray, requireValueType } from "../types/composite.ts";

export function fill(body: Body, given: Typed, { operands, span }: Invocation): Operand {
  const [filling, ...range] = operands as [Operand, ...Operand[]];
  const receiver = range.length === 0 ? retyped(body, given, filling) : given;
  if (!receiver) return body.fail(span);
  const array = asPlace(body, receiver);
  if (!requireWritable(body, array, "part")) return body.fail(span);
  const value = coerceInto(body, filling, typed(build.part(array.expression, 0), array.open));
  const bounds = range.map((bound) => boundOf(body, bound));
  if (value.kind === "failed" || !bounds.every((bound) => !!bound)) return body.fail(span);
  const saved = snapshot(body, value.expression);
  markChanged(body, array.expression, "part", span);
  const length = lengthOf(array.expression, span);
  const write = ({ item, index }: Step) => {
    const [start, end] = bounds.map((bound) => hasReached(index, bound, length));
    const store = build.assign(item.expression, saved);
    if (!start) return body.emit(store);
    body.emit(
      build.branch(end ? build.binary("&&", start, build.unary("!", end)) : start, [store]),
    );
  };
  for (const statement of eachElement(body, array, span, write)) body.emit(statement);
  return { ...array, span, fixed: "const", copied: isCopy(given) };
}

/** `new Array(n)` starts as plain zeros, and takes the type of what fills it. */
function retyped(body: Body, array: Typed, filling: Operand): Typed | undefined {
  const { expression, open, span } = array;
  const isBlank = open && expression.type.kind === "array" && !isPlace(expression);
  if (!isBlank || isAdaptable(filling) || filling.kind === "plain") return array;
  const element = naturalType(body, filling);
  if (!element) return undefined;
  const type = makeArray(body, element, expression.type.length, span);
  return type && requireValueType(body, type, span) ? typed(build.zero(type, span)) : undefined;
}

function boundOf(body: Body, operand: Operand): ir.Expression | undefined {
  const integer =
    operand.kind === "typed" ? settled(askAnyInteger(operand, operand.span)) : operand;
  const isUnsigned = integer.kind === "typed" && integer.expression.type === u32;
  const bound = coerce(body, integer, isUnsigned ? u32 : i32);
  return bound.kind === "typed" ? snapshot(body, bound.expression) : undefined;
}

/** A negative bound counts from the end. */
function hasReached(
  index: ir.Expression,
  bound: ir.Expression,
  length: ir.Expression,
): ir.Expression {
  if (bound.type === u32) return build.binary(">=", index, bound);
  const position = build.convert(i32, index);
  const fromEnd = build.binary("-", position, fold(build.convert(i32, length)));
  const isFromStart = fold(build.binary(">=", bound, build.zero(i32, bound.span)));
  return build.binary(
    "||",
    build.binary(">=", fromEnd, bound),
    build.binary("&&", isFromStart, build.binary(">=", position, bound)),
  );
}
