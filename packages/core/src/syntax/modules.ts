/** The top level of a file: imports, lists of exports, and statements. */
import { orError } from "./braces.ts";
import { emptyPrefix, unreadable } from "./declarations.ts";
import {
  accept,
  acceptWord,
  advance,
  at,
  atStatementEnd,
  endStatement,
  expected,
  identifier,
  list,
  moveTo,
  peek,
  refuse,
  report,
  spanFrom,
  spanOf,
  takeName,
  type Parser,
} from "./parser.ts";
import { attempt, skipStatement } from "./recovery.ts";
import { statement } from "./statements.ts";
import { isWord, spells } from "./token.ts";
import type { Alias, ExportList, Identifier, Import, Item, StringLiteral } from "./tree.ts";
import { stringLiteral } from "./types.ts";

export function items(parser: Parser): Item[] {
  skipDirectives(parser);
  const found: Item[] = [];
  while (!at(parser, "end")) {
    if (at(parser, "}")) strayBrace(parser, found);
    else if (!accept(parser, ";")) found.push(orError(parser, item));
  }
  return found;
}

function skipDirectives(parser: Parser): void {
  while (at(parser, "string")) {
    advance(parser);
    if (!accept(parser, ";") && !atStatementEnd(parser)) return moveTo(parser, parser.index - 1);
  }
}

/**
 * A `{` is missing, or a `}` too many, in the declaration above. What fell out of it is indented,
 * and is dropped along with the body that it was cut from.
 */
function strayBrace(parser: Parser, found: Item[]): void {
  const span = spanOf(parser, advance(parser));
  const isIndented = (start: number) => /[ \t]/.test(parser.file.text.charAt(start - 1));
  while (found.length > 0 && isIndented(found.at(-1)!.span.start)) found.pop();
  const cut = found.at(-1);
  if (cut?.kind === "function") {
    found[found.length - 1] = { ...cut, body: { kind: "error", span: cut.body.span } };
  }
  // An earlier mistake in the same declaration is the likely cause.
  const lastMistake = parser.problems.at(-1)?.span.start ?? -1;
  if (lastMistake < (cut?.span.start ?? 0)) report(parser, "UNOPENED_BRACKET", span, "}", "{");
}

function item(parser: Parser): Item {
  const next = peek(parser);
  if (at(parser, "import") && next.kind !== "(" && next.kind !== ".") return importOrNames(parser);
  if (at(parser, "export")) {
    const { kind } = spells(next, "type") ? peek(parser, 2) : next;
    if (kind === "{" || kind === "*") return exportList(parser);
  }
  return statement(parser);
}

/** An import that can't be read still declares the names that it seems to bring in. */
function importOrNames(parser: Parser): Item {
  const prefix = emptyPrefix(parser);
  const parsed = attempt(parser, importDeclaration);
  if (parsed) return parsed;
  skipStatement(parser, prefix.first);
  const tokens = parser.tokens.slice(prefix.first, parser.index + 1);
  const names = tokens.slice(0, -1).flatMap((token, index): Identifier[] => {
    const next = tokens[index + 1]!;
    const endsBinding = [",", "}", "="].includes(next.kind) || spells(next, "from");
    if (token.kind !== "name" || !endsBinding) return [];
    return [{ kind: "identifier", span: spanOf(parser, token), name: token.text }];
  });
  return unreadable(parser, prefix, names);
}

function importDeclaration(parser: Parser): Import {
  const { start } = advance(parser);
  if (at(parser, "string")) refuse(parser, "NO_BARE_IMPORT");
  if (peek(parser).kind === "{" || peek(parser).kind === "*") acceptWord(parser, "type");
  if (at(parser, "name")) {
    refuse(parser, peek(parser).kind === "=" ? "NO_DYNAMIC_IMPORT" : "NO_DEFAULT_IMPORT");
  }

  let names: Alias[] = [];
  let namespace: Identifier | undefined;
  if (accept(parser, "*")) {
    if (!acceptWord(parser, "as")) expected(parser, "`as`");
    namespace = identifier(parser);
  } else if (at(parser, "{")) {
    names = list(parser, "}", () => alias(parser, "NO_DEFAULT_IMPORT"));
  } else {
    expected(parser, "`{` or `*`");
  }
  const from = source(parser);
  endStatement(parser);
  return { kind: "import", span: spanFrom(parser, start), names, namespace, from };
}

function exportList(parser: Parser): ExportList {
  const { start } = advance(parser);
  acceptWord(parser, "type");
  const all = accept(parser, "*");
  if (all && spells(parser.token, "as")) refuse(parser, "NO_NAMESPACE_EXPORT");
  const names = all ? undefined : list(parser, "}", () => alias(parser, "NO_DEFAULT_EXPORT"));
  const from = all || spells(parser.token, "from") ? source(parser) : undefined;
  endStatement(parser);
  return { kind: "export", span: spanFrom(parser, start), names, from };
}

function source(parser: Parser): StringLiteral {
  if (!acceptWord(parser, "from")) expected(parser, "`from`");
  const from = stringLiteral(parser);
  const hasAttributes = at(parser, "with") || spells(parser.token, "assert");
  if (hasAttributes && !parser.token.startsLine) refuse(parser, "NO_IMPORT_ATTRIBUTES");
  return from;
}

function alias(parser: Parser, ifDefault: "NO_DEFAULT_IMPORT" | "NO_DEFAULT_EXPORT"): Alias {
  const word = () => {
    if (at(parser, "default")) refuse(parser, ifDefault);
    return isWord(parser.token) ? takeName(parser) : expected(parser, "a name");
  };
  // `type a` and `type a as b` have the modifier, and `type` and `type as b` don't.
  if (isWord(peek(parser)) && (!isWord(peek(parser, 2)) || isWord(peek(parser, 3)))) {
    acceptWord(parser, "type");
  }
  const name = word();
  return { name, alias: acceptWord(parser, "as") ? word() : name };
}
