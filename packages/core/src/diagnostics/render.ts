/** Diagnostics for a terminal: a headline, the source with the place underlined, and the fix. */
import { eastAsianWidth } from "get-east-asian-width";
import { lineStarts, type Diagnostic, type Location } from "./locate.ts";

/** A file's text, or `undefined` to show only its name. */
export type SourceLookup = (fileName: string) => string | undefined;

/** What a frame needs of a diagnostic. A finding at run time has no code. */
export type Report = Omit<Diagnostic, "code" | "name"> & { readonly code?: string };

export interface FormatOptions {
  /** Use ANSI colours. */
  readonly color?: boolean;
}

const STYLES = { error: "1;31", warning: "1;33", note: "1;36", margin: "1;34", strong: "1" };
type Style = keyof typeof STYLES;
type Paint = (style: Style, text: string) => string;

/** A longer line is cut down to this many characters around the place. */
const WINDOW = 120;
const LEAD_IN = 40;
const TAB = "    ";

/** Control characters, and those that reorder or break a line, would let source rewrite the screen. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]/gu;

/** The text with nothing in it that a terminal would act on. */
export function printable(text: string): string {
  return text.replaceAll("\t", TAB).replace(UNPRINTABLE, "\uFFFD");
}

/** One diagnostic with its code frame, notes and hint, and no final line break. */
export function formatDiagnostic(
  diagnostic: Report,
  sourceOf: SourceLookup,
  options: FormatOptions = {},
): string {
  return diagnosticFormatter(sourceOf, options)(diagnostic);
}

/** `formatDiagnostic` for many diagnostics, which reads each file once. */
export function diagnosticFormatter(
  sourceOf: SourceLookup,
  { color = false }: FormatOptions = {},
): (diagnostic: Report) => string {
  const paint: Paint = (style, text) => (color ? `\u001b[${STYLES[style]}m${text}\u001b[0m` : text);
  const lineAt = lineReader(sourceOf);

  return (diagnostic) => {
    const { severity, code, message, hint, notes = [] } = diagnostic;
    const digits = Math.max(...[diagnostic, ...notes].map(({ line }) => String(line).length));
    const blank = " ".repeat(digits);
    const headline = (style: Style, label: string, text: string) =>
      paint(style, label) + paint("strong", `: ${printable(text)}`);

    const frame = (place: Location, style: Style): string[] => {
      const position = `${printable(place.fileName)}:${place.line}:${place.column}`;
      const heading = `${blank}${paint("margin", "-->")} ${position}`;
      const line = lineAt(place);
      if (line === undefined) return [heading];
      const { shown, indent, width } = excerpt(line, place);
      const bar = paint("margin", `${blank} |`);
      return [
        heading,
        bar,
        `${paint("margin", `${String(place.line).padStart(digits)} |`)} ${shown}`.trimEnd(),
        `${bar} ${" ".repeat(indent)}${paint(style, (style === "note" ? "-" : "^").repeat(width))}`,
      ];
    };

    return [
      headline(severity, code === undefined ? severity : `${severity}[${code}]`, message),
      ...frame(diagnostic, severity),
      ...notes.flatMap((note) => [headline("note", "note", note.message), ...frame(note, "note")]),
      ...(hint === undefined
        ? []
        : [`${blank} ${paint("margin", "=")} ${paint("strong", "hint")}: ${printable(hint)}`]),
    ].join("\n");
  };
}

function lineReader(sourceOf: SourceLookup): (place: Location) => string | undefined {
  const files = new Map<string, { text: string; starts: number[] } | undefined>();
  return ({ fileName, line }) => {
    if (!files.has(fileName)) {
      const text = sourceOf(fileName);
      files.set(fileName, text === undefined ? undefined : { text, starts: lineStarts(text) });
    }
    const file = files.get(fileName);
    const start = file?.starts[line - 1];
    if (file === undefined || start === undefined) return undefined;
    let end = file.starts[line] ?? file.text.length;
    while (end > start && "\r\n".includes(file.text.charAt(end - 1))) end--;
    return file.text.slice(start, end);
  };
}

/** The part of a line to show, and the cells to underline. A range of several lines shows its first. */
function excerpt(line: string, place: Location): { shown: string; indent: number; width: number } {
  const start = Math.min(place.column - 1, line.length);
  const end = place.endLine === place.line ? Math.max(start, place.endColumn - 1) : line.length;
  const from = Math.max(0, Math.min(start - LEAD_IN, line.length - WINDOW));
  const to = from + WINDOW;

  const before = (from > 0 ? "…" : "") + printable(line.slice(from, start));
  const marked = printable(line.slice(start, Math.min(end, to)));
  const after = printable(line.slice(Math.min(end, to), to)) + (to < line.length ? "…" : "");
  return {
    shown: before + marked + after,
    indent: cells(before),
    width: Math.max(1, cells(marked)),
  };
}

/** How many cells of a terminal the text fills. */
function cells(text: string): number {
  let total = 0;
  for (const character of text.replaceAll(/[\p{Mn}\p{Me}\p{Cf}]/gu, "")) {
    total += eastAsianWidth(character.codePointAt(0) ?? 0);
  }
  return total;
}
