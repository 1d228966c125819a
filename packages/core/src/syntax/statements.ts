import { LIMITS } from "../limits.ts";
import { braced, endsBraces, orError } from "./braces.ts";
import {
  atDeclaration,
  atVariables,
  declaration,
  declarator,
  emptyPrefix,
  unreadable,
  variableKeyword,
  type Prefix,
} from "./declarations.ts";
import {
  accept,
  acceptWord,
  advance,
  at,
  atStatementEnd,
  close,
  endStatement,
  errorFrom,
  expect,
  expected,
  fail,
  identifier,
  moveTo,
  peek,
  refuse,
  report,
  spanFrom,
  spanOf,
  takeName,
  type Parser,
} from "./parser.ts";
import { pattern } from "./patterns.ts";
import { expression } from "./primaries.ts";
import { attempt, skipStatement, startsDeclaration } from "./recovery.ts";
import { decorators, NONE } from "./signatures.ts";
import { spells, UNPAIRED } from "./token.ts";
import type {
  BlockStatement,
  Decorator,
  Expression,
  ForStatement,
  Statement,
  SwitchClause,
} from "./tree.ts";

export function block(parser: Parser): BlockStatement {
  const { start, partner } = parser.token;
  const statements = braced(parser, statementOrError);
  // With a brace missing, how the block ends is unknown.
  if (partner === UNPAIRED) statements.push(errorFrom(parser, start));
  return { kind: "block", span: spanFrom(parser, start), statements };
}

function statementOrError(parser: Parser): Statement {
  return orError(parser, statement);
}

export function statement(parser: Parser): Statement {
  if (++parser.statementDepth > LIMITS.statementDepth.most + 1) {
    fail(parser, "LIMIT_EXCEEDED", spanOf(parser, parser.token), "statementDepth");
  }
  const parsed = anyStatement(parser);
  parser.statementDepth--;
  return parsed;
}

function anyStatement(parser: Parser): Statement {
  const { token } = parser;
  const { kind, start } = token;
  switch (kind) {
    case "{":
      return block(parser);
    case ";":
      return { kind: "block", span: spanOf(parser, advance(parser)), statements: NONE };
    case "if":
      return ifStatement(parser);
    case "for":
      return forStatement(parser);
    case "while":
    case "do":
      return whileStatement(parser);
    case "switch":
      return switchStatement(parser);
    case "break":
    case "continue": {
      advance(parser);
      const label = atStatementEnd(parser) ? undefined : identifier(parser);
      endStatement(parser);
      return { kind, span: spanFrom(parser, start), label };
    }
    case "return": {
      advance(parser);
      const value = atStatementEnd(parser) ? undefined : expression(parser);
      endStatement(parser);
      return { kind, span: spanFrom(parser, start), value };
    }
    case "@":
    case "export":
      return prefixedDeclaration(parser);
    case "import":
      if (peek(parser).kind === "(" || peek(parser).kind === ".") break;
      return fail(parser, "TOP_LEVEL_ONLY", spanOf(parser, token), kind);
    case "try":
      return refuse(parser, "NO_TRY");
    case "with":
      return refuse(parser, "NO_WITH");
    case "debugger":
      return refuse(parser, "NO_DEBUGGER");
    case "else":
    case "case":
    case "default":
    case "}":
      return expected(parser, "a statement");
  }

  if (kind === "name" && peek(parser).kind === ":") {
    const label = takeName(parser);
    advance(parser);
    const labelled = body(parser);
    return { kind: "labelled", span: spanFrom(parser, start), label, body: labelled };
  }
  if (atDeclaration(parser)) return declaration(parser, emptyPrefix(parser));
  const value = expression(parser);
  endStatement(parser);
  return { kind: "expression", span: spanFrom(parser, start), expression: value };
}

function prefixedDeclaration(parser: Parser): Statement {
  const opening = emptyPrefix(parser);
  const { start } = opening;
  const before = attempt(parser, leadingDecorators);
  if (!before) return undecorated(parser, opening);
  const { index: first, token } = parser;
  const isExported = accept(parser, "export");
  const exported = isExported && parser.statementDepth === 1;
  if (isExported && !exported) report(parser, "TOP_LEVEL_ONLY", spanOf(parser, token), "export");
  const isDefault = isExported && (at(parser, "default") || at(parser, "="));
  if (isDefault) {
    if (peek(parser).kind !== "function" && peek(parser).kind !== "class") {
      refuse(parser, "NO_DEFAULT_EXPORT");
    }
    if (peek(parser, 2).kind !== "name") refuse(parser, "NO_DEFAULT_EXPORT");
    report(parser, "NO_DEFAULT_EXPORT", spanOf(parser, advance(parser)));
  }
  const marks = [...before, ...decorators(parser)];
  if (!atDeclaration(parser)) expected(parser, "a declaration");
  return declaration(parser, { first, start, decorators: marks, exported });
}

function leadingDecorators(parser: Parser): readonly Decorator[] {
  const found = decorators(parser);
  if (!at(parser, "export") && !atDeclaration(parser)) expected(parser, "a declaration");
  return found;
}

