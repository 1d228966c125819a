import type { Span } from "../source.ts";
import type { DiagnosticDefinition, DiagnosticText } from "./definition.ts";
import { registry, type DiagnosticName } from "./registry.ts";

/** A diagnostic inside the compiler, before its spans become lines and columns. */
export interface Problem extends DiagnosticText {
  readonly name: DiagnosticName;
  readonly severity: "error" | "warning";
  readonly span: Span;
}

export type Details<Name extends DiagnosticName> = Parameters<(typeof registry)[Name]["text"]>;

export function problem<Name extends DiagnosticName>(
  name: Name,
  span: Span,
  ...details: Details<Name>
): Problem {
  const definition: DiagnosticDefinition = registry[name];
  const severity = definition.severity ?? "error";
  return { name, severity, span, ...definition.text(...(details as unknown[] as never[])) };
}

export function hasErrors(problems: readonly { readonly severity: string }[]): boolean {
  return problems.some(({ severity }) => severity === "error");
}
