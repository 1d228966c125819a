/**
 * Declarations. One that can't be read still declares its name, as an error, so that its uses
 * give no further diagnostics.
 */
import { classMembers, functionBody, typeMembers } from "./members.ts";
import {
  accept,
  acceptWord,
  advance,
  at,
  endStatement,
  errorFrom,
  expect,
  identifier,
  list,
  peek,
  refuse,
  report,
  reportAndSkip,
  spanFrom,
  spanOf,
  tokenAt,
  type Parser,
} from "./parser.ts";
import { memberName, pattern } from "./patterns.ts";
import { attempt, skipStatement } from "./recovery.ts";
import { annotation, NONE, signature, typeParameters } from "./signatures.ts";
import { isWord, spells } from "./token.ts";
import type {
  Declaration,
  Declarator,
  Decorator,
  ErrorNode,
  Identifier,
  Pattern,
  TypeNode,
  VariableDeclaration,
} from "./tree.ts";
import { type } from "./types.ts";

/** What comes before a declaration's keyword. */
export interface Prefix {
  /** The index of the first token, decorators aside. */
  readonly first: number;
  readonly start: number;
  readonly decorators: readonly Decorator[];
  readonly exported: boolean;
}

export function emptyPrefix({ index, token }: Parser): Prefix {
  return { first: index, start: token.start, decorators: NONE, exported: false };
}

export function atVariables(parser: Parser): boolean {
  if (at(parser, "const")) return peek(parser).kind !== "enum";
  if (!spells(parser.token, "let")) return at(parser, "var");
  const next = peek(parser);
  return isWord(next) || next.kind === "[" || next.kind === "{";
}

const CONTEXTUAL_KEYWORDS = ["type", "interface", "namespace", "module", "using"];
const QUALIFIERS = ["declare", "async", "abstract"];
const FOREIGN_TYPE = /^(?:float|u?int|bool|[fiu]32|[iub]?vec\d\w?|mat\d\w*)$/;

/** Two names that look like a declaration count as one: misspelt, or in another language. */
export function atDeclaration(parser: Parser): boolean {
  const { kind, text } = parser.token;
  if (kind !== "name") return ["const", "function", "class", "enum", "var"].includes(kind);
  const next = peek(parser);
  if (text === "let") return atVariables(parser);
  if (next.startsLine) return false;
  if (QUALIFIERS.includes(text)) return isWord(next);
  if (next.kind !== "name" || ["as", "satisfies"].includes(next.text)) return false;
  if (CONTEXTUAL_KEYWORDS.includes(text) || FOREIGN_TYPE.test(text)) return true;
  return !["await", "yield"].includes(text) && ["=", ":", "(", "{"].includes(peek(parser, 2).kind);
}

export function declaration(parser: Parser, prefix: Prefix): Declaration {
  const ambient = acceptWord(parser, "declare");
  const isAsync = spells(parser.token, "async");
  if (isAsync) reportAndSkip(parser, "NO_ASYNC");
  const isAbstract = spells(parser.token, "abstract");
  if (isAbstract) reportAndSkip(parser, "NO_ABSTRACT");
  if (atVariables(parser) || spells(parser.token, "using")) {
    return variableStatement(parser, prefix, ambient);
  }

  accept(parser, "const");
  const keyword = parser.token;
  if (ambient && (spells(keyword, "global") || spells(keyword, "module"))) {
    refuse(parser, "NO_NAMESPACE");
  }
  advance(parser);
  const isGenerator = keyword.kind === "function" && at(parser, "*");
  if (isGenerator) reportAndSkip(parser, "NO_GENERATOR");
  const name = identifier(parser);

  const declared = attempt(parser, () => {
    // Each `await`, `yield` or `abstract` in the body would be the same mistake again.
    if (isAsync || isGenerator || isAbstract) return undefined;
    if (keyword.text === "function") return functionDeclaration(parser, prefix, name);
    if (keyword.text === "class") return classDeclaration(parser, prefix, name);
    if (keyword.text === "interface") return interfaceDeclaration(parser, prefix, name);
    if (keyword.text === "type") return typeAlias(parser, prefix, name);
    if (keyword.text === "enum") return enumDeclaration(parser, prefix, name);
    const span = spanOf(parser, keyword);
    if (["namespace", "module"].includes(keyword.text)) report(parser, "NO_NAMESPACE", span);
    else report(parser, "UNKNOWN_KEYWORD", span, keyword.text, likelyForm(parser, name.name));
    return undefined;
  });
  if (declared) return declared;
  skipStatement(parser, prefix.first);
  return unreadable(parser, prefix, [name]);
}

/** For the habits of other shading languages: `float x = 1`, `fn main()`, `struct Light {}`. */
function likelyForm(parser: Parser, name: string): string {
  if (at(parser, "(")) return `function ${name}(x: f32): f32 { … }`;
  return at(parser, "{") ? `interface ${name} { … }` : `let ${name}: f32 = …`;
}

function marks(parser: Parser, { start, decorators, exported }: Prefix) {
  return { span: spanFrom(parser, start), decorators, exported };
}

