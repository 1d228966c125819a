/** The loop over what stands between braces: statements, members or the clauses of a `switch`. */
import { accept, errorFrom, expect, report, spanOf, type Parser } from "./parser.ts";
import { indentation, recoverable, skipStatement, startsDeclaration } from "./recovery.ts";
import { UNPAIRED, type Token, type TokenKind } from "./token.ts";
import type { ErrorNode } from "./tree.ts";

/** What `parse` gives, or else an error node in place of the statement or member at hand. */
export function orError<Result>(
  parser: Parser,
  parse: (parser: Parser) => Result,
  separator?: TokenKind,
): Result | ErrorNode {
  const { index, token } = parser;
  const result = recoverable(parser, parse);
  if (result !== undefined) return result;
  skipStatement(parser, index, separator);
  return errorFrom(parser, token.start);
}

export function braced<Element>(parser: Parser, element: (parser: Parser) => Element): Element[] {
  const reported = parser.problems.length;
  const opener = expect(parser, "{");
  const first = parser.index;
  const elements: Element[] = [];
  while (!endsBraces(parser, opener)) elements.push(element(parser));

  // A mistake inside may well be the one that swallowed the brace.
  if (!accept(parser, "}") && parser.problems.length === reported) {
    const [unclosed, noticed] = likelyUnclosed(parser, first - 1);
    report(parser, "UNCLOSED_BRACKET", spanOf(parser, unclosed), "{", "}", spanOf(parser, noticed));
  }
  return elements;
}

/** Braces that are never closed are taken to end at the next unindented declaration. */
export function endsBraces(parser: Parser, opener: Token): boolean {
  const { token } = parser;
  if (token.kind === "}" || token.kind === "end") return true;
  return (
    opener.partner === UNPAIRED && indentation(parser, token) === 0 && startsDeclaration(token)
  );
}

/**
 * The brace that the author left open, and where that shows. An inner block that lacks its `}`
 * takes its parent's, so it is the last whose closer is indented less than its own line.
 */
function likelyUnclosed(parser: Parser, outermost: number): [Token, Token] {
  const { tokens } = parser;
  let found: [Token, Token] = [tokens[outermost]!, parser.token];
  let margin = 0;
  for (let index = outermost + 1; index < parser.index; index++) {
    const token = tokens[index]!;
    margin = indentation(parser, token) ?? margin;
    const closer = token.kind === "{" ? tokens[token.partner] : undefined;
    if (closer && (indentation(parser, closer) ?? margin) < margin) found = [token, closer];
  }
  return found;
}
