/** What may be written, and the bookkeeping that every write needs (Rule 5.4). */
import * as build from "../../ir/build.ts";
import type * as ir from "../../ir/nodes.ts";
import { isGlobal, isMutable, rootVariable } from "../../ir/walk.ts";
import type { Span } from "../../source.ts";
import type { Body } from "../model/body.ts";
import type { Tracked } from "../model/compilation.ts";
import { marked, typed, type Operand, type Typed } from "../model/operand.ts";
import { isCopy } from "./copied-parts.ts";
import { noteChange, track } from "./copies.ts";
import { passSuspicion } from "./wrapping.ts";

/** A local starts as a `"let"`, and becomes a `"var"` if anything turns out to write it. */
export type Draft = { -readonly [Key in keyof ir.LocalVariable]: ir.LocalVariable[Key] };

/** Declares a variable that the author can name or change. */
export function declareLocal(
  body: Body,
  name: string,
  span: Span,
  role: Tracked["role"],
  value: Typed,
  copied = isCopy(value),
): Typed {
  const variable: Draft = { space: "let", name, type: value.expression.type, span };
  body.emit(build.declare(variable, value.expression));
  if (role === "const") passSuspicion(body, value.expression, variable);
  track(body, variable, role, copied ? value.span : undefined);
  return marked(typed(build.read(variable), value.open), role === "const" ? role : undefined);
}

/** Whether a chain of accesses starts from one of the author's variables. */
export function isPlace(expression: ir.Expression): boolean {
  let node = expression;
  for (
    ;
    node.kind === "field" || node.kind === "index" || node.kind === "swizzle";
    node = node.base
  ) {
    if (node.kind === "swizzle" && node.components.length > 1) return false;
  }
  return node.kind === "variable" && !("temporary" in node.variable);
}

/** Whether the operand is an array in a buffer or in workgroup memory. */
export function isSharedArray(operand: Operand): boolean {
  if (operand.kind !== "typed" || operand.expression.type.kind !== "array") return false;
  const space = rootVariable(operand.expression)?.space;
  return space === "storage" || space === "workgroup" || space === "uniform";
}

/** The operand as a place: itself, or else a new variable that holds it. */
export function asPlace(body: Body, value: Typed): Typed {
  if (isPlace(value.expression)) return value;
  return { ...declareLocal(body, "self", value.span, "const", value), span: value.span };
}

/** Whether the operand may be written, as a whole or in part. Reports why not. */
export function requireWritable(
  body: Body,
  target: Operand,
  extent: "whole" | "part",
): target is Typed {
  if (target.kind === "failed") return false;
  const { span } = target;
  if (target.kind !== "typed") {
    const isConstant =
      target.kind === "plain" || target.kind === "list" || target.kind === "fields";
    body.report("NOT_ASSIGNABLE", span, span, isConstant ? "const" : "value");
    return false;
  }
  const { expression, fixed } = target;
  const isSwizzle = expression.kind === "swizzle";
  const root = isPlace(isSwizzle ? expression.base : expression) && rootVariable(expression);
  if (fixed && extent === "whole") body.report("NOT_ASSIGNABLE", span, span, fixed);
  else if (!root) {
    body.report("NOT_ASSIGNABLE", span, span, expression.kind === "constant" ? "const" : "value");
  } else if (isGlobal(root) && !isMutable(root)) body.report("READ_ONLY", span, root);
  else if (isSwizzle && new Set(expression.components).size < expression.components.length) {
    body.report("NOT_ASSIGNABLE", span, span, "repeated");
  } else if (
    extent === "whole" &&
    expression.kind === "variable" &&
    body.jumpTargets.some(({ iterated }) => iterated === root)
  ) {
    body.report("NOT_ASSIGNABLE", span, span, "iterated");
  } else return true;
  return false;
}

export function markWritten(body: Body, variable: ir.Variable): void {
  if (isGlobal(variable)) return body.noteSharedEffect();
  body.effects++;
  body.written.add(variable);
  if (variable.space === "let" || variable.space === "parameter") (variable as Draft).space = "var";
}

/** Records that the assignment or call at `span` changes a writable place, or some part of it. */
export function markChanged(
  body: Body,
  place: ir.Expression,
  extent: "whole" | "part",
  span: Span,
): void {
  markWritten(body, rootVariable(place)!);
  if (extent === "part" || place.kind !== "variable") noteChange(body, place, extent, span);
}
