/** How WGSL and GLSL both write binary operators. What WGSL may leave unbracketed, GLSL reads alike. */
import type * as ir from "../ir/nodes.ts";
import { withoutSplat } from "./literals.ts";

type Level = "product" | "sum" | "shift" | "comparison" | "bits" | "logic";

const LEVELS: Record<ir.BinaryOperator, Level> = {
  "*": "product",
  "/": "product",
  "%": "product",
  product: "product",
  "+": "sum",
  "-": "sum",
  "<<": "shift",
  ">>": "shift",
  "==": "comparison",
  "!=": "comparison",
  "<": "comparison",
  "<=": "comparison",
  ">": "comparison",
  ">=": "comparison",
  "&": "bits",
  "|": "bits",
  "^": "bits",
  "&&": "logic",
  "||": "logic",
};

/** WGSL's precedence is partial: any pair that this leaves out needs parentheses. */
const TIGHTER: Record<Level, readonly Level[]> = {
  product: [],
  sum: ["product"],
  shift: [],
  comparison: ["product", "sum"],
  bits: [],
  logic: ["product", "sum", "comparison"],
};

/** `print` gives an operand's text with no parentheses around it. */
export function printInfix(node: ir.Binary, print: (operand: ir.Expression) => string): string {
  const { operator } = node;
  const right = rightOperand(node);
  const left = right === node.right && broadcasts(operator) ? withoutSplat(node.left) : node.left;
  const leftText = bracket(left, print(left), operator, true);
  return `${leftText} ${printOperator(operator)} ${bracket(right, print(right), operator, false)}`;
}

function bracket(
  node: ir.Expression,
  text: string,
  outer: ir.BinaryOperator,
  isLeft: boolean,
): string {
  if (node.kind !== "binary" || TIGHTER[LEVELS[outer]].includes(LEVELS[node.operator])) return text;
  return isLeft && chains(node.operator, outer) ? text : `(${text})`;
}

function chains(first: ir.BinaryOperator, second: ir.BinaryOperator): boolean {
  const level = LEVELS[first];
  if (level === "bits" || level === "logic") return first === second;
  return (level === "product" || level === "sum") && level === LEVELS[second];
}

export function printOperator(operator: ir.BinaryOperator): string {
  return operator === "product" ? "*" : operator;
}

/** Whether `a = a operator b` can be written `a operator= b`. */
export function hasCompoundForm(operator: ir.BinaryOperator): boolean {
  return LEVELS[operator] !== "comparison" && LEVELS[operator] !== "logic";
}

/** The right operand as it is written: a scalar, where the target would broadcast it. */
export function rightOperand({ operator, right }: ir.Binary): ir.Expression {
  return broadcasts(operator) ? withoutSplat(right) : right;
}

function broadcasts(operator: ir.BinaryOperator): boolean {
  return operator !== "product" && (LEVELS[operator] === "product" || LEVELS[operator] === "sum");
}
