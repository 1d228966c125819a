/** Rule 1.6: after a mistake, find the place from which the rest reads as the author meant it. */
import { ABANDONED, moveTo, tokenAt, type Parser } from "./parser.ts";
import { UNPAIRED, type Token, type TokenKind } from "./token.ts";

/** What `parse` gives, or `undefined` if it is abandoned. The parser stays where it stopped. */
export function attempt<Result>(
  parser: Parser,
  parse: (parser: Parser) => Result,
): Result | undefined {
  const { expressionDepth, statementDepth, elseIfChain } = parser;
  try {
    return parse(parser);
  } catch (thrown) {
    if (thrown !== ABANDONED) throw thrown;
    parser.expressionDepth = expressionDepth;
    parser.statementDepth = statementDepth;
    parser.elseIfChain = elseIfChain;
    return undefined;
  }
}

/** What `parse` gives if it meets no mistake. Otherwise nothing is taken and nothing is reported. */
export function guess<Result>(
  parser: Parser,
  parse: (parser: Parser) => Result,
): Result | undefined {
  const { index, guessing } = parser;
  parser.guessing = true;
  const result = attempt(parser, parse);
  parser.guessing = guessing;
  if (result === undefined) moveTo(parser, index);
  return result;
}

/** Like `attempt`, at a point of recovery. A guess never recovers. */
export function recoverable<Result>(
  parser: Parser,
  parse: (parser: Parser) => Result,
): Result | undefined {
  return parser.guessing ? parse(parser) : attempt(parser, parse);
}

/** The index after a token, or after the whole group that it opens. */
function after(parser: Parser, index: number): number {
  return Math.max(index, tokenAt(parser, index).partner) + 1;
}

function closesOuterGroup(token: Token, first: number): boolean {
  if (token.kind === "end" || token.kind === "}") return true;
  return token.kind !== ">" && token.partner !== UNPAIRED && token.partner < first;
}

/** Moves to the comma or bracket that ends the list element starting at the token `first`. */
export function skipElement(parser: Parser, first: number): void {
  let index = first;
  for (; ; index = after(parser, index)) {
    const token = tokenAt(parser, index);
    if (closesOuterGroup(token, first) || (token.kind === "," && index >= parser.index)) break;
  }
  moveTo(parser, index);
}

/** How far the token is from the start of its line, if it is the first one there. */
export function indentation(parser: Parser, token: Token): number | undefined {
  if (!token.startsLine) return undefined;
  let start = token.start;
  while (parser.file.text[start - 1] === " " || parser.file.text[start - 1] === "\t") start--;
  return token.start - start;
}

const DECLARATION_WORDS = ["export", "import", "function", "class", "interface", "declare"];

export function startsDeclaration(token: Token): boolean {
  return token.kind === "@" || DECLARATION_WORDS.includes(token.text);
}

function startsStatement(token: Token): boolean {
  return startsDeclaration(token) || ["const", "let", "type", "enum"].includes(token.text);
}

const CONTINUATIONS: ReadonlySet<TokenKind> = new Set<TokenKind>([
  ...(["else", "catch", "finally", "{", ")", "]", ".", "?.", "?", ":", ",", "=", "=>"] as const),
  ...(["+", "-", "*", "/", "&&", "||", "??", "|", "&", "<", ">"] as const),
]);

/**
 * Moves past the statement or member that starts at the token `first` and was abandoned at the
 * current one. It ends at a semicolon, after braces, or before a line that is indented no
 * further than it is.
 */
export function skipStatement(parser: Parser, first: number, separator: TokenKind = ";"): void {
  const margin = indentation(parser, tokenAt(parser, first)) ?? Infinity;
  // The semicolons in a `for` header whose `)` is missing end nothing.
  const inHeader = tokenAt(parser, first).kind === "for";
  let index = after(parser, first);
  for (; ; index = after(parser, index)) {
    const token = tokenAt(parser, index);
    if (token.kind === "end" || token.kind === "}") break;
    if (index < parser.index) continue;
    const followsBraces = tokenAt(parser, index - 1).kind === "}";
    const startsNext = followsBraces
      ? token.startsLine || startsDeclaration(token)
      : (indentation(parser, token) ?? NaN) <= margin;
    if (startsNext && !CONTINUATIONS.has(token.kind)) break;
    const next = tokenAt(parser, index + 1);
    const separates = token.kind === ";" || token.kind === separator;
    // On a line of its own, a statement with a bracket missing may have separators inside it.
    const goesOn =
      !next.startsLine && (inHeader || (margin !== Infinity && !startsStatement(next)));
    if (separates && next.kind !== "else" && !goesOn) {
      index++;
      break;
    }
  }
  moveTo(parser, Math.max(index, parser.index));
  // Whatever the skipped text left open is not a second mistake.
  if (parser.token.kind === "end") parser.failedAt = parser.index;
}
