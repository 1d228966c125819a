import { nested } from "./depth.ts";
import { isFloatSpelling, numberValue } from "./literals.ts";
import { typeMembers } from "./members.ts";
import {
  accept,
  acceptWord,
  advance,
  at,
  close,
  expect,
  expected,
  identifier,
  list,
  peek,
  refuse,
  spanFrom,
  spanOf,
  takeName,
  tokenAt,
  type Parser,
} from "./parser.ts";
import { NONE, parameters } from "./signatures.ts";
import { spells, UNPAIRED } from "./token.ts";
import type { NumberLiteral, StringLiteral, TypeNode, TypeReference } from "./tree.ts";

export function type(parser: Parser): TypeNode {
  return nested(parser, anyType);
}

export function typeArguments(parser: Parser): readonly TypeNode[] {
  const opener = parser.token;
  if (peek(parser).kind === ">") {
    advance(parser);
    expected(parser, "a type");
  }
  // A `<` that fails to open type arguments stays unpaired, so that no later guess retries it.
  const { partner } = opener;
  opener.partner = UNPAIRED;
  const given = list(parser, ">", type);
  opener.partner = partner;
  return given;
}

export function numberLiteral(parser: Parser): NumberLiteral {
  const token = advance(parser);
  const [value, isFloat] = [numberValue(token.text), isFloatSpelling(token.text)];
  return { kind: "number", span: spanOf(parser, token), value, isFloat };
}

export function stringLiteral(parser: Parser): StringLiteral {
  if (!at(parser, "string")) expected(parser, "a string");
  const token = advance(parser);
  return { kind: "string", span: spanOf(parser, token), value: token.text };
}

/** Whether `=>` follows the parentheses at hand. */
export function precedesArrow(parser: Parser): boolean {
  const { kind, partner } = parser.token;
  return kind === "(" && partner !== UNPAIRED && tokenAt(parser, partner + 1).kind === "=>";
}

function anyType(parser: Parser): TypeNode {
  const { start } = parser.token;
  if (precedesArrow(parser) && startsParameters(parser)) {
    const taken = parameters(parser);
    expect(parser, "=>");
    const result = type(parser);
    return { kind: "functionType", span: spanFrom(parser, start), parameters: taken, result };
  }

  accept(parser, "|");
  const members = [arrayType(parser)];
  while (accept(parser, "|")) members.push(arrayType(parser));
  if (at(parser, "&")) refuse(parser, "NO_INTERSECTION_TYPE");
  if (!parser.token.startsLine) {
    if (at(parser, "extends")) refuse(parser, "NO_CONDITIONAL_TYPE");
    if (spells(parser.token, "is")) refuse(parser, "NO_TYPE_PREDICATE");
  }
  if (members.length === 1) return members[0]!;
  return { kind: "unionType", span: spanFrom(parser, start), members };
}

/** Whether what follows the `(` at hand could be parameters. */
export function startsParameters(parser: Parser): boolean {
  const { kind } = peek(parser);
  if (kind === "name") return [":", ",", ")", "=", "?", "name"].includes(peek(parser, 2).kind);
  return [")", "@", "...", "[", "{", "this"].includes(kind);
}

function arrayType(parser: Parser): TypeNode {
  acceptWord(parser, "readonly");
  const { start } = parser.token;
  let element = primaryType(parser);
  while (at(parser, "[") && !parser.token.startsLine) {
    if (peek(parser).kind !== "]") refuse(parser, "NO_TYPE_OPERATOR");
    advance(parser);
    advance(parser);
    element = { kind: "arrayType", span: spanFrom(parser, start), element };
  }
  return element;
}

function primaryType(parser: Parser): TypeNode {
  const { token } = parser;
  switch (token.kind) {
    case "name":
    case "void":
    case "this":
    case "true":
    case "false":
      return typeReference(parser);
    case "number":
      return numberLiteral(parser);
    case "string":
      return stringLiteral(parser);
    case "-": {
      if (peek(parser).kind !== "number") break;
      advance(parser);
      const literal = numberLiteral(parser);
      return { ...literal, span: spanFrom(parser, token.start), value: -literal.value };
    }
    case "(": {
      advance(parser);
      const inner = type(parser);
      close(parser, token, ")");
      return inner;
    }
    case "[": {
      const elements = list(parser, "]", tupleElement);
      return { kind: "tupleType", span: spanFrom(parser, token.start), elements };
    }
    case "{": {
      const members = typeMembers(parser);
      return { kind: "objectType", span: spanFrom(parser, token.start), members };
    }
    case "typeof": {
      advance(parser);
      const name = identifier(parser);
      if (at(parser, ".")) refuse(parser, "NO_TYPE_OPERATOR");
      return { kind: "typeQuery", span: spanFrom(parser, token.start), name };
    }
    case "null":
      return refuse(parser, "NO_NULL");
    case "new":
      return refuse(parser, "NO_CALL_SIGNATURE");
    case "<":
      return refuse(parser, "NO_GENERIC_FUNCTION_TYPE");
    case "import":
      return refuse(parser, "NO_DYNAMIC_IMPORT");
    case "template":
    case "templateHead":
      return refuse(parser, "NO_TYPE_OPERATOR");
  }
  return expected(parser, "a type");
}

function typeReference(parser: Parser): TypeReference {
  const { start, text } = parser.token;
  const next = peek(parser);
  if (["name", "typeof", "this", "{"].includes(next.kind) && !next.startsLine) {
    if (["keyof", "infer", "unique"].includes(text)) refuse(parser, "NO_TYPE_OPERATOR");
    if (text === "asserts") refuse(parser, "NO_TYPE_PREDICATE");
  }
  const first = takeName(parser);
  const second = accept(parser, ".") ? identifier(parser) : undefined;
  const given = at(parser, "<") && !parser.token.startsLine ? typeArguments(parser) : NONE;
  return {
    kind: "reference",
    span: spanFrom(parser, start),
    namespace: second && first,
    name: second ?? first,
    arguments: given,
  };
}

/** An element's label is only documentation. */
function tupleElement(parser: Parser): TypeNode {
  if (at(parser, "...")) refuse(parser, "NO_VARIADIC_TUPLE");
  if (at(parser, "name") && peek(parser).kind === ":") {
    advance(parser);
    advance(parser);
  }
  const element = type(parser);
  if (at(parser, "?")) refuse(parser, "NO_VARIADIC_TUPLE");
  return element;
}
