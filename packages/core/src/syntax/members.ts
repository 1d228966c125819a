/** The members of classes, interfaces and object types. */
import { braced, orError } from "./braces.ts";
import {
  accept,
  advance,
  at,
  atStatementEnd,
  endStatement,
  errorFrom,
  expected,
  peek,
  refuse,
  report,
  spanFrom,
  type Parser,
} from "./parser.ts";
import { memberName } from "./patterns.ts";
import { skipStatement } from "./recovery.ts";
import {
  annotation,
  decorators,
  modifiers,
  parameters,
  signature,
  startsMember,
} from "./signatures.ts";
import { spells } from "./token.ts";
import type { BlockStatement, ErrorNode, Identifier, Method, Property, TypeNode } from "./tree.ts";

export function classMembers(parser: Parser): (Property | Method | ErrorNode)[] {
  const members = braced(parser, () => (accept(parser, ";") ? [] : orError(parser, classMember)));
  return members.flat();
}

export function typeMembers(parser: Parser): (Property | ErrorNode)[] {
  return braced(parser, () => orError(parser, typeMember, ","));
}

function accessorRole(parser: Parser): "get" | "set" | undefined {
  if (!startsMember(peek(parser))) return undefined;
  if (spells(parser.token, "get")) return "get";
  return spells(parser.token, "set") ? "set" : undefined;
}

function declaredName(parser: Parser): Identifier {
  if (at(parser, "[") && peek(parser, 2).kind === ":") refuse(parser, "NO_INDEX_SIGNATURE");
  if (at(parser, "[") && peek(parser, 2).kind === "in") refuse(parser, "NO_MAPPED_TYPE");
  const name = memberName(parser);
  if (at(parser, "?")) refuse(parser, "NO_OPTIONAL_MEMBER");
  return name;
}

function classMember(parser: Parser): Property | Method | ErrorNode {
  const { start } = parser.token;
  const marks = { decorators: decorators(parser), modifiers: modifiers(parser) };
  if (at(parser, "{") && marks.modifiers.includes("static")) refuse(parser, "NO_STATIC_BLOCK");
  if (at(parser, "*")) refuse(parser, "NO_GENERATOR");
  const accessor = accessorRole(parser);
  if (accessor) advance(parser);
  const name = declaredName(parser);

  if (accessor || at(parser, "(") || at(parser, "<")) {
    const role = accessor ?? (name.name === "constructor" ? "constructor" : "method");
    const head = signature(parser);
    const body = functionBody(parser, name, () => spells(parser.token, name.name));
    if (body === undefined) return errorFrom(parser, start);
    return { kind: "method", span: spanFrom(parser, start), role, ...marks, name, ...head, body };
  }

  accept(parser, "!");
  const type = annotation(parser);
  const value = accept(parser, "=") ? parser.grammar.assignment(parser) : undefined;
  endStatement(parser);
  return { kind: "property", span: spanFrom(parser, start), ...marks, name, type, value };
}

/** `undefined` for an overloaded function, whose other forms are skipped. */
export function functionBody(
  parser: Parser,
  name: Identifier,
  isOverloaded: () => boolean,
): BlockStatement | ErrorNode | undefined {
  if (at(parser, "{")) return parser.grammar.block(parser);
  if (!atStatementEnd(parser)) expected(parser, "`{`");
  accept(parser, ";");
  if (isOverloaded()) {
    report(parser, "NO_OVERLOAD", name.span);
    while (isOverloaded()) skipStatement(parser, parser.index);
    return undefined;
  }
  report(parser, "MISSING_BODY", name.span, name.name);
  return { kind: "error", span: name.span };
}

function typeMember(parser: Parser): Property {
  const { start } = parser.token;
  const marks = { decorators: decorators(parser), modifiers: modifiers(parser) };
  const next = peek(parser).kind;
  if (at(parser, "(") || at(parser, "<") || (at(parser, "new") && (next === "(" || next === "<"))) {
    refuse(parser, "NO_CALL_SIGNATURE");
  }
  if (accessorRole(parser) && !peek(parser).startsLine) refuse(parser, "NO_ACCESSOR_SIGNATURE");
  const name = declaredName(parser);
  if (at(parser, "<")) refuse(parser, "NO_GENERIC_FUNCTION_TYPE");
  const type = at(parser, "(") ? methodType(parser) : annotation(parser);
  if (!accept(parser, ",")) endStatement(parser);
  const span = spanFrom(parser, start);
  return { kind: "property", span, ...marks, name, type, value: undefined };
}

function methodType(parser: Parser): TypeNode {
  const { start } = parser.token;
  const taken = parameters(parser);
  const result = annotation(parser) ?? expected(parser, "`:` and the method's result type");
  return { kind: "functionType", span: spanFrom(parser, start), parameters: taken, result };
}
