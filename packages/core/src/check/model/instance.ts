import type { Problem } from "../../diagnostics/problem.ts";
import * as build from "../../ir/build.ts";
import type * as ir from "../../ir/nodes.ts";
import type { Span } from "../../source.ts";
import type { Body } from "./body.ts";
import type { CopiedPart } from "./compilation.ts";
import type { Open } from "./inference.ts";
import type { Sighting } from "./sighting.ts";

/**
 * The outcome of checking some code. Its problems count only if the last round of some root reaches
 * it through `calls`: an earlier round may have specialised a function for the wrong types.
 */
export interface Findings {
  readonly problems: readonly Problem[];
  readonly calls: readonly { readonly instance: Instance; readonly span: Span }[];
  /** It met an error, here or reported elsewhere, so its IR is not to be used. */
  readonly broken: boolean;
  readonly sightings?: readonly Sighting[] | undefined;
}

/** A function specialised for one set of type arguments, references and closures. */
export interface Instance extends Findings {
  readonly definition: ir.FunctionDefinition;
  /** Variables of enclosing functions, which the definition takes as its last parameters. */
  readonly captures: readonly ir.LocalVariable[];
  /** It may change a top-level variable or a buffer, or wait while others do. */
  readonly hasEffects: boolean;
  /** An error leaves its result type unknown. */
  readonly resultFailed: boolean;
  /** A closure's result can take part in the inference of the function around it. */
  readonly resultOpen: Open | undefined;
  /** Whether every `return` gives `this`, or some give another object that exists already. */
  readonly returns: "this" | "copy" | "fresh";
  /** The copies that its result holds. */
  readonly copiedParts: readonly CopiedPart[];
  /** The variable that its body knows each slot of its plan as. */
  readonly received: readonly ir.Variable[];
  /** Its errors may be the caller's doing, so they point to the call as well. */
  readonly isSpecialised: boolean;
}

/** Emits a call, which the IR allows only as a statement of its own. Gives its result. */
export function emitResult(body: Body, value: ir.Call | ir.BuiltinCall): ir.Expression {
  const { type, span } = value;
  if (type.kind === "void") {
    body.emit({ kind: "evaluate", span, value });
    return value;
  }
  const name = `${value.kind === "call" ? value.callee.name : value.name}_result`;
  const variable = build.temporary("let", name, type, span);
  body.emit(build.declare(variable, value));
  return build.read(variable);
}

export function emitCall(
  body: Body,
  instance: Instance,
  operands: readonly ir.Expression[],
  span: Span,
): ir.Expression {
  body.calls.push({ instance, span });
  if (instance.broken) body.broken = true;
  if (instance.hasEffects) body.noteSharedEffect();
  return emitResult(body, build.call(instance.definition, operands, span));
}
