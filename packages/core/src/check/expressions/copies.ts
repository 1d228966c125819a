/**
 * Finds writes that TypeScript would make to a shared object, but that here would change only a
 * copy and be lost (Rule 6.2). Source positions stand in for time: a read counts if it is written
 * after the change, or anywhere in a loop around it.
 */
import type * as ir from "../../ir/nodes.ts";
import { isGlobal, rootVariable } from "../../ir/walk.ts";
import type { Span } from "../../source.ts";
import type { Body } from "../model/body.ts";
import type { CopiedPart, Path, Tracked } from "../model/compilation.ts";
import type { Operand } from "../model/operand.ts";
import { isCopy, isObject, noteParts, pathOf, repeatedFrom } from "./copied-parts.ts";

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
  noteParts(body, place, value);
  const tracked = trackedAs(body, place);
  if (!tracked) return;
  tracked.reads.delete(timeOf(body, tracked, place.span));
  tracked.copyOf = isCopy(value) ? value.span : undefined;
}

/** A fresh local that a constructor or function was given loses nothing, unless it is read again. */
function originalOf(body: Body, holder: Tracked, { source, handedOverAt }: CopiedPart) {
  const tracked = body.compilation.tracked.get(rootVariable(source)!);
  if (handedOverAt === undefined || tracked?.owner !== holder.owner || tracked.copyOf) {
    return undefined;
  }
  return { tracked, since: handedOverAt };
}

/**
 * `span` is the whole of the assignment or call that changes part of the place's variable. A call
 * gives the paths, from that variable, that its callee writes.
 */
export function noteChange(
  body: Body,
  place: ir.Expression,
  extent: "whole" | "part",
  span: Span,
  paths: readonly Path[] = [extent === "part" ? `${pathOf(place)}[].` : pathOf(place)],
): void {
  let root = place;
  while (root.kind === "field" || root.kind === "index" || root.kind === "swizzle") {
    root = root.base;
  }
  if (root.kind !== "variable" || isGlobal(root.variable)) return;
  const { changedPaths, copiedParts } = body.compilation;
  const tracked = trackedAs(body, root);
  if (!tracked) {
    changedPaths.set(
      root.variable,
      new Set([...(changedPaths.get(root.variable) ?? []), ...paths]),
    );
    return;
  }
  const part = tracked.copyOf
    ? undefined
    : copiedParts
        .get(root.variable)
        ?.find((held) => paths.some((path) => path !== held.path && path.startsWith(held.path)));
  const copyOf = tracked.copyOf ?? part?.span;
  if (!copyOf) return;
  tracked.reads.delete(timeOf(body, tracked, root.span));
  const since =
    tracked.owner === body
      ? (repeatedFrom(body, root.variable) ?? span.end)
      : root.variable.span.start;
  tracked.changes.push({
    span: place.span,
    since,
    copyOf,
    isHeld: !!part,
    original: part && originalOf(body, tracked, part),
  });
}

function latest(times: Iterable<number>): number {
  let last = -1;
  for (const time of times) last = Math.max(last, time);
  return last;
}

/** Reports the first lost write to each variable of a finished function. */
export function reportLostWrites(body: Body): void {
  for (const variable of body.tracked) {
    const { role, changes, reads, stores } = body.compilation.tracked.get(variable)!;
    if (changes.length === 0) continue;
    const saving = isObject(variable.type) ? (role === "let" ? stores : []) : reads;
    const last = latest(saving);
    const lost = changes.find(
      ({ since, original }) =>
        since > last && (!original || latest(original.tracked.reads) >= original.since),
    );
    if (lost) {
      body.report("LOST_WRITE", lost.span, variable, lost.isHeld ? "holder" : role, lost.copyOf);
    }
  }
}
