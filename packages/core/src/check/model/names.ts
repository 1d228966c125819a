import { problem } from "../../diagnostics/problem.ts";
import { LIMITS } from "../../limits.ts";
import type { Span } from "../../source.ts";
import type * as syntax from "../../syntax/tree.ts";
import type { Body } from "./body.ts";
import { emitCall } from "./instance.ts";
import { failed, typed, type Operand } from "./operand.ts";
import type { Binding, Deferred, Scope, TypeSymbol } from "./scope.ts";

export function deferred(span: Span, compute: Deferred["compute"]): Deferred {
  return { kind: "deferred", span, compute };
}

/** What a binding stands for, where `use` names it. */
export function meaningOf(body: Body, binding: Binding, use: Span): Operand {
  if (binding.kind === "pending") return body.report("USED_BEFORE_DECLARED", use, binding.span);
  if (binding.kind !== "deferred") return binding;
  const { compilation } = body;
  if (binding.result === "computing") {
    compilation.problems.push(problem("CIRCULAR_DEFINITION", use, binding.span));
    return body.fail(use);
  }
  if (!binding.result) {
    if (++compilation.depth > LIMITS.checkingDepth.most) compilation.exceed("checkingDepth", use);
    binding.result = "computing";
    binding.result = compilation.exceeded ? failed(use) : binding.compute();
    compilation.depth--;
  }
  if (binding.result.kind !== "computed") return binding.result;
  return {
    ...typed(emitCall(body, binding.result.instance, [], use)),
    fixed: "const",
    copied: true,
  };
}

/** Gives a name its meaning as a value. A second meaning in one scope is an error. */
export function declareValue(
  body: Body,
  name: syntax.Identifier,
  binding: Binding,
  scope: Scope = body.scope,
): boolean {
  const earlier = scope.values.get(name.name);
  if (earlier && earlier.span !== name.span) {
    body.report("DUPLICATE_NAME", name.span, name.span, earlier.span);
    return false;
  }
  scope.values.set(name.name, binding);
  if (binding.kind !== "pending") body.sightings?.push({ kind: "value", name, binding });
  return true;
}

export function declareType(
  body: Body,
  name: syntax.Identifier,
  symbol: TypeSymbol,
  scope: Scope = body.scope,
): boolean {
  const earlier = scope.types.get(name.name);
  if (earlier) {
    body.report(
      "DUPLICATE_NAME",
      name.span,
      name.span,
      "node" in earlier ? earlier.node.name.span : undefined,
    );
    return false;
  }
  scope.types.set(name.name, symbol);
  body.sightings?.push({ kind: "type", name, symbol });
  return true;
}

/** Every name that a pattern declares. */
export function namesIn(pattern: syntax.Pattern | undefined): syntax.Identifier[] {
  switch (pattern?.kind) {
    case "identifier":
      return [pattern];
    case "objectPattern":
      return [...pattern.properties.map((part) => part.pattern), pattern.rest].flatMap(namesIn);
    case "arrayPattern":
      return [...pattern.elements, pattern.rest].flatMap(namesIn);
    default:
      return [];
  }
}
