/** What functions, methods and function types share: decorators, modifiers and parameters. */
import {
  accept,
  advance,
  at,
  close,
  errorFrom,
  expected,
  identifier,
  list,
  moveTo,
  peek,
  refuse,
  reportAndSkip,
  spanFrom,
  tokenAt,
  type Parser,
  type Unsupported,
} from "./parser.ts";
import { pattern } from "./patterns.ts";
import { recoverable, skipElement } from "./recovery.ts";
import { isWord, UNPAIRED, type Token } from "./token.ts";
import type {
  Argument,
  Decorator,
  FunctionLike,
  Modifier,
  Parameter,
  TypeNode,
  TypeParameter,
} from "./tree.ts";

/** Most lists are empty, and share this one. */
export const NONE: readonly never[] = Object.freeze([]);

export function argument(parser: Parser): Argument {
  const { start } = parser.token;
  if (!accept(parser, "...")) return parser.grammar.assignment(parser);
  const value = parser.grammar.assignment(parser);
  return { kind: "spread", span: spanFrom(parser, start), value };
}

export function decorators(parser: Parser): readonly Decorator[] {
  if (!at(parser, "@")) return NONE;
  const found: Decorator[] = [];
  while (at(parser, "@")) {
    const { start } = advance(parser);
    const name = identifier(parser);
    const given = at(parser, "(") ? decoratorArguments(parser) : undefined;
    found.push({ span: spanFrom(parser, start), name, arguments: given });
  }
  return found;
}

/** A mistake in them leaves the declaration that follows readable. */
function decoratorArguments(parser: Parser): readonly Argument[] {
  const opener = parser.token;
  const read = () => list(parser, ")", argument);
  // Before anything but a word, the closer is more likely that of the parameters around it.
  const next = opener.partner === UNPAIRED ? undefined : tokenAt(parser, opener.partner + 1);
  const given = next && (isWord(next) || next.kind === "@") ? recoverable(parser, read) : read();
  if (given) return given;
  moveTo(parser, opener.partner + 1);
  return [errorFrom(parser, opener.start)];
}

const MODIFIERS: readonly Modifier[] = ["static", "readonly", "public", "protected", "private"];

const REFUSED_MODIFIERS = new Map<string, Unsupported>([
  ["abstract", "NO_ABSTRACT"],
  ["async", "NO_ASYNC"],
  ["accessor", "NO_MEMBER_MODIFIER"],
  ["declare", "NO_MEMBER_MODIFIER"],
  ["override", "NO_MEMBER_MODIFIER"],
]);

/** A word before this token qualifies a member, and is not itself the member's name. */
export function startsMember(token: Token): boolean {
  return isWord(token) || ["privateName", "string", "number", "[", "{", "*"].includes(token.kind);
}

export function modifiers(parser: Parser): readonly Modifier[] {
  let found: readonly Modifier[] = NONE;
  while (at(parser, "name") && peek(parser).kind !== ":") {
    const { text } = parser.token;
    if (!startsMember(peek(parser)) || (peek(parser).startsLine && text !== "static")) break;
    const modifier = MODIFIERS.find((each) => each === text);
    const refusal = REFUSED_MODIFIERS.get(text);
    if (modifier && !found.includes(modifier)) found = [...found, modifier];
    else if (!refusal) break;
    // `override` comes with inheritance, which has been refused once already.
    if (refusal && !(parser.sawInheritance && text === "override")) refuse(parser, refusal);
    advance(parser);
  }
  return found;
}

export function annotation(parser: Parser): TypeNode | undefined {
  return accept(parser, ":") ? parser.grammar.type(parser) : undefined;
}

export function typeParameters(parser: Parser): readonly TypeParameter[] {
  return at(parser, "<") ? list(parser, ">", typeParameter) : NONE;
}

function typeParameter(parser: Parser): TypeParameter {
  const { start } = parser.token;
  accept(parser, "const");
  const name = identifier(parser);
  const constraint = accept(parser, "extends") ? parser.grammar.type(parser) : undefined;
  const fallback = accept(parser, "=") ? parser.grammar.type(parser) : undefined;
  return { span: spanFrom(parser, start), name, constraint, default: fallback };
}

/**
 * A parameter that can't be read abandons the whole function, because nothing can be said about
 * calls to it. One whose type or default can't be read keeps its name and its place.
 */
export function parameters(parser: Parser): readonly Parameter[] {
  if (!at(parser, "(")) expected(parser, "`(`");
  const opener = advance(parser);
  const found: Parameter[] = [];
  while (!at(parser, ")")) {
    found.push(parameter(parser, opener.partner !== UNPAIRED));
    if (!accept(parser, ",")) break;
  }
  close(parser, opener, ")", true);
  return found;
}

function parameter(parser: Parser, canRecover: boolean): Parameter {
  const { start } = parser.token;
  const marks = decorators(parser);
  const qualifiers = modifiers(parser);
  if (at(parser, "...")) refuse(parser, "NO_REST_PARAMETER");
  if (at(parser, "this")) refuse(parser, "NO_THIS_PARAMETER");
  const bound = pattern(parser);

  const { index, token } = parser;
  let rest = canRecover ? recoverable(parser, typeAndDefault) : typeAndDefault(parser);
  if (!rest) {
    skipElement(parser, index);
    rest = { type: errorFrom(parser, token.start), value: undefined };
  }
  const { type, value } = rest;
  const span = spanFrom(parser, start);
  return { span, decorators: marks, modifiers: qualifiers, pattern: bound, type, value };
}

function typeAndDefault(parser: Parser): Pick<Parameter, "type" | "value"> {
  const { start } = parser.token;
  const optional = at(parser, "?");
  if (optional) reportAndSkip(parser, "NO_OPTIONAL_PARAMETER");
  const type = annotation(parser);
  if (accept(parser, "=")) return { type, value: parser.grammar.assignment(parser) };
  return { type, value: optional ? errorFrom(parser, start) : undefined };
}

export type Signature = Pick<FunctionLike, "typeParameters" | "parameters" | "result">;

export function signature(parser: Parser): Signature {
  return {
    typeParameters: typeParameters(parser),
    parameters: parameters(parser),
    result: annotation(parser),
  };
}
