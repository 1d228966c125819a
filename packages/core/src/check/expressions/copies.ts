/**
 * Finds writes that TypeScript would make to a shared object, but that here would change only a
 * copy and be lost (Rule 6.2). Source positions stand in for time: a read counts if it is written
 * after the change, or anywhere in a loop around it.
 */
import type * as ir from "../../ir/nodes.ts";
import type { Type } from "../../ir/types.ts";
import { rootVariable } from "../../ir/walk.ts";
import type { Span } from "../../source.ts";
import type { Body } from "../model/body.ts";
import type { Tracked } from "../model/compilation.ts";
import type { Fields, Operand } from "../model/operand.ts";

/** Whether TypeScript would share this value with something that exists already. */
export function isCopy(operand: Operand): boolean {
  if (operand.kind !== "typed") return false;
  if (operand.copied !== undefined) return operand.copied;
  const root = rootVariable(operand.expression);
  return !!root && !("temporary" in root);
}

export function track(
  body: Body,
  variable: ir.LocalVariable,
  role: Tracked["role"],
  copyOf: Span | undefined,
): void {
  if (variable.type.kind === "scalar") return;
  body.tracked.push(variable);
  body.compilation.tracked.set(variable, {
    role,
    owner: body,
    copyOf,
    reads: new Set(),
    stores: new Set(),
    changes: [],
  });
}

function trackedAs(body: Body, node: ir.Expression): Tracked | undefined {
  if (node.kind !== "variable" || node.type.kind === "scalar") return undefined;
  return body.compilation.tracked.get(node.variable);
}

/** A closure can run at any time. */
function timeOf(body: Body, tracked: Tracked, span: Span): number {
  return tracked.owner === body ? span.start : Number.MAX_SAFE_INTEGER - span.start;
}

export function noteRead(body: Body, node: ir.Expression): void {
  const tracked = trackedAs(body, node);
  tracked?.reads.add(timeOf(body, tracked, node.span));
}

/** The value is stored or returned, and with it each variable that it is built from. */
export function noteStored(body: Body, node: ir.Expression): void {
  if (node.kind === "construct") for (const operand of node.operands) noteStored(body, operand);
  const tracked = trackedAs(body, node);
  tracked?.stores.add(timeOf(body, tracked, node.span));
}

/** After `place = value`, where the place may be a whole variable. */
export function noteReplacement(body: Body, place: ir.Expression, value: Operand): void {
  const tracked = trackedAs(body, place);
  if (place.kind === "field") trackedAs(body, place.base)?.copiedParts?.delete(place.field);
  if (!tracked) return;
  tracked.reads.delete(timeOf(body, tracked, place.span));
  tracked.copyOf = isCopy(value) ? value.span : undefined;
  noteLiteral(body, place, value);
}

/** `{ inner }` and `[a, b]` are fresh, but the structs and arrays that they hold are not. */
export function noteLiteral(body: Body, variable: ir.Expression, value: Operand): void {
  const tracked = trackedAs(body, variable);
  if (!tracked) return;
  const fields = variable.type.kind === "struct" ? variable.type.fields : [];
  tracked.copiedParts = undefined;
  if (value.kind !== "list" && value.kind !== "fields") return;
  const parts = new Map<number, Span>();
  const hold = (position: number, part: Operand) => {
    if (part.kind === "typed" && isObject(part.expression.type) && isCopy(part))
      parts.set(position, part.span);
  };
  if (value.kind === "list")
    value.items.forEach((item, at) => hold(fields.length > 0 ? at : 0, item));
  for (const { name } of value.kind === "fields" ? value.written : []) {
    hold(
      fields.findIndex((field) => field.name === name),
      (value as Fields).fields.get(name)!,
    );
  }
  tracked.copiedParts = parts;
}

function isObject(type: Type): boolean {
  return type.kind === "struct" || type.kind === "array";
}

/** `span` is the whole of the assignment or call that changes part of the place's variable. */
export function noteChange(
  body: Body,
  place: ir.Expression,
  extent: "whole" | "part",
  span: Span,
): void {
  let root = place;
  let outermost = place;
  while (root.kind === "field" || root.kind === "index" || root.kind === "swizzle")
    [outermost, root] = [root, root.base];
  const tracked = trackedAs(body, root);
  const isWithinPart = place !== root && (place !== outermost || extent === "part");
  const part = isWithinPart
    ? tracked?.copiedParts?.get(outermost.kind === "field" ? outermost.field : 0)
    : undefined;
  const copyOf = tracked?.copyOf ?? part;
  if (!tracked || !copyOf || root.kind !== "variable") return;
  tracked.reads.delete(timeOf(body, tracked, root.span));
  const declared = root.variable.span.start;
  const loop = body.jumpTargets.find(
    (target) => target.kind === "loop" && target.span.start > declared,
  );
  const since = tracked.owner === body ? (loop?.span.start ?? span.end) : declared;
  tracked.changes.push({ span: place.span, since, copyOf });
}

/** Reports the first lost write to each variable of a finished function. */
export function reportLostWrites(body: Body): void {
  for (const variable of body.tracked) {
    const { role, changes, reads, stores } = body.compilation.tracked.get(variable)!;
    if (changes.length === 0) continue;
    const saving = isObject(variable.type) ? (role === "let" ? stores : []) : reads;
    let last = -1;
    for (const time of saving) last = Math.max(last, time);
    const lost = changes.find(({ since }) => since > last);
    if (lost) body.report("LOST_WRITE", lost.span, variable, role, lost.copyOf);
  }
}
