/** Phrases that several messages share. */
import { isScalarOrVector, typeName, withScalar, type Type } from "../ir/types.ts";
import { textOf, type Span } from "../source.ts";
import type { Note } from "./definition.ts";

/** What the author wrote, on one line and cut short. */
export function excerpt(span: Span, longest = 40): string {
  const text = textOf({ ...span, end: Math.min(span.end, span.start + 10 * longest) }).replaceAll(
    /\s+/g,
    " ",
  );
  return text.length > longest ? `${text.slice(0, longest - 1)}…` : text;
}

export function quote(span: Span): string {
  return `\`${excerpt(span)}\``;
}

export function named(type: Type): string {
  return `\`${typeName(type)}\``;
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

const LONGEST_LIST = 8;

export function list(items: readonly string[], conjunction: "and" | "or"): string {
  const quoted = items.slice(0, LONGEST_LIST).map((item) => `\`${item}\``);
  const last = items.length > LONGEST_LIST ? `${items.length - LONGEST_LIST} more` : quoted.pop();
  return quoted.length > 0 ? `${quoted.join(", ")} ${conjunction} ${last}` : `${last}`;
}

export function noteAt(span: Span | undefined, message: string): Note[] | undefined {
  return span && [{ span, message }];
}

/** The call that turns a value into `wanted`'s scalar type, if there is one. */
export function conversion(
  value: Span,
  actual: Type | undefined,
  wanted: Type,
): string | undefined {
  if (!actual || !isScalarOrVector(actual) || !isScalarOrVector(wanted)) return undefined;
  if (actual.scalar === wanted.scalar) return undefined;
  const name = typeName(withScalar(actual, wanted.scalar));
  // Converting an integer quotient would come too late to keep its fraction.
  const [, dividend, divisor] =
    (wanted.scalar === "f32" && /^([\w.]+) ?\/ ?([\w.]+)$/.exec(excerpt(value))) || [];
  return divisor ? `\`${name}(${dividend}) / f32(${divisor})\`` : `\`${name}(${excerpt(value)})\``;
}

/** Edits from one word to another, where swapping two neighbours is one edit. */
function distance(from: string, to: string): number {
  const rows = [Array.from({ length: to.length + 1 }, (_, column) => column)];
  for (let i = 1; i <= from.length; i++) {
    const above = rows[i - 1]!;
    const row = (rows[i] = [i]);
    for (let j = 1; j <= to.length; j++) {
      const isSwap = i > 1 && j > 1 && from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      const replace = above[j - 1]! + Number(from[i - 1] !== to[j - 1]);
      row[j] = Math.min(
        above[j]! + 1,
        row[j - 1]! + 1,
        replace,
        isSwap ? rows[i - 2]![j - 2]! + 1 : replace,
      );
    }
  }
  return rows[from.length]![to.length]!;
}

const LONGEST_MISSPELLING = 64;

/** "Did you mean …?", if a candidate is near enough. The earliest of the nearest wins. */
export function didYouMean(word: string, candidates: readonly string[]): string | undefined {
  if (word.length > LONGEST_MISSPELLING) return undefined;
  let best: string | undefined;
  let least = Math.min(Math.floor(word.length / 3), 3) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) >= least || candidate === word) continue;
    const edits = distance(word.toLowerCase(), candidate.toLowerCase());
    if (edits < least) [best, least] = [candidate, edits];
  }
  return best && `Did you mean \`${best}\`?`;
}

/** An operator as most authors write it. */
export function spelt(operator: string): string {
  return `\`${operator === "==" || operator === "!=" ? `${operator}=` : operator}\``;
}