/** Declares names about which nothing is known: variables whose type and value are errors. */
export function unreadable(
  parser: Parser,
  prefix: Prefix,
  patterns: readonly Pattern[],
): VariableDeclaration {
  const error = errorFrom(parser, prefix.start);
  return {
    kind: "variables",
    ...marks(parser, { ...prefix, decorators: NONE }),
    keyword: "let",
    ambient: false,
    declarators: patterns.map((each) => ({
      span: each.span,
      pattern: each,
      type: error,
      value: error,
    })),
  };
}

/** Takes `const`, `let`, or one of the refused keywords that stand where they do. */
export function variableKeyword(parser: Parser): "const" | "let" {
  const { text } = parser.token;
  if (text === "var") reportAndSkip(parser, "NO_VAR");
  else if (text === "using") reportAndSkip(parser, "NO_USING");
  else advance(parser);
  return text === "const" || text === "using" ? "const" : "let";
}

/** The rest of a declarator, after its pattern. */
export function declarator(parser: Parser, bound: Pattern): Declarator {
  if (!parser.token.startsLine) accept(parser, "!");
  const annotated = annotation(parser);
  const value = accept(parser, "=") ? parser.grammar.assignment(parser) : undefined;
  return { span: spanFrom(parser, bound.span.start), pattern: bound, type: annotated, value };
}

function variableStatement(parser: Parser, prefix: Prefix, ambient: boolean): VariableDeclaration {
  const keyword = variableKeyword(parser);
  const patterns: Pattern[] = [];
  const first = parser.index;
  const declarators = attempt(parser, () => {
    const found: Declarator[] = [];
    do {
      const bound = pattern(parser);
      patterns.push(bound);
      found.push(declarator(parser, bound));
    } while (accept(parser, ","));
    endStatement(parser);
    return found;
  });
  if (!declarators) {
    skipStatement(parser, prefix.first);
    return unreadable(parser, prefix, patterns.length > 0 ? patterns : likelyNames(parser, first));
  }
  const { decorators, exported } = prefix;
  const span = spanFrom(parser, prefix.start);
  return { kind: "variables", span, decorators, exported, keyword, ambient, declarators };
}

/** The names that a pattern seems to declare, from the token `first` up to its `=`. */
function likelyNames(parser: Parser, first: number): Identifier[] {
  const names = new Map<string, Identifier>();
  for (let index = first; index < parser.index && tokenAt(parser, index).kind !== "="; index++) {
    const token = tokenAt(parser, index);
    if (token.kind !== "name" || tokenAt(parser, index + 1).kind === ":") continue;
    names.set(token.text, { kind: "identifier", span: spanOf(parser, token), name: token.text });
  }
  return [...names.values()];
}

function functionDeclaration(parser: Parser, prefix: Prefix, name: Identifier): Declaration {
  const head = signature(parser);
  const body = functionBody(parser, name, () => {
    const offset = at(parser, "export") ? 1 : 0;
    return peek(parser, offset).kind === "function" && spells(peek(parser, offset + 1), name.name);
  });
  if (body === undefined) return unreadable(parser, prefix, [name]);
  return { kind: "function", ...marks(parser, prefix), name, ...head, body };
}

function typeList(parser: Parser): TypeNode[] {
  const types = [type(parser)];
  while (accept(parser, ",")) types.push(type(parser));
  return types;
}

function classDeclaration(parser: Parser, prefix: Prefix, name: Identifier): Declaration {
  const generics = typeParameters(parser);
  // An error stands for the members that it would have inherited.
  const inherited: ErrorNode[] = [];
  if (at(parser, "extends")) {
    const { start } = parser.token;
    reportAndSkip(parser, "NO_INHERITANCE");
    parser.sawInheritance = true;
    type(parser);
    inherited.push(errorFrom(parser, start));
  }
  const implemented = acceptWord(parser, "implements") ? typeList(parser) : NONE;
  const members = [...inherited, ...classMembers(parser)];
  return {
    kind: "class",
    ...marks(parser, prefix),
    name,
    typeParameters: generics,
    implements: implemented,
    members,
  };
}

function interfaceDeclaration(parser: Parser, prefix: Prefix, name: Identifier): Declaration {
  const generics = typeParameters(parser);
  const extended = accept(parser, "extends") ? typeList(parser) : NONE;
  const members = typeMembers(parser);
  return {
    kind: "interface",
    ...marks(parser, prefix),
    name,
    typeParameters: generics,
    extends: extended,
    members,
  };
}

function typeAlias(parser: Parser, prefix: Prefix, name: Identifier): Declaration {
  const generics = typeParameters(parser);
  expect(parser, "=");
  const aliased = type(parser);
  endStatement(parser);
  return { kind: "alias", ...marks(parser, prefix), name, typeParameters: generics, type: aliased };
}

function enumDeclaration(parser: Parser, prefix: Prefix, name: Identifier): Declaration {
  if (!at(parser, "{")) expect(parser, "{");
  const members = list(parser, "}", () => {
    const member = memberName(parser);
    if (!accept(parser, "=")) return { name: member };
    return { name: member, value: parser.grammar.assignment(parser) };
  });
  return { kind: "enum", ...marks(parser, prefix), name, members };
}
