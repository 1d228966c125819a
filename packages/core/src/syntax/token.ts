import type { Problem } from "../diagnostics/problem.ts";

export const RESERVED_WORDS = [
  ...(["break", "case", "catch", "class", "const", "continue", "debugger", "default"] as const),
  ...(["delete", "do", "else", "enum", "export", "extends", "false", "finally", "for"] as const),
  ...(["function", "if", "import", "in", "instanceof", "new", "null", "return"] as const),
  ...(["super", "switch", "this", "throw", "true", "try", "typeof", "var", "void"] as const),
  ...(["while", "with"] as const),
];

/**
 * `>` always stands alone, because it may close type arguments. The expression parser joins it to
 * its neighbours to make `>=`, `>>` and the rest.
 */
export const PUNCTUATORS = [
  ...(["(", ")", "[", "]", "{", "}", ",", ";", ":", "@", ".", "...", "?", "?.", "=>"] as const),
  ...(["+", "-", "*", "/", "%", "**", "&", "|", "^", "<<", "&&", "||", "??"] as const),
  ...(["=", "+=", "-=", "*=", "/=", "%=", "**=", "&=", "|=", "^=", "<<="] as const),
  ...(["&&=", "||=", "??=", "++", "--", "!", "~"] as const),
  ...(["==", "===", "!=", "!==", "<", "<=", ">"] as const),
];

export type Punctuator = (typeof PUNCTUATORS)[number];

export type TokenKind =
  | (typeof RESERVED_WORDS)[number]
  | Punctuator
  /** An identifier, or a word such as `type` or `of` that is a keyword only in some places. */
  | "name"
  | "privateName"
  | "number"
  | "string"
  /** A template without substitutions, and the pieces around those of any other. */
  | ("template" | "templateHead" | "templateMiddle" | "templateTail")
  | "malformed"
  | "end";

export interface Token {
  readonly kind: TokenKind;
  readonly start: number;
  readonly end: number;
  /** A word's spelling, a number's digits, or the value of a string or a piece of a template. */
  readonly text: string;
  readonly startsLine: boolean;
  /** What is wrong with a malformed token. It is reported only if the parser stops there. */
  readonly problem: Problem | undefined;
  /** For a bracket, the index of the one that it pairs with, or `UNPAIRED`. */
  partner: number;
}

export const UNPAIRED = -1;

export const KEYWORDS: ReadonlyMap<string, TokenKind> = new Map(
  RESERVED_WORDS.map((word) => [word, word]),
);

/** Reserved words can name members, too. */
export function isWord(token: Token): boolean {
  return token.kind === "name" || KEYWORDS.has(token.kind);
}

/** Whether the token is this contextual keyword. */
export function spells(token: Token, word: string): boolean {
  return token.kind === "name" && token.text === word;
}
