/**
 * The parser's state, and the steps that every part of the grammar takes.
 *
 * A mistake is reported in one of two ways. `report` notes it and carries on, where what was meant
 * is plain. `fail` notes it and abandons the construct, up to the nearest point of recovery.
 */
import { problem, type Details, type Problem } from "../diagnostics/problem.ts";
import type { DiagnosticName } from "../diagnostics/registry.ts";
import type { unsupportedDiagnostics } from "../diagnostics/unsupported.ts";
import { textOf, type SourceFile, type Span } from "../source.ts";
import { isWord, spells, UNPAIRED, type Token, type TokenKind } from "./token.ts";
import type { BlockStatement, ErrorNode, Expression, Identifier, TypeNode } from "./tree.ts";

export interface Parser {
  readonly file: SourceFile;
  readonly tokens: readonly Token[];
  readonly problems: Problem[];
  readonly grammar: Grammar;
  index: number;
  /** `tokens[index]`. */
  token: Token;
  /** While set, a mistake only means that the guess was wrong. */
  guessing: boolean;
  /** The token at which the last construct was abandoned. Failing there again is the same mistake. */
  failedAt: number;
  /** A class was refused for inheriting, so `super` is no new mistake. */
  sawInheritance: boolean;
  expressionDepth: number;
  statementDepth: number;
  elseIfChain: number;
}

/** The grammar is recursive and its files are not: lower ones reach higher ones through this. */
export interface Grammar {
  readonly assignment: (parser: Parser) => Expression;
  readonly type: (parser: Parser) => TypeNode;
  readonly block: (parser: Parser) => BlockStatement;
}

/** What `fail` throws. It never leaves the parser. */
export const ABANDONED = Symbol("abandoned");

export function tokenAt(parser: Parser, index: number): Token {
  return parser.tokens[Math.min(index, parser.tokens.length - 1)]!;
}

export function peek(parser: Parser, distance = 1): Token {
  return tokenAt(parser, parser.index + distance);
}

export function moveTo(parser: Parser, index: number): void {
  parser.index = Math.min(index, parser.tokens.length - 1);
  parser.token = parser.tokens[parser.index]!;
}

/** Moves past the current token, and returns it. */
export function advance(parser: Parser): Token {
  const { token } = parser;
  moveTo(parser, parser.index + 1);
  return token;
}

export function at(parser: Parser, kind: TokenKind): boolean {
  return parser.token.kind === kind;
}

export function accept(parser: Parser, kind: TokenKind): boolean {
  if (parser.token.kind !== kind) return false;
  advance(parser);
  return true;
}

export function acceptWord(parser: Parser, word: string): boolean {
  return spells(parser.token, word) && accept(parser, "name");
}

export function expect(parser: Parser, kind: TokenKind): Token {
  return parser.token.kind === kind ? advance(parser) : expected(parser, `\`${kind}\``);
}

/** Takes the bracket that closes `opener`. */
export function close(parser: Parser, opener: Token, closer: TokenKind, orComma = false): void {
  if (accept(parser, closer)) return;
  const { token } = parser;
  const endsHere = token.startsLine || [";", "{", "}", "end"].includes(token.kind);
  if (opener.partner === UNPAIRED && opener.kind !== "<" && endsHere && !token.problem) {
    const span = spanOf(parser, opener);
    fail(parser, "UNCLOSED_BRACKET", span, opener.kind, closer, spanOf(parser, token));
  }
  expected(parser, `${orComma ? "`,` or " : ""}\`${closer}\``);
}

/** From the opening bracket at hand to its closer, with commas between and perhaps after. */
export function list<Element>(
  parser: Parser,
  closer: TokenKind,
  element: (parser: Parser) => Element,
): Element[] {
  const opener = advance(parser);
  const elements: Element[] = [];
  while (!at(parser, closer)) {
    elements.push(element(parser));
    if (!accept(parser, ",")) break;
  }
  close(parser, opener, closer, true);
  return elements;
}

/** Whether a statement may end here, with a semicolon or an implied one. */
export function atStatementEnd({ token }: Parser): boolean {
  return token.kind === ";" || token.startsLine || token.kind === "}" || token.kind === "end";
}

export function endStatement(parser: Parser): void {
  if (!accept(parser, ";") && !atStatementEnd(parser)) expected(parser, "`;` or a new line");
}

export function spanOf(parser: Parser, token: Token): Span {
  return { file: parser.file, start: token.start, end: token.end };
}

/** From `start` to the end of the last token taken. */
export function spanFrom(parser: Parser, start: number): Span {
  const end = parser.index === 0 ? start : parser.tokens[parser.index - 1]!.end;
  return { file: parser.file, start, end: Math.max(start, end) };
}

export function errorFrom(parser: Parser, start: number): ErrorNode {
  return { kind: "error", span: spanFrom(parser, start) };
}

/** Takes the current token, whatever it is, as a name. */
export function takeName(parser: Parser): Identifier {
  const token = advance(parser);
  return { kind: "identifier", span: spanOf(parser, token), name: token.text };
}

export function identifier(parser: Parser): Identifier {
  const { token } = parser;
  if (token.kind === "name") return takeName(parser);
  if (!isWord(token) || token.startsLine) expected(parser, "a name");
  return fail(parser, "RESERVED_WORD", spanOf(parser, token), token.text);
}

export function report<Name extends DiagnosticName>(
  parser: Parser,
  name: Name,
  span: Span,
  ...details: Details<Name>
): void {
  if (parser.guessing) throw ABANDONED;
  parser.problems.push(problem(name, span, ...details));
}

export function fail<Name extends DiagnosticName>(
  parser: Parser,
  name: Name,
  span: Span,
  ...details: Details<Name>
): never {
  return abandon(parser, parser.guessing ? undefined : problem(name, span, ...details));
}

export function abandon(parser: Parser, reason: Problem | undefined): never {
  if (!parser.guessing && parser.failedAt !== parser.index) {
    parser.failedAt = parser.index;
    if (reason) parser.problems.push(reason);
  }
  throw ABANDONED;
}

export type Unsupported = keyof typeof unsupportedDiagnostics;

/** Abandons a construct that the language lacks, pointing at the current token. */
export function refuse(parser: Parser, name: Unsupported): never {
  return fail(parser, name, spanOf(parser, parser.token));
}

/** Reports the current token as something that the language lacks, and reads on without it. */
export function reportAndSkip(parser: Parser, name: Unsupported): void {
  report(parser, name, spanOf(parser, advance(parser)));
}

const OPENERS: Partial<Record<TokenKind, string>> = { ")": "(", "]": "[", "}": "{" };

export function expected(parser: Parser, what: string): never {
  const { token } = parser;
  if (token.problem) abandon(parser, token.problem);
  const span = spanOf(parser, token);
  const opener = OPENERS[token.kind];
  if (opener !== undefined && token.partner === UNPAIRED && !what.includes("`,`")) {
    fail(parser, "UNOPENED_BRACKET", span, token.kind, opener);
  }
  return fail(parser, "UNEXPECTED_TOKEN", span, what, describe(token, span));
}

function describe(token: Token, span: Span): string {
  if (token.kind === "end") return "the end of the file";
  if (token.kind === "string") return "a string";
  if (token.kind === "template" || token.kind === "templateHead") return "a template";
  if (token.kind === "templateMiddle" || token.kind === "templateTail") return "`}`";
  const text = textOf(span);
  return `\`${text.length > 40 ? `${text.slice(0, 40)}…` : text}\``;
}
