import { problem, type Problem } from "../diagnostics/problem.ts";
import { LIMITS } from "../limits.ts";
import type { SourceFile } from "../source.ts";
import { pairBrackets } from "./brackets.ts";
import { assignment } from "./expressions.ts";
import { tokenize } from "./lexer.ts";
import { items } from "./modules.ts";
import type { Grammar, Parser } from "./parser.ts";
import { block } from "./statements.ts";
import type { Module } from "./tree.ts";
import { type } from "./types.ts";

const grammar: Grammar = { assignment, type, block };

/** Reads a file. It always gives a tree, with an `error` node wherever it reports a problem. */
export function parse(file: SourceFile): { module: Module; problems: Problem[] } {
  if (file.text.length > LIMITS.sourceLength.most) {
    const span = { file, start: 0, end: 0 };
    const problems = [problem("LIMIT_EXCEEDED", span, "sourceLength")];
    return { module: { file, items: [{ kind: "error", span }] }, problems };
  }

  const tokens = tokenize(file);
  pairBrackets(tokens);
  const parser: Parser = {
    file,
    tokens,
    problems: [],
    grammar,
    index: 0,
    token: tokens[0]!,
    guessing: false,
    failedAt: -1,
    sawInheritance: false,
    expressionDepth: 0,
    statementDepth: 0,
    elseIfChain: 0,
  };
  return { module: { file, items: items(parser) }, problems: parser.problems };
}
