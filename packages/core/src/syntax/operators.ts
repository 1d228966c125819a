/** The operators that stand between two operands, and how tightly each binds. */
import type { Parser, Unsupported } from "./parser.ts";
import type { BinaryOperator, CompoundOperator } from "./tree.ts";

export type Infix =
  | { kind: "binary"; precedence: number; tokens: number; operator: BinaryOperator }
  | { kind: "assignment"; precedence: 0; tokens: number; operator: CompoundOperator | undefined }
  | { kind: "assertion"; precedence: number; tokens: 1 }
  | { kind: "refused"; precedence: number; tokens: 1; refusal: Unsupported };

/** Loosest first. */
const LEVELS: readonly (readonly BinaryOperator[])[] = [
  ["||"],
  ["&&"],
  ["|"],
  ["^"],
  ["&"],
  ["==", "!="],
  ["<", "<=", ">", ">="],
  ["<<", ">>", ">>>"],
  ["+", "-"],
  ["*", "/", "%"],
  ["**"],
];

const RELATIONAL = LEVELS.findIndex((level) => level.includes("<")) + 1;

function isCompound(operator: BinaryOperator): operator is CompoundOperator {
  return !["==", "!=", "<", "<=", ">", ">="].includes(operator);
}

function infixTable(): ReadonlyMap<string, Infix> {
  const table = new Map<string, Infix>([
    ["=", { kind: "assignment", precedence: 0, tokens: 1, operator: undefined }],
    ["as", { kind: "assertion", precedence: RELATIONAL, tokens: 1 }],
    ["satisfies", { kind: "assertion", precedence: RELATIONAL, tokens: 1 }],
    ["??", { kind: "refused", precedence: 1, tokens: 1, refusal: "NO_NULLISH" }],
    ["??=", { kind: "refused", precedence: 1, tokens: 1, refusal: "NO_NULLISH" }],
    ["in", { kind: "refused", precedence: 1, tokens: 1, refusal: "NO_IN" }],
    ["instanceof", { kind: "refused", precedence: 1, tokens: 1, refusal: "NO_INSTANCEOF" }],
  ]);
  // The lexer splits whatever starts with `>` into single characters.
  const tokensIn = (spelling: string) => (spelling[0] === ">" ? spelling.length : 1);
  for (const [index, level] of LEVELS.entries()) {
    for (const operator of level) {
      const tokens = tokensIn(operator);
      const binary: Infix = { kind: "binary", precedence: index + 1, tokens, operator };
      const longer = `${operator}=`;
      table.set(operator, binary);
      if (operator === "==" || operator === "!=") table.set(longer, binary);
      if (!isCompound(operator)) continue;
      table.set(longer, { kind: "assignment", precedence: 0, tokens: tokensIn(longer), operator });
    }
  }
  return table;
}

const INFIX = infixTable();

/** The operator at hand, if there is one. */
export function infixAt({ token, file }: Parser): Infix | undefined {
  switch (token.kind) {
    case ";":
    case ",":
    case ")":
    case "]":
      return undefined;
    case "name":
      return token.startsLine ? undefined : INFIX.get(token.text);
    case ">": {
      const ahead = file.text.slice(token.start, token.start + 5);
      return INFIX.get(/^>{1,3}(?:=(?![=>]))?/.exec(ahead)?.[0] ?? ">");
    }
    default:
      return INFIX.get(token.kind);
  }
}
