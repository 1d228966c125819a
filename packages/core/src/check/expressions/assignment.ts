/** `=`, compound assignments, `++` and `--` (Rule 5.4). */
import * as build from "../../ir/build.ts";
import { fold } from "../../ir/fold.ts";
import type * as ir from "../../ir/nodes.ts";
import { rootVariable } from "../../ir/walk.ts";
import type { Span } from "../../source.ts";
import type * as syntax from "../../syntax/tree.ts";
import { findMethod } from "../calls/classes.ts";
import type { Body } from "../model/body.ts";
import { knownNumber, nothing, plain, typed, type Operand, type Typed } from "../model/operand.ts";
import { withBits } from "./bits.ts";
import { shortCircuit } from "./branching.ts";
import { coerceInto } from "./coerce.ts";
import { noteReplacement, noteStored } from "./copies.ts";
import { member } from "./members.ts";
import { refresh, scalarOf } from "./numbers.ts";
import { applyBinary } from "./operators.ts";
import { keep, mark, pinPlace, snapshot, snapshotOperand, type Mark } from "./order.ts";
import { restOfFields, splitElements } from "./patterns.ts";
import { markChanged, requireWritable } from "./places.ts";
import { refuseFallingBound } from "./wrapping.ts";

/** A place, or the receiver of a setter. Its indices have been evaluated. */
interface Target {
  readonly operand: Typed;
  readonly accessor?: syntax.Member;
}

function checkTarget(body: Body, node: syntax.Expression): Target | undefined {
  let operand: Operand;
  if (node.kind === "member") {
    const base = body.check(node.base);
    const setter = base.kind === "typed" ? findMethod(body, base, node.name, "set") : undefined;
    if (setter) body.sightings?.push({ kind: "member", name: node.name, base });
    if (setter) {
      return setter.kind === "function" ? { operand: setter.receiver!, accessor: node } : undefined;
    }
    operand = member(body, base, node.name, node.span);
  } else operand = body.check(node);
  return requireWritable(body, operand, "whole") ? { operand } : undefined;
}

function readTarget(body: Body, { operand, accessor }: Target): Operand {
  return accessor ? member(body, operand, accessor.name, accessor.span) : operand;
}

function keepTarget(body: Body, at: Mark, target: Target): Target {
  return { ...target, operand: keep(body, at, target.operand, "place") };
}

/** Stores a value, and gives it back at the target's type if `wanted`. */
function store(body: Body, target: Target, given: Operand, span: Span, wanted: boolean): Operand {
  const { operand, accessor } = target;
  if (accessor) {
    const value = wanted ? snapshotOperand(body, given) : given;
    const setter = findMethod(body, operand, accessor.name, "set")!;
    body.invoke(setter, { span, site: accessor, operands: [value], typeArguments: [] });
    return wanted ? value : nothing(span);
  }
  const root = rootVariable(operand.expression)!;
  const why = { span: root.span, message: `\`${root.name}\` is declared here.` };
  const value = coerceInto(body, given, operand, why);
  if (value.kind === "failed") return value;
  noteStored(body, value.expression);
  const place = refresh(operand).expression;
  refuseFallingBound(body, place, value.expression);
  const isSplit = place.kind === "swizzle" && place.components.length > 1;
  const stored = wanted || isSplit ? snapshot(body, value.expression) : value.expression;
  if (isSplit) storeComponents(body, place, stored, span);
  else body.emit(build.assign(place, stored, span));
  markChanged(body, place, "whole", span);
  noteReplacement(body, place, given);
  return wanted ? { ...typed(stored, operand.open, span), copied: true } : nothing(span);
}

function storeComponents(body: Body, place: ir.Swizzle, value: ir.Expression, span: Span): void {
  const vector = pinPlace(body, place.base);
  place.components.forEach((component, position) => {
    body.emit(build.assign(build.part(vector, component), fold(build.part(value, position)), span));
  });
}

/** `wanted` says whether anything uses the expression's value. */
export function checkAssignment(body: Body, node: syntax.Assignment, wanted: boolean): Operand {
  const { operator, span } = node;
  if (!operator && (node.target.kind === "array" || node.target.kind === "object")) {
    const value = snapshotOperand(body, body.check(node.value));
    assignPattern(body, node.target, value);
    return wanted ? value : nothing(span);
  }
  const target = checkTarget(body, node.target);
  if (!target) {
    body.check(node.value);
    return body.fail(span);
  }
  const afterTarget = mark(body);
  const hint = target.accessor || target.operand.open ? undefined : target.operand.expression.type;
  if (!operator) {
    const value = body.check(node.value, hint);
    return store(body, keepTarget(body, afterTarget, target), value, span, wanted);
  }
  const old = readTarget(body, target);
  const afterRead = mark(body);
  if (operator === "&&" || operator === "||") {
    const pinned = { ...target, operand: typed(pinPlace(body, target.operand.expression)) };
    const assign = () => store(body, pinned, body.check(node.value), span, true);
    return shortCircuit(body, operator, old, assign, span);
  }
  const right = body.check(node.value);
  const left = keep(body, afterRead, old);
  const kept = keepTarget(body, afterTarget, target);
  let value = applyBinary(body, { operator, span, site: node }, left, right);
  // Once it has lost a bit, what `>>>=` leaves is the same number in either integer type.
  const losesSign = operator === ">>>" && (knownNumber(right) ?? 0) % 32 !== 0;
  if (losesSign && value.kind === "typed" && hint && scalarOf(hint) === "i32") {
    value = typed(withBits(value.expression, "i32"));
  }
  return store(body, kept, value, span, wanted);
}

export function checkUpdate(body: Body, node: syntax.Update, wanted: boolean): Operand {
  const { span, prefix } = node;
  const target = checkTarget(body, node.target);
  if (!target) return body.fail(span);
  const afterTarget = mark(body);
  const current = readTarget(body, target);
  const old = wanted && !prefix ? snapshotOperand(body, current) : current;
  const operator = node.operator === "++" ? "+" : "-";
  const value = applyBinary(body, { operator, span, site: node }, old, plain(1, false, span));
  const stored = store(body, keepTarget(body, afterTarget, target), value, span, wanted && prefix);
  return wanted && !prefix && stored.kind !== "failed" ? { ...old, span } : stored;
}

/** The value is already saved, so no store can disturb the parts that are still to be stored. */
function assignPattern(body: Body, pattern: syntax.Expression, value: Operand): void {
  if (pattern.kind === "array") {
    const count = pattern.elements.filter((element) => element?.kind !== "spread").length;
    const { elements, rest } = splitElements(body, value, count, pattern.span);
    pattern.elements.forEach((element, at) => {
      if (element?.kind === "spread") assignPattern(body, element.value, rest);
      else if (element) assignPattern(body, element, elements[at]!);
    });
  } else if (pattern.kind === "object") {
    const taken: string[] = [];
    for (const property of pattern.properties) {
      const part =
        property.kind === "spread"
          ? restOfFields(body, value, taken, property.span)
          : member(body, value, property.name, property.name.span);
      if (property.kind !== "spread") taken.push(property.name.name);
      assignPattern(body, property.value, part);
    }
  } else {
    const target = checkTarget(body, pattern);
    if (target) store(body, target, value, pattern.span, false);
  }
}
