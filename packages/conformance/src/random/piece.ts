/** Source text as a tree, which is what lets a failing program be shrunk and stay well-formed. */

export type Part = Piece | string | number;

export interface Piece {
  readonly parts: readonly Part[];
  /** Any piece within this one that has the same role could stand in its place. */
  readonly role?: unknown;
  /** The least text that could stand in its place. */
  readonly simplest?: string;
  /** Left out when the program is run as JavaScript. */
  readonly typeOnly?: true;
}

export function code(text: TemplateStringsArray, ...holes: readonly Part[]): Piece {
  return { parts: text.flatMap((literal, position) => [literal, holes[position] ?? ""]) };
}

export function typeOnly(...parts: Part[]): Piece {
  return { parts, typeOnly: true };
}

export function joined(parts: readonly Part[], separator = ", "): Piece {
  return { parts: parts.flatMap((part, position) => (position ? [separator, part] : [part])) };
}

/** Statements or declarations, which the shrinker may drop. */
export function removable(part: Part): Piece {
  return { parts: [part, "\n"], role: "statement", simplest: "" };
}

export type Dialect = "shade" | "javascript";

export function textOf(part: Part, dialect: Dialect = "shade"): string {
  if (typeof part !== "object") return String(part);
  if (part.typeOnly && dialect === "javascript") return "";
  return part.parts.map((inner) => textOf(inner, dialect)).join("");
}

/** The text, indented by its braces. */
export function sourceOf(program: Piece, dialect: Dialect = "shade"): string {
  const lines = textOf(program, dialect).split("\n").filter(Boolean);
  let depth = 0;
  const indented = lines.map((line) => {
    if (line.startsWith("}")) depth--;
    const indent = "  ".repeat(Math.max(depth, 0));
    if (line.endsWith("{")) depth++;
    return `${indent}${line}\n`;
  });
  return indented.join("");
}