/** Without its decorators a function would be checked as what it is not, so it is left unread. */
function undecorated(parser: Parser, prefix: Prefix): Statement {
  skipStatement(parser, prefix.first);
  while (at(parser, "@")) skipStatement(parser, parser.index);
  if (!startsDeclaration(parser.token)) return errorFrom(parser, prefix.start);
  const next = anyStatement(parser);
  if (next.kind !== "function") return next;
  return unreadable(parser, { ...prefix, exported: next.exported }, [next.name]);
}

/** The body of a statement. Its braces are not a level of their own. */
function body(parser: Parser): Statement {
  if (at(parser, "{")) return block(parser);
  if (atVariables(parser) || at(parser, "function") || at(parser, "class")) {
    fail(parser, "DECLARATION_NEEDS_BLOCK", spanOf(parser, parser.token));
  }
  return statement(parser);
}

/** A mistake in a condition leaves the body readable. */
function condition(parser: Parser): Expression {
  const opener = expect(parser, "(");
  const read = () => {
    const value = expression(parser);
    close(parser, opener, ")");
    return value;
  };
  const value = opener.partner === UNPAIRED ? read() : attempt(parser, read);
  if (value) return value;
  moveTo(parser, opener.partner + 1);
  return errorFrom(parser, opener.start);
}

function ifStatement(parser: Parser): Statement {
  const { start } = advance(parser);
  const test = condition(parser);
  const whenTrue = body(parser);
  let whenFalse: Statement | undefined;
  if (accept(parser, "else")) whenFalse = at(parser, "if") ? elseIf(parser) : body(parser);
  return { kind: "if", span: spanFrom(parser, start), condition: test, whenTrue, whenFalse };
}

function elseIf(parser: Parser): Statement {
  if (++parser.elseIfChain > LIMITS.elseIfChain.most) {
    fail(parser, "LIMIT_EXCEEDED", spanOf(parser, parser.token), "elseIfChain");
  }
  const parsed = ifStatement(parser);
  parser.elseIfChain--;
  return parsed;
}

function whileStatement(parser: Parser): Statement {
  const { kind, start } = advance(parser);
  if (kind === "while") {
    const test = condition(parser);
    const repeated = body(parser);
    return { kind, span: spanFrom(parser, start), condition: test, body: repeated };
  }
  const repeated = body(parser);
  expect(parser, "while");
  const test = condition(parser);
  accept(parser, ";");
  return { kind: "doWhile", span: spanFrom(parser, start), condition: test, body: repeated };
}

function forStatement(parser: Parser): Statement {
  const { start } = advance(parser);
  if (spells(parser.token, "await")) refuse(parser, "NO_ASYNC");
  const opener = expect(parser, "(");
  const first = parser.token;
  if (first.kind === "name" && peek(parser).kind === "in") refuse(parser, "NO_FOR_IN");

  let initializer: ForStatement["initializer"];
  if (atVariables(parser)) {
    const keyword = variableKeyword(parser);
    const bound = pattern(parser);
    if (acceptWord(parser, "of")) {
      const iterable = parser.grammar.assignment(parser);
      close(parser, opener, ")");
      const repeated = body(parser);
      const span = spanFrom(parser, start);
      return { kind: "forOf", span, keyword, pattern: bound, iterable, body: repeated };
    }
    const declarators = [declarator(parser, bound)];
    while (accept(parser, ",")) declarators.push(declarator(parser, pattern(parser)));
    const span = spanFrom(parser, first.start);
    const plain = { decorators: NONE, exported: false };
    initializer = { kind: "variables", span, ...plain, keyword, ambient: false, declarators };
  } else if (!at(parser, ";")) {
    const value = expression(parser);
    initializer = { kind: "expression", span: spanFrom(parser, first.start), expression: value };
  }
  if (at(parser, "in")) refuse(parser, "NO_FOR_IN");
  if (spells(parser.token, "of")) fail(parser, "NO_FOR_OF_TARGET", spanFrom(parser, first.start));

  expect(parser, ";");
  const test = at(parser, ";") ? undefined : expression(parser);
  expect(parser, ";");
  const update = at(parser, ")") ? undefined : expression(parser);
  close(parser, opener, ")");
  const repeated = body(parser);
  const span = spanFrom(parser, start);
  return { kind: "for", span, initializer, condition: test, update, body: repeated };
}

function switchStatement(parser: Parser): Statement {
  const { start } = advance(parser);
  const selector = condition(parser);
  const opener = parser.token;
  const clauses = braced(parser, (): SwitchClause => {
    const first = parser.token;
    if (!accept(parser, "default") && !accept(parser, "case")) {
      expected(parser, "`case` or `default`");
    }
    const test = first.kind === "case" ? expression(parser) : undefined;
    expect(parser, ":");
    const statements: Statement[] = [];
    while (!at(parser, "case") && !at(parser, "default") && !endsBraces(parser, opener)) {
      statements.push(statementOrError(parser));
    }
    return { span: spanFrom(parser, first.start), test, statements };
  });
  return { kind: "switch", span: spanFrom(parser, start), selector, clauses };
}
