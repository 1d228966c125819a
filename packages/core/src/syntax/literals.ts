/** The spelling of numbers and of escapes. */
import { problem, type Problem } from "../diagnostics/problem.ts";
import { textOf, type Span } from "../source.ts";

const DIGITS = String.raw`\d(?:_?\d)*`;
const WHOLE = String.raw`(?:0|[1-9](?:_?\d)*)`;
const DECIMAL = String.raw`(?:${WHOLE}(?:\.(?:${DIGITS})?)?|\.${DIGITS})(?:e[+-]?${DIGITS})?`;
const PREFIXED = String.raw`0x[\da-f](?:_?[\da-f])*|0b[01](?:_?[01])*|0o[0-7](?:_?[0-7])*`;
const NUMBER = new RegExp(`^(?:${PREFIXED}|${DECIMAL})$`, "i");

/** Far more than any number needs, and few enough for the patterns above to match without strain. */
const LONGEST_NUMBER = 2000;

/** A number and whatever clings to it, so that `1.5f` is one mistake. */
export const NUMBER_LIKE = /0[xbo]\w*|[\d_]*\.?[\d_]*(?:e[+-])?\w*/iy;

const SUFFIX_TYPES: Readonly<Record<string, string>> = { u: "u32", i: "i32", f: "f32", h: "f32" };

export function numberProblem(span: Span): Problem | undefined {
  const written = textOf(span);
  if (written.length > LONGEST_NUMBER) {
    return problem("MALFORMED_NUMBER", span, `${written.slice(0, 20)}…`, "Write fewer digits.");
  }
  if (NUMBER.test(written)) return undefined;

  const digits = written.slice(0, -1);
  const suffix = NUMBER.test(digits) ? written.slice(-1).toLowerCase() : "";
  if (suffix === "n") return problem("NO_BIGINT", span);

  const type = SUFFIX_TYPES[suffix];
  let hint = "Numbers look like `12`, `1_000`, `0.5`, `1e-3`, `0xff`, `0b101` or `0o17`.";
  if (type !== undefined) {
    hint = `Numbers have no suffix: write \`${digits}\`, or \`${type}(${digits})\` to fix its type.`;
  } else if (/^0\d/.test(written)) {
    hint = "Drop the leading zero, or write `0o` before an octal number.";
  }
  return problem("MALFORMED_NUMBER", span, written, hint);
}

export function numberValue(written: string): number {
  return Number(written.includes("_") ? written.replaceAll("_", "") : written);
}

export function isFloatSpelling(written: string): boolean {
  return /^[\d_]*[.eE]/.test(written);
}

const ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|u\{([\da-fA-F]+)\}|(\r\n|0\d|[^]))/g;

const ESCAPED: Readonly<Record<string, string>> = {
  0: "\0",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
};

/** The text that `raw` stands for, or `undefined` if one of its escapes is malformed. */
export function unescaped(raw: string): string | undefined {
  let wellFormed = true;
  const replace = (_: string, byte?: string, unit?: string, point?: string, other?: string) => {
    if (other === undefined) {
      const code = Number.parseInt(byte ?? unit ?? point ?? "", 16);
      wellFormed &&= code <= 0x10ffff;
      return wellFormed ? String.fromCodePoint(code) : "";
    }
    if (/^(?:[xu1-9]|0\d)/.test(other)) wellFormed = false;
    return /^[\r\n\u2028\u2029]/.test(other) ? "" : (ESCAPED[other] ?? other);
  };
  const text = raw.replace(ESCAPE, replace);
  return wellFormed ? text : undefined;
}
