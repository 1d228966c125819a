import {
  builtins,
  exitCondition,
  hasCompoundForm,
  isInteger,
  loopHeader,
  printOperator,
  rightOperand,
  sameExpression,
  type ir,
  type LoopHeader,
} from "@lanewise/core";
import { printBase, printExpression } from "./expressions.ts";
import { declareLocal, type Symbols } from "./symbols.ts";

const INDENT = "  ";

/** Prints a block in braces, of which the closing one stands at `indent`. */
export function printBlock(
  block: ir.Block,
  indent: string,
  symbols: Symbols,
  lastLine?: (indent: string) => string,
): string {
  if (block.length === 0 && !lastLine) return "{}";
  const inner = indent + INDENT;
  return symbols.namer.scope(() => {
    let text = "{\n";
    for (const node of block) text += `${inner}${printStatement(node, inner, symbols)}\n`;
    if (lastLine) text += `${inner}${lastLine(inner)}\n`;
    return `${text}${indent}}`;
  });
}

function printStatement(node: ir.Statement, indent: string, symbols: Symbols): string {
  switch (node.kind) {
    case "declare":
      return `${printDeclaration(node, symbols)};`;
    case "assign":
      return `${printAssignment(node, symbols)};`;
    case "evaluate":
      return `${mustBeUsed(node.value) ? "_ = " : ""}${printExpression(node.value, symbols)};`;
    case "if":
      return printIf(node, indent, symbols);
    case "switch":
      return printSwitch(node, indent, symbols);
    case "loop":
      return printLoop(node, indent, symbols);
    case "block":
      return printGroup(node.body, indent, symbols);
    case "break":
    case "continue":
      return `${node.kind};`;
    case "return":
      return node.value ? `return ${printExpression(node.value, symbols)};` : "return;";
    case "log":
      throw new TypeError("Logs must be lowered or dropped before WGSL is printed.");
  }
}

/** Even zero is written out: in a loop, Dawn lets a `var` with no initialiser keep its last value. */
function printDeclaration({ variable, value }: ir.Declare, symbols: Symbols): string {
  const initial = printExpression(value, symbols);
  return `${variable.space} ${declareLocal(variable, symbols)} = ${initial}`;
}

function printAssignment({ place, value }: ir.Assign, symbols: Symbols): string {
  const isCompound =
    value.kind === "binary" && hasCompoundForm(value.operator) && sameExpression(place, value.left);
  if (!isCompound) return `${printExpression(place, symbols)} = ${printExpression(value, symbols)}`;
  const { operator, right } = value;
  const isOne = right.kind === "constant" && right.value === 1 && isInteger(right.type);
  if (isOne && (operator === "+" || operator === "-")) {
    return printBase(place, symbols) + operator + operator;
  }
  const amount = printExpression(rightOperand(value), symbols);
  return `${printExpression(place, symbols)} ${printOperator(operator)}= ${amount}`;
}

function mustBeUsed(node: ir.Evaluate["value"]): boolean {
  if (node.kind === "call" || node.type.kind === "void") return false;
  return builtins[node.name].effect !== "atomic" || node.name === "atomicLoad";
}

function printIf(node: ir.If, indent: string, symbols: Symbols): string {
  const { condition, whenTrue, whenFalse } = node;
  const text = `if (${printExpression(condition, symbols)}) ${printBlock(whenTrue, indent, symbols)}`;
  const [next] = whenFalse;
  if (!next) return text;
  const isChain = whenFalse.length === 1 && next.kind === "if";
  return `${text} else ${isChain ? printIf(next, indent, symbols) : printBlock(whenFalse, indent, symbols)}`;
}

function printSwitch(node: ir.Switch, indent: string, symbols: Symbols): string {
  const inner = indent + INDENT;
  let text = `switch (${printExpression(node.selector, symbols)}) {\n`;
  for (const { values, body } of node.cases) {
    text += `${inner}case ${values.join(", ")}: ${printBlock(body, inner, symbols)}\n`;
  }
  return `${text}${inner}default: ${printBlock(node.otherwise, inner, symbols)}\n${indent}}`;
}

/** By now a labelled block ends in a switch that is broken from, or is a loop and its counter. */
function printGroup(block: ir.Block, indent: string, symbols: Symbols): string {
  const [first, loop] = block;
  if (first?.kind !== "declare" || loop?.kind !== "loop") {
    return block.map((node) => printStatement(node, indent, symbols)).join(`\n${indent}`);
  }
  return symbols.namer.scope(() =>
    printFor(printDeclaration(first, symbols), loopHeader(loop)!, indent, symbols),
  );
}

function printLoop(node: ir.Loop, indent: string, symbols: Symbols): string {
  const header = loopHeader(node);
  if (header?.update) return printFor("", header, indent, symbols);
  if (header?.condition) {
    const condition = printExpression(header.condition, symbols);
    return `while (${condition}) ${printBlock(header.body, indent, symbols)}`;
  }
  const { body, continuing } = node;
  if (continuing.length === 0) return `loop ${printBlock(body, indent, symbols)}`;
  const lastLine = (inner: string) => `continuing ${printContinuing(continuing, inner, symbols)}`;
  return `loop ${printBlock(body, indent, symbols, lastLine)}`;
}

function printContinuing(block: ir.Block, indent: string, symbols: Symbols): string {
  const exit = exitCondition(block.at(-1));
  if (!exit) return printBlock(block, indent, symbols);
  const lastLine = () => `break if ${printExpression(exit, symbols)};`;
  return printBlock(block.slice(0, -1), indent, symbols, lastLine);
}

function printFor(start: string, header: LoopHeader, indent: string, symbols: Symbols): string {
  const condition = header.condition ? printExpression(header.condition, symbols) : "";
  const update = printAssignment(header.update!, symbols);
  return `for (${start}; ${condition}; ${update}) ${printBlock(header.body, indent, symbols)}`;
}
