/** Arrow functions and function expressions. */
import {
  accept,
  advance,
  at,
  expect,
  expected,
  moveTo,
  peek,
  refuse,
  spanFrom,
  takeName,
  type Parser,
} from "./parser.ts";
import { guess } from "./recovery.ts";
import { NONE, signature, type Signature } from "./signatures.ts";
import { UNPAIRED } from "./token.ts";
import type { Arrow } from "./tree.ts";
import { precedesArrow, startsParameters, type } from "./types.ts";

export function atArrow(parser: Parser): boolean {
  switch (parser.token.kind) {
    case "name":
      return peek(parser).kind === "=>" || (parser.token.text === "async" && followsAsync(parser));
    case "(":
      return precedesArrow(parser) || precedesResultAndArrow(parser);
    case "<":
      if (peek(parser, 2).kind !== ">") {
        return (
          peek(parser).kind === "const" || [",", "extends", "="].includes(peek(parser, 2).kind)
        );
      }
      return peek(parser, 3).kind === "(" && lookingAt(parser, parser.index + 3, atArrow);
    default:
      return false;
  }
}

function lookingAt(parser: Parser, index: number, test: (parser: Parser) => boolean): boolean {
  const here = parser.index;
  moveTo(parser, index);
  const holds = guess(parser, test) === true;
  moveTo(parser, here);
  return holds;
}

function followsAsync(parser: Parser): boolean {
  const next = peek(parser);
  if (next.startsLine) return false;
  if (next.kind === "name") return peek(parser, 2).kind === "=>";
  return lookingAt(parser, parser.index + 1, atArrow);
}

/** Tells `(x): f32 => x` from the middle of `c ? (x) : y`. */
function precedesResultAndArrow(parser: Parser): boolean {
  const { partner } = parser.token;
  if (partner === UNPAIRED || parser.tokens[partner + 1]?.kind !== ":") return false;
  if (!startsParameters(parser)) return false;
  // No expression starts with `(name:` or is `()`.
  if (partner === parser.index + 1 || peek(parser, 2).kind === ":") return true;
  return lookingAt(parser, partner + 2, () => type(parser) && at(parser, "=>"));
}

export function arrow(parser: Parser): Arrow {
  const { start } = parser.token;
  if (at(parser, "name") && peek(parser).kind !== "=>") refuse(parser, "NO_ASYNC");
  const head = at(parser, "name") ? loneParameter(parser) : signature(parser);
  if (parser.token.startsLine) expected(parser, "`=>` on the same line as the parameters");
  expect(parser, "=>");
  const body = at(parser, "{") ? parser.grammar.block(parser) : parser.grammar.assignment(parser);
  return { kind: "arrow", span: spanFrom(parser, start), ...head, body };
}

function loneParameter(parser: Parser): Signature {
  const pattern = takeName(parser);
  const { span } = pattern;
  const parameters = [
    { span, decorators: NONE, modifiers: NONE, pattern, type: undefined, value: undefined },
  ];
  return { typeParameters: NONE, parameters, result: undefined };
}

/** Its own name would only serve recursion, and is dropped. */
export function functionExpression(parser: Parser): Arrow {
  const { start } = advance(parser);
  if (at(parser, "*")) refuse(parser, "NO_GENERATOR");
  accept(parser, "name");
  const head = signature(parser);
  const body = parser.grammar.block(parser);
  return { kind: "arrow", span: spanFrom(parser, start), ...head, body };
}
