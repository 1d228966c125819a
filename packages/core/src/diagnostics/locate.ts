import type { SourceFile, Span } from "../source.ts";
import type { DiagnosticDefinition } from "./definition.ts";
import type { Problem } from "./problem.ts";
import { registry } from "./registry.ts";

/**
 * A range of text, counted from 1, whose end is just past its last character. Columns count UTF-16
 * code units, as editors do: a tab is one, and a byte order mark is none.
 */
export interface Location {
  readonly fileName: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

/** An error or a warning about a source file. */
export interface Diagnostic extends Location {
  /** Such as `"TS8037"`. */
  readonly code: string;
  /** Such as `"WORKGROUP_ARG"`. */
  readonly name: string;
  readonly severity: "error" | "warning";
  readonly message: string;
  /** How to write it instead. */
  readonly hint?: string;
  /** The rule of the language design that it enforces, such as `"8.7"`. */
  readonly rule?: string;
  /** Other places that explain it. */
  readonly notes?: readonly (Location & { readonly message: string })[];
}

/** The offset at which each line of a text starts. */
export function lineStarts(text: string): number[] {
  const starts = [text.startsWith("\uFEFF") ? 1 : 0];
  for (const lineBreak of text.matchAll(/\r\n?|\n/g)) {
    starts.push(lineBreak.index + lineBreak[0].length);
  }
  return starts;
}

/** A function from spans to locations, which reads each file once. */
export function createLocator(): (span: Span) => Location {
  const startsOf = new Map<SourceFile, number[]>();
  return ({ file, start, end }) => {
    const starts = startsOf.get(file) ?? lineStarts(file.text);
    startsOf.set(file, starts);
    const [line, column] = position(starts, start);
    const [endLine, endColumn] = position(starts, end);
    return { fileName: file.fileName, line, column, endLine, endColumn };
  };
}

function position(starts: readonly number[], offset: number): [line: number, column: number] {
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (starts[middle]! <= offset) low = middle;
    else high = middle - 1;
  }
  return [low + 1, Math.max(0, offset - starts[low]!) + 1];
}

/**
 * Problems as users see them: in source order, files in the order of their first problem, and each
 * once, though a generic function may be checked many times.
 */
export function toDiagnostics(problems: readonly Problem[]): Diagnostic[] {
  const byFile = new Map<string, Map<string, Problem>>();
  for (const each of problems) {
    const { file, start, end } = each.span;
    const distinct = byFile.get(file.fileName) ?? new Map<string, Problem>();
    byFile.set(file.fileName, distinct);
    const key = `${start} ${end} ${each.name} ${each.message}`;
    if (!distinct.has(key)) distinct.set(key, each);
  }

  const locate = createLocator();
  return [...byFile.values()]
    .flatMap((distinct) => [...distinct.values()].sort((a, b) => a.span.start - b.span.start))
    .map(({ name, severity, message, span, hint, notes = [] }): Diagnostic => {
      const { code, rule }: DiagnosticDefinition = registry[name];
      const located = notes.map((note) => ({ message: note.message, ...locate(note.span) }));
      return {
        code,
        name,
        severity,
        message,
        ...locate(span),
        ...(hint !== undefined && { hint }),
        rule,
        ...(located.length > 0 && { notes: located }),
      };
    });
}
