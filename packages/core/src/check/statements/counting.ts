import * as build from "../../ir/build.ts";
import type * as ir from "../../ir/nodes.ts";
import { u32 } from "../../ir/types.ts";
import type { Span } from "../../source.ts";
import { lengthOf } from "../expressions/access.ts";
import { isCopy } from "../expressions/copied-parts.ts";
import { pinPlace } from "../expressions/order.ts";
import type { Body } from "../model/body.ts";
import { typed, type Typed } from "../model/operand.ts";

export interface Step {
  readonly item: Typed;
  readonly index: ir.Expression;
  readonly label: ir.Label;
}

/**
 * The statements of a loop over the elements of an array, from `first`. An array in a variable or
 * a buffer is read live, as in JavaScript. The caller emits them, so that it can first declare what
 * only `visit` reveals the type of.
 */
export function eachElement(
  body: Body,
  array: Typed,
  span: Span,
  visit: (step: Step) => void,
  first = 0,
): ir.Statement[] {
  return body.collect(() => {
    const source = pinPlace(body, array.expression);
    const counter: ir.LocalVariable = { space: "var", name: "index", type: u32, span };
    const index = build.read(counter);
    const label = { name: "elements" };
    const element = build.index(source, index, "proven", array.span);
    const copied = isCopy(array);
    const item = { ...typed(element, array.open), copied };
    const statements = body.collect(() => visit({ item, index, label }));
    const isPast = build.unary("!", build.binary("<", index, lengthOf(source, span)));
    body.emit(build.declare(counter, build.constant(u32, first, span)));
    body.emit({
      kind: "loop",
      span,
      label,
      body: [build.branch(isPast, [{ kind: "break", span, label }]), ...statements],
      continuing: [build.assign(index, build.binary("+", index, build.constant(u32, 1, span)))],
    });
  });
}
