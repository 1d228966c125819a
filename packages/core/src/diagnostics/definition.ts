import type { Span } from "../source.ts";

/** One kind of mistake. Its key in the registry is its name. */
export interface DiagnosticDefinition {
  /** `TS8nnn` for the language, and `SD0nnn` for what a target can do. Never reused. */
  readonly code: string;
  /** An error, unless it says otherwise. */
  readonly severity?: "warning";
  /** The rule of the language design that it enforces, such as `"8.7"`. */
  readonly rule: string;
  readonly text: (...details: never[]) => DiagnosticText;
}

export interface DiagnosticText {
  /** Stands alone, and names the cause. */
  readonly message: string;
  /** How to write it instead. */
  readonly hint?: string | undefined;
  /** Other places that explain it: why a type was expected, or what makes flow diverge. */
  readonly notes?: readonly Note[] | undefined;
}

export interface Note {
  readonly span: Span;
  readonly message: string;
}

export type Definitions = Record<string, DiagnosticDefinition>;
