/** The expressions that hold no operator outside their own brackets. */
import { functionExpression } from "./arrows.ts";
import {
  abandon,
  accept,
  advance,
  at,
  close,
  expect,
  expected,
  list,
  peek,
  refuse,
  spanFrom,
  spanOf,
  takeName,
  type Parser,
  type Unsupported,
} from "./parser.ts";
import { memberName } from "./patterns.ts";
import { argument, startsMember } from "./signatures.ts";
import type { TokenKind } from "./token.ts";
import type { Expression, ObjectProperty, Spread, Template } from "./tree.ts";
import { numberLiteral, stringLiteral } from "./types.ts";

/** A whole expression, commas included. */
export function expression(parser: Parser): Expression {
  const { start } = parser.token;
  const first = parser.grammar.assignment(parser);
  if (!at(parser, ",")) return first;
  const expressions = [first];
  while (accept(parser, ",")) expressions.push(parser.grammar.assignment(parser));
  return { kind: "sequence", span: spanFrom(parser, start), expressions };
}

const REFUSED_STARTS: Partial<Record<TokenKind, Unsupported>> = {
  null: "NO_NULL",
  typeof: "NO_TYPEOF",
  delete: "NO_DELETE",
  void: "NO_VOID",
  class: "NO_CLASS_EXPRESSION",
  import: "NO_DYNAMIC_IMPORT",
  super: "NO_INHERITANCE",
  throw: "NO_THROW",
  "<": "NO_ANGLE_ASSERTION",
};

export function primary(parser: Parser): Expression {
  const { token } = parser;
  switch (token.kind) {
    case "name":
      refuseSuspension(parser);
      return takeName(parser);
    case "number":
      return numberLiteral(parser);
    case "(": {
      advance(parser);
      const inner = expression(parser);
      close(parser, token, ")");
      return inner;
    }
    case "this":
      return { kind: "this", span: spanOf(parser, advance(parser)) };
    case "true":
    case "false":
      return {
        kind: "boolean",
        span: spanOf(parser, advance(parser)),
        value: token.kind === "true",
      };
    case "[": {
      const elements = list(parser, "]", () => (at(parser, ",") ? undefined : argument(parser)));
      return { kind: "array", span: spanFrom(parser, token.start), elements };
    }
    case "{": {
      const properties = list(parser, "}", objectProperty);
      return { kind: "object", span: spanFrom(parser, token.start), properties };
    }
    case "string":
      return stringLiteral(parser);
    case "template":
    case "templateHead":
      return template(parser);
    case "function":
      return functionExpression(parser);
    default: {
      if (token.kind === "super" && parser.sawInheritance) abandon(parser, undefined);
      if (token.kind === "privateName" && peek(parser).kind === "in") refuse(parser, "NO_IN");
      const refusal = REFUSED_STARTS[token.kind];
      return refusal ? refuse(parser, refusal) : expected(parser, "an expression");
    }
  }
}

/** `await` and `yield` are reserved in a module, and `async` is a name unless a function follows. */
function refuseSuspension(parser: Parser): void {
  const { text } = parser.token;
  if (text.length !== "await".length) return;
  if (text === "yield") refuse(parser, "NO_GENERATOR");
  if (text === "await") refuse(parser, "NO_ASYNC");
  if (text === "async" && peek(parser).kind === "function") refuse(parser, "NO_ASYNC");
}

function objectProperty(parser: Parser): ObjectProperty | Spread {
  const { token } = parser;
  if (accept(parser, "...")) {
    const value = parser.grammar.assignment(parser);
    return { kind: "spread", span: spanFrom(parser, token.start), value };
  }
  const qualifies = ["get", "set", "async"].includes(token.text) && startsMember(peek(parser));
  if (qualifies || at(parser, "*") || ["(", "<"].includes(peek(parser).kind)) {
    refuse(parser, "NO_OBJECT_METHOD");
  }
  const name = memberName(parser);
  if (token.kind === "name" && (at(parser, ",") || at(parser, "}"))) {
    return { kind: "objectProperty", span: name.span, name, value: name };
  }
  if (at(parser, "=") && isAssignedPattern(parser)) refuse(parser, "NO_PATTERN_DEFAULT");
  expect(parser, ":");
  const value = parser.grammar.assignment(parser);
  return { kind: "objectProperty", span: spanFrom(parser, token.start), name, value };
}

/** Tells the default in `({ x = 1 } = p)` from the slip in `const p = { x = 1 }`. */
function isAssignedPattern({ tokens, index }: Parser): boolean {
  while (!["}", ";", "end"].includes(tokens[index]!.kind)) {
    index = Math.max(index, tokens[index]!.partner) + 1;
  }
  return tokens[index + 1]?.kind === "=";
}

function template(parser: Parser): Template {
  const { start } = parser.token;
  const parts: (string | Expression)[] = [];
  for (;;) {
    const { kind, text } = advance(parser);
    if (text !== "") parts.push(text);
    if (kind === "template" || kind === "templateTail") break;
    parts.push(expression(parser));
    if (!at(parser, "templateMiddle") && !at(parser, "templateTail")) expected(parser, "`}`");
  }
  return { kind: "template", span: spanFrom(parser, start), parts };
}
