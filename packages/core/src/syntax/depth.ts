/** Rule 1.5. Every later pass recurses over the tree, so its depth is bounded here, once. */
import { LIMITS } from "../limits.ts";
import { fail, spanFrom, spanOf, type Parser } from "./parser.ts";

const { most } = LIMITS.expressionDepth;

/** Parses one level further into an expression, a type or a pattern. */
export function nested<Result extends object>(
  parser: Parser,
  parse: (parser: Parser) => Result,
): Result {
  const { index, token } = parser;
  if (++parser.expressionDepth > most) {
    fail(parser, "LIMIT_EXCEEDED", spanOf(parser, token), "expressionDepth");
  }
  const result = parse(parser);
  // Chains such as `a + b + c` deepen the tree without recursion. Each level takes a token, so
  // only a long one needs measuring.
  if (--parser.expressionDepth === 0 && parser.index - index > most && isDeeper(result, most)) {
    fail(parser, "LIMIT_EXCEEDED", spanFrom(parser, token.start), "expressionDepth");
  }
  return result;
}

function isDeeper(part: unknown, levels: number): boolean {
  if (typeof part !== "object" || part === null) return false;
  if (Array.isArray(part)) return part.some((element) => isDeeper(element, levels));
  if (levels === 0) return true;
  return Object.entries(part).some(([key, child]) => key !== "span" && isDeeper(child, levels - 1));
}
