/** Operators, by precedence climbing. */
import { arrow, atArrow } from "./arrows.ts";
import { nested } from "./depth.ts";
import { infixAt } from "./operators.ts";
import {
  accept,
  advance,
  at,
  close,
  expect,
  expected,
  fail,
  list,
  moveTo,
  refuse,
  spanFrom,
  spanOf,
  takeName,
  tokenAt,
  type Parser,
} from "./parser.ts";
import { expression, primary } from "./primaries.ts";
import { guess } from "./recovery.ts";
import { argument, NONE } from "./signatures.ts";
import { isWord, UNPAIRED } from "./token.ts";
import type { Call, Expression, TypeNode } from "./tree.ts";
import { type, typeArguments } from "./types.ts";

/** An expression without a comma operator. */
export function assignment(parser: Parser): Expression {
  return nested(parser, assignmentOrLess);
}

function assignmentOrLess(parser: Parser): Expression {
  if (atArrow(parser)) return arrow(parser);
  const { start } = parser.token;
  const left = binary(parser, 1);

  if (accept(parser, "?")) {
    const whenTrue = assignment(parser);
    expect(parser, ":");
    const whenFalse = assignment(parser);
    const span = spanFrom(parser, start);
    return { kind: "conditional", span, condition: left, whenTrue, whenFalse };
  }

  const infix = infixAt(parser);
  if (infix?.kind !== "assignment") return left;
  moveTo(parser, parser.index + infix.tokens);
  const value = assignment(parser);
  const span = spanFrom(parser, start);
  return { kind: "assignment", span, operator: infix.operator, target: left, value };
}

/** Operands joined by operators that bind at least as tightly as `loosest`. */
function binary(parser: Parser, loosest: number): Expression {
  const { start } = parser.token;
  let left = unary(parser);
  for (;;) {
    const infix = infixAt(parser);
    if (!infix || infix.kind === "assignment" || infix.precedence < loosest) return left;
    if (infix.kind === "refused") refuse(parser, infix.refusal);
    moveTo(parser, parser.index + infix.tokens);

    if (infix.kind === "binary") {
      const { operator, precedence } = infix;
      const right =
        operator === "**"
          ? nested(parser, () => binary(parser, precedence))
          : binary(parser, precedence + 1);
      left = { kind: "binary", span: spanFrom(parser, start), operator, left, right };
    } else if (!accept(parser, "const")) {
      const asserted = type(parser);
      left = { kind: "assertion", span: spanFrom(parser, start), value: left, type: asserted };
    }
  }
}

function unary(parser: Parser): Expression {
  const { token } = parser;
  const { kind, start } = token;
  switch (kind) {
    case "-":
    case "+":
    case "!":
    case "~": {
      advance(parser);
      const operand = nested(parser, unary);
      if (at(parser, "**")) fail(parser, "AMBIGUOUS_POWER", spanOf(parser, token), kind);
      return { kind: "unary", span: spanFrom(parser, start), operator: kind, operand };
    }
    case "++":
    case "--": {
      advance(parser);
      const target = nested(parser, unary);
      return {
        kind: "update",
        span: spanFrom(parser, start),
        operator: kind,
        prefix: true,
        target,
      };
    }
    default: {
      const target = postfix(parser, true);
      const { kind: operator, startsLine } = parser.token;
      if ((operator !== "++" && operator !== "--") || startsLine) return target;
      advance(parser);
      return { kind: "update", span: spanFrom(parser, start), operator, prefix: false, target };
    }
  }
}

/** The callee of `new` takes no calls: the first arguments belong to the `new`. */
function postfix(parser: Parser, takesCalls: boolean): Expression {
  const { start } = parser.token;
  let base = at(parser, "new") ? nested(parser, construction) : primary(parser);
  for (;;) {
    const { token } = parser;
    switch (token.kind) {
      case ".": {
        advance(parser);
        if (!isWord(parser.token) && !at(parser, "privateName")) {
          expected(parser, "a member's name");
        }
        const name = takeName(parser);
        base = { kind: "member", span: spanFrom(parser, start), base, name };
        break;
      }
      case "[": {
        advance(parser);
        const index = expression(parser);
        close(parser, token, "]");
        base = { kind: "index", span: spanFrom(parser, start), base, index };
        break;
      }
      case "(":
      case "<": {
        if (!takesCalls) return base;
        const given = token.kind === "(" ? NONE : callTypeArguments(parser);
        if (!given) return base;
        const passed = list(parser, ")", argument);
        const span = spanFrom(parser, start);
        base = { kind: "call", span, callee: base, typeArguments: given, arguments: passed };
        break;
      }
      case "!":
        if (token.startsLine) return base;
        advance(parser);
        break;
      case "?.":
        return refuse(parser, "NO_OPTIONAL_CHAIN");
      case "template":
      case "templateHead":
        return refuse(parser, "NO_TAGGED_TEMPLATE");
      default:
        return base;
    }
  }
}

/** As in TypeScript, `<` opens type arguments if they read as such and no operand follows. */
function callTypeArguments(parser: Parser): readonly TypeNode[] | undefined {
  const { start, partner } = parser.token;
  if (partner === UNPAIRED) return undefined;
  const next = tokenAt(parser, partner + 1);
  const endsLine = next.startsLine && !["+", "-", "<", ">"].includes(next.kind);
  if (!endsLine && !["(", ";", ")", ",", "end"].includes(next.kind)) return undefined;
  const given = guess(parser, typeArguments);
  if (given && !at(parser, "(")) fail(parser, "NO_INSTANTIATION", spanFrom(parser, start));
  return given;
}

function construction(parser: Parser): Call {
  const { start } = advance(parser);
  if (at(parser, ".")) refuse(parser, "NO_NEW_TARGET");
  const callee = postfix(parser, false);
  const given = at(parser, "<") ? typeArguments(parser) : NONE;
  const passed = at(parser, "(") ? list(parser, ")", argument) : NONE;
  const span = spanFrom(parser, start);
  return { kind: "new", span, callee, typeArguments: given, arguments: passed };
}
