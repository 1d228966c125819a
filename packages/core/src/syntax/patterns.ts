/** The patterns of declarations, and the names of members, which patterns share with literals. */
import { nested } from "./depth.ts";
import {
  accept,
  advance,
  at,
  expect,
  expected,
  identifier,
  list,
  peek,
  refuse,
  report,
  spanFrom,
  spanOf,
  takeName,
  type Parser,
} from "./parser.ts";
import { isWord } from "./token.ts";
import type { ArrayPattern, Identifier, ObjectPattern, Pattern } from "./tree.ts";

const IDENTIFIER = /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u;

/** A word, a private name, or an identifier in quotes. */
export function memberName(parser: Parser): Identifier {
  const { token } = parser;
  if (isWord(token) || token.kind === "privateName") return takeName(parser);
  if (token.kind === "string" && IDENTIFIER.test(token.text)) return takeName(parser);
  if (token.kind === "string" || token.kind === "number") refuse(parser, "NO_LITERAL_KEY");
  if (token.kind === "[") refuse(parser, "NO_COMPUTED_KEY");
  return expected(parser, "a member's name");
}

export function pattern(parser: Parser): Pattern {
  if (at(parser, "{")) return nested(parser, objectPattern);
  if (at(parser, "[")) return nested(parser, arrayPattern);
  if (isWord(parser.token) && !at(parser, "name") && [":", "="].includes(peek(parser).kind)) {
    report(parser, "RESERVED_WORD", spanOf(parser, parser.token), parser.token.text);
    return { kind: "error", span: spanOf(parser, advance(parser)) };
  }
  return identifier(parser);
}

function objectPattern(parser: Parser): ObjectPattern {
  const { start } = parser.token;
  const properties: { name: Identifier; pattern: Pattern }[] = [];
  let rest: Identifier | undefined;
  list(parser, "}", () => {
    if (at(parser, "...")) {
      rest = restElement(parser);
    } else if (at(parser, "name") && peek(parser).kind !== ":") {
      const name = takeName(parser);
      properties.push({ name, pattern: name });
    } else {
      const name = memberName(parser);
      expect(parser, ":");
      properties.push({ name, pattern: pattern(parser) });
    }
    skipDefault(parser);
  });
  return { kind: "objectPattern", span: spanFrom(parser, start), properties, rest };
}

function arrayPattern(parser: Parser): ArrayPattern {
  const { start } = parser.token;
  const elements: (Pattern | undefined)[] = [];
  let rest: Identifier | undefined;
  list(parser, "]", () => {
    if (at(parser, "...")) rest = restElement(parser);
    else elements.push(at(parser, ",") ? undefined : pattern(parser));
    skipDefault(parser);
  });
  return { kind: "arrayPattern", span: spanFrom(parser, start), elements, rest };
}

function restElement(parser: Parser): Identifier {
  const { start } = parser.token;
  accept(parser, "...");
  const name = identifier(parser);
  if (at(parser, ",")) report(parser, "REST_NOT_LAST", spanFrom(parser, start));
  return name;
}

function skipDefault(parser: Parser): void {
  if (!at(parser, "=")) return;
  const sign = advance(parser);
  parser.grammar.assignment(parser);
  // Otherwise the pattern was never closed, and this is the declaration's own `=`.
  if ([",", "}", "]"].includes(parser.token.kind)) {
    report(parser, "NO_PATTERN_DEFAULT", spanOf(parser, sign));
  }
}
