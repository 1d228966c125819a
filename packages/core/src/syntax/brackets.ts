/**
 * Pairs brackets before parsing, so that the parser can look past a group in one step. That is how
 * it tells an arrow function from parentheses, and `f<T>(x)` from `a < b`, in linear time, and how
 * it skips what it could not read.
 */
import type { Token, TokenKind } from "./token.ts";

/** Tokens that can stand directly between the `<` and `>` of type arguments. */
function fitsTypeArguments(kind: TokenKind): boolean {
  switch (kind) {
    case "name":
    case "number":
    case "string":
    case ",":
    case ".":
    case "|":
    case "&":
    case "-":
    case "=>":
    case "typeof":
    case "void":
    case "this":
    case "null":
    case "true":
    case "false":
      return true;
    default:
      return false;
  }
}

/** Sets each `partner`. Braces outrank other brackets, so a missing `)` spoils only its own block. */
export function pairBrackets(tokens: readonly Token[]): void {
  const open: number[] = [];
  const innermost = () => (open.length === 0 ? undefined : tokens[open[open.length - 1]!]!.kind);
  const dropAngles = () => {
    while (innermost() === "<") open.pop();
  };
  const close = (opener: TokenKind, index: number) => {
    if (innermost() !== opener) return;
    const partner = open.pop()!;
    tokens[partner]!.partner = index;
    tokens[index]!.partner = partner;
  };

  for (let index = 0; index < tokens.length; index++) {
    const { kind } = tokens[index]!;
    switch (kind) {
      case "name":
        break;
      case "(":
      case "[":
      case "{":
      case "<":
      case "templateHead":
        open.push(index);
        break;
      case ">":
        close("<", index);
        break;
      case ")":
      case "]": {
        const opener = kind === ")" ? "(" : "[";
        dropAngles();
        // In `f(xs[i)`, the bracket is the one that is left open.
        const outer = open.length > 1 ? tokens[open[open.length - 2]!]!.kind : undefined;
        if (innermost() === (kind === ")" ? "[" : "(") && outer === opener) open.pop();
        close(opener, index);
        break;
      }
      case "}":
      case "templateTail":
        while (open.length > 0 && innermost() !== "{" && innermost() !== "templateHead") open.pop();
        close(kind === "}" ? "{" : "templateHead", index);
        break;
      default:
        if (!fitsTypeArguments(kind)) dropAngles();
    }
  }
}
