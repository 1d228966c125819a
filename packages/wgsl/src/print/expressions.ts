import { builtins, printInfix, withoutSplat, type ir, type StructType } from "@lanewise/core";
import { printConstant } from "./constants.ts";
import { printedStruct, printType, type Symbols } from "./symbols.ts";

export function printExpression(node: ir.Expression, symbols: Symbols): string {
  switch (node.kind) {
    case "constant":
      return printConstant(node.type, node.value, symbols);
    case "variable": {
      const name = symbols.names.get(node.variable)!;
      return node.variable.space === "inout" ? `*${name}` : name;
    }
    case "field":
      return `${printBase(node.base, symbols)}.${memberName(node, symbols)}`;
    case "index":
      return `${printBase(node.base, symbols)}[${printIndex(node.index, symbols)}]`;
    case "swizzle":
      return `${printBase(node.base, symbols)}.${node.components.map((at) => "xyzw"[at]).join("")}`;
    case "length":
      return `arrayLength(&${printExpression(node.base, symbols)})`;
    case "construct":
      return printCall(printType(node.type, symbols), node.operands, symbols);
    case "convert":
      return printCall(printType(node.type, symbols), [node.operand], symbols);
    case "bitcast":
      return printCall(`bitcast<${printType(node.type, symbols)}>`, [node.operand], symbols);
    case "unary":
      return node.operator + printBase(node.operand, symbols);
    case "binary":
      return printInfix(node, (operand) => printExpression(operand, symbols));
    case "conditional":
      return printCall("select", [node.whenFalse, node.whenTrue, node.condition], symbols);
    case "builtin":
      return printBuiltin(node, symbols);
    case "call": {
      const { parameters } = symbols.functions.get(node.callee)!;
      const isPointer = (position: number) => parameters[position]!.space === "inout";
      return printCall(symbols.names.get(node.callee)!, node.operands, symbols, isPointer);
    }
  }
}

function printIndex(index: ir.Expression, symbols: Symbols): string {
  const isSmall = index.kind === "constant" && (index.value as number) < 2 ** 31;
  return isSmall ? String(index.value) : printExpression(index, symbols);
}

function memberName({ base, field }: ir.FieldAccess, symbols: Symbols): string {
  return printedStruct(base.type as StructType, symbols).members[field]!.name;
}

/** Prints what an access, a prefix or a suffix applies to. */
export function printBase(node: ir.Expression, symbols: Symbols): string {
  const text = printExpression(node, symbols);
  const isLoose =
    node.kind === "binary" ||
    node.kind === "unary" ||
    (node.kind === "variable" && node.variable.space === "inout") ||
    (node.kind === "constant" && text.startsWith("-"));
  return isLoose ? `(${text})` : text;
}

function printBuiltin({ name, operands }: ir.BuiltinCall, symbols: Symbols): string {
  if (name === "discard") return name;
  const { effect } = builtins[name];
  const takesPointer = effect === "atomic" || effect === "barrier";
  const takesScalarLast = name === "mix" || name === "select";
  const written = takesScalarLast ? operands.with(2, withoutSplat(operands[2]!)) : operands;
  return printCall(name, written, symbols, (position) => takesPointer && position === 0);
}

function printCall(
  name: string,
  operands: readonly ir.Expression[],
  symbols: Symbols,
  isPointer?: (position: number) => boolean,
): string {
  let text = "";
  for (let position = 0; position < operands.length; position++) {
    const operand = operands[position]!;
    let printed = printExpression(operand, symbols);
    if (isPointer?.(position)) {
      printed = printed.startsWith("*") ? printed.slice(1) : `&${printed}`;
    } else if (position < operands.length - 1 && opensTemplate(operand)) {
      printed = `(${printed})`;
    }
    text += position === 0 ? printed : `, ${printed}`;
  }
  return `${name}(${text})`;
}

/** WGSL reads `f(a < b, c > d)` as if `a<b, c>` were a type. */
function opensTemplate(node: ir.Expression): boolean {
  if (node.kind !== "binary") return false;
  const { operator } = node;
  return (
    operator === "<" || ((operator === "&&" || operator === "||") && opensTemplate(node.right))
  );
}
