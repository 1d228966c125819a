/** `console.log`, the one place where text may stand (Rule 5.9). */
import type * as ir from "../../ir/nodes.ts";
import type * as syntax from "../../syntax/tree.ts";
import { materialize } from "../expressions/coerce.ts";
import { inOrder } from "../expressions/order.ts";
import type { Body } from "../model/body.ts";
import { nothing, type Operand } from "../model/operand.ts";

type Piece = string | syntax.Expression;

function isText(node: syntax.Expression): boolean {
  if (node.kind === "binary") {
    return node.operator === "+" && (isText(node.left) || isText(node.right));
  }
  return node.kind === "string" || node.kind === "template";
}

function piecesOf(node: Piece): Piece[] {
  if (typeof node === "string" || !isText(node)) return [node];
  if (node.kind === "binary") return [...piecesOf(node.left), ...piecesOf(node.right)];
  return node.kind === "template"
    ? node.parts.flatMap(piecesOf)
    : [(node as syntax.StringLiteral).value];
}

export function checkLog(body: Body, node: syntax.Call): Operand {
  const pieces = node.arguments.flatMap((argument, position): Piece[] => {
    const own = piecesOf(argument.kind === "spread" ? argument.value : argument);
    return position === 0 ? own : [" ", ...own];
  });
  const expressions = pieces.filter((piece) => typeof piece !== "string");
  const operands = inOrder(body, expressions, (expression) => body.check(expression));
  const parts: (string | ir.Expression)[] = [];
  for (const piece of pieces) {
    const part = typeof piece === "string" ? piece : partFor(body, operands.shift()!);
    const last = parts.at(-1);
    if (typeof part === "string" && typeof last === "string") parts[parts.length - 1] = last + part;
    else parts.push(part);
  }
  body.emit({ kind: "log", span: node.span, parts });
  body.noteSharedEffect();
  return nothing(node.span);
}

function partFor(body: Body, operand: Operand): string | ir.Expression {
  if (operand.kind === "plain") return `${operand.value}`;
  const value = materialize(body, operand);
  return value.kind === "typed" ? value.expression : "";
}
