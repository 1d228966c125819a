import {
  completes,
  hasCompoundForm,
  isInteger,
  loopHeader,
  printOperator,
  rightOperand,
  sameExpression,
  type ir,
  type ScalarType,
} from "@lanewise/core";
import { isLargeZero } from "../passes/zeros.ts";
import { printLiteral } from "./constants.ts";
import { printExpression } from "./expressions.ts";
import { declareLocal, type Symbols } from "./symbols.ts";

export const INDENT = "  ";

interface ExtraLines {
  readonly first?: string | undefined;
  readonly last?: string | undefined;
}

/** Prints a block in braces, of which the closing one stands at `indent`. */
export function printBlock(
  block: ir.Block,
  indent: string,
  symbols: Symbols,
  { first, last }: ExtraLines = {},
): string {
  const inner = indent + INDENT;
  return symbols.namer.scope(() => {
    let text = first ? `${inner}${first}\n` : "";
    for (const node of block) text += `${inner}${printStatement(node, inner, symbols)}\n`;
    if (last) text += `${inner}${last}\n`;
    return text ? `{\n${text}${indent}}` : "{}";
  });
}

function printStatement(node: ir.Statement, indent: string, symbols: Symbols): string {
  switch (node.kind) {
    case "declare":
      return `${printDeclaration(node, symbols)};`;
    case "assign":
      return `${printAssignment(node, symbols)};`;
    case "evaluate":
      return `${printExpression(node.value, symbols)};`;
    case "if":
      return printIf(node, indent, symbols);
    case "switch":
      return printSwitch(node, indent, symbols);
    case "loop":
      return printLoop("", node, indent, symbols);
    case "block":
      return printGroup(node.body, indent, symbols);
    case "break":
    case "continue":
      return `${node.kind};`;
    case "return":
      return node.value ? `return ${printExpression(node.value, symbols)};` : "return;";
    case "log":
      throw new TypeError("A kernel that logs is outside the gather-only tier.");
  }
}

function printDeclaration({ variable, value }: ir.Declare, symbols: Symbols): string {
  const initialiser = isLargeZero(value) ? "" : ` = ${printExpression(value, symbols)}`;
  return declareLocal(variable, symbols) + initialiser;
}

function printAssignment({ place, value }: ir.Assign, symbols: Symbols): string {
  const target = printExpression(place, symbols);
  const isCompound =
    value.kind === "binary" && hasCompoundForm(value.operator) && sameExpression(place, value.left);
  if (!isCompound) return `${target} = ${printExpression(value, symbols)}`;
  const { operator, right } = value;
  const isOne = right.kind === "constant" && right.value === 1 && isInteger(right.type);
  if (isOne && (operator === "+" || operator === "-")) return target + operator + operator;
  return `${target} ${printOperator(operator)}= ${printExpression(rightOperand(value), symbols)}`;
}

function printIf(
  { condition, whenTrue, whenFalse }: ir.If,
  indent: string,
  symbols: Symbols,
): string {
  const text = `if (${printExpression(condition, symbols)}) ${printBlock(whenTrue, indent, symbols)}`;
  const [next] = whenFalse;
  if (!next) return text;
  const isChain = whenFalse.length === 1 && next.kind === "if";
  return `${text} else ${isChain ? printIf(next, indent, symbols) : printBlock(whenFalse, indent, symbols)}`;
}

function printSwitch(
  { selector, cases, otherwise }: ir.Switch,
  indent: string,
  symbols: Symbols,
): string {
  const inner = indent + INDENT;
  const { scalar } = selector.type as ScalarType;
  const printCase = (labels: string, body: ir.Block) => {
    const last = completes(body) ? "break;" : undefined;
    return `${inner}${labels} ${printBlock(body, inner, symbols, { last })}\n`;
  };
  let text = `switch (${printExpression(selector, symbols)}) {\n`;
  for (const { values, body } of cases) {
    text += printCase(
      values.map((value) => `case ${printLiteral(scalar, value)}:`).join(" "),
      body,
    );
  }
  return `${text}${printCase("default:", otherwise)}${indent}}`;
}

/** By now a labelled block ends in a switch that is broken from, or is a loop and its counter. */
function printGroup(block: ir.Block, indent: string, symbols: Symbols): string {
  const [first, loop] = block;
  if (first?.kind !== "declare" || loop?.kind !== "loop") {
    return block.map((node) => printStatement(node, indent, symbols)).join(`\n${indent}`);
  }
  return symbols.namer.scope(() =>
    printLoop(printDeclaration(first, symbols), loop, indent, symbols),
  );
}

function printLoop(start: string, loop: ir.Loop, indent: string, symbols: Symbols): string {
  const { condition, update, body } = loopHeader(loop) ?? { body: loop.body };
  const test = condition && printExpression(condition, symbols);
  const head = update
    ? `for (${start}; ${test ?? ""}; ${printAssignment(update, symbols)})`
    : `while (${test ?? true})`;
  return `${head} ${printBlock(body, indent, symbols)}`;
}
