/** Prints plain data as JavaScript, or as its TypeScript type. Text in it stays text. */

/** Code to print as it stands, in the place of some data. */
export class Verbatim {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

/** How plain data is written: as itself, or as its own type. */
export interface Notation {
  readonly modifier: string;
  readonly string: (text: string) => string;
}

/** Longer text is a target's code, whose literal type would help nobody. */
const LONGEST_LITERAL_TYPE = 64;

export const VALUES: Notation = { modifier: "", string: (text) => JSON.stringify(text) };

export const TYPES: Notation = {
  modifier: "readonly ",
  string: (text) => (text.length > LONGEST_LITERAL_TYPE ? "string" : JSON.stringify(text)),
};

const LINE_WIDTH = 80;

export function print(data: unknown, notation: Notation, indent: string): string {
  if (data instanceof Verbatim) return data.text;
  if (typeof data === "string") return notation.string(data);
  if (typeof data !== "object" || data === null) return Object.is(data, -0) ? "-0" : String(data);
  const inner = `${indent}  `;
  if (Array.isArray(data)) {
    const items = data.map((item) => print(item, notation, inner));
    return `${notation.modifier}[${arrange(items, "", indent)}]`;
  }
  const fields = Object.entries(data).map(
    ([key, value]) => `${notation.modifier}${printKey(key)}: ${print(value, notation, inner)}`,
  );
  return `{${arrange(fields, " ", indent)}}`;
}

/** On one line where that fits, and otherwise one item a line. */
export function arrange(items: readonly string[], padding: string, indent: string): string {
  if (items.length === 0) return "";
  const width = items.reduce((sum, item) => sum + item.length + 2, indent.length);
  if (width <= LINE_WIDTH) return padding + items.join(", ") + padding;
  return `\n${items.map((item) => `${indent}  ${item},\n`).join("")}${indent}`;
}

export function printName(name: string): string {
  return /^[\p{ID_Start}$_][\p{ID_Continue}$\u200c\u200d]*$/u.test(name)
    ? name
    : JSON.stringify(name);
}

/** In a literal, `__proto__` sets the prototype unless it is computed. */
export function printKey(key: string): string {
  return key === "__proto__" ? '["__proto__"]' : printName(key);
}
