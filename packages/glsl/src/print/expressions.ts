import {
  isTextureFunction,
  printInfix,
  withoutSplat,
  type ir,
  type ScalarType,
  type StructType,
  type VectorType,
} from "@lanewise/core";
import { printConstant, printConstructor } from "./constants.ts";
import { printedStruct, printType, WRAPPED_MEMBER, type Symbols } from "./symbols.ts";
import { printTextureCall } from "./texture-calls.ts";
import { SPELLINGS } from "./words.ts";

/** On vectors the operators give one `bool`, where they are allowed at all. */
const COMPARISONS: Partial<Record<ir.BinaryOperator, string>> = {
  "==": "equal",
  "!=": "notEqual",
  "<": "lessThan",
  "<=": "lessThanEqual",
  ">": "greaterThan",
  ">=": "greaterThanEqual",
};

export function printExpression(node: ir.Expression, symbols: Symbols): string {
  switch (node.kind) {
    case "constant":
      return printConstant(node.type, node.value, symbols);
    case "variable":
      return symbols.names.get(node.variable)!;
    case "field": {
      const { members } = printedStruct(node.base.type as StructType, symbols);
      return `${printBase(node.base, symbols)}.${members[node.field]!.name}`;
    }
    case "index":
      return printIndex(node, symbols);
    case "swizzle":
      return `${printBase(node.base, symbols)}.${node.components.map((at) => "xyzw"[at]).join("")}`;
    case "construct":
      return printConstructor(node.type, printEach(node.operands, symbols), symbols);
    case "convert":
      return printCall(printType(node.type, symbols), [node.operand], symbols);
    case "bitcast":
      return printCall(bitcastFunction(node, symbols), [node.operand], symbols);
    case "unary":
      return node.operator === "!" && node.type.kind === "vector"
        ? printCall("not", [node.operand], symbols)
        : node.operator + printBase(node.operand, symbols);
    case "binary": {
      const comparison = node.type.kind === "vector" && COMPARISONS[node.operator];
      return comparison
        ? printCall(comparison, [node.left, node.right], symbols)
        : printInfix(node, (operand) => printOperand(operand, symbols));
    }
    case "conditional": {
      const [condition, whenTrue] = [node.condition, node.whenTrue].map((operand) =>
        printOperand(operand, symbols),
      );
      return `${condition} ? ${whenTrue} : ${printExpression(node.whenFalse, symbols)}`;
    }
    case "builtin":
      if (node.name === "discard") return node.name;
      if (isTextureFunction(node.name)) {
        return printTextureCall(node, symbols, (operand) => printExpression(operand, symbols));
      }
      return printCall(SPELLINGS[node.name] ?? node.name, writtenOperands(node), symbols);
    case "call":
      return printCall(symbols.names.get(node.callee)!, node.operands, symbols);
    case "length":
      throw new TypeError("Storage must be lowered before GLSL is printed.");
  }
}

function printIndex({ base, index, type }: ir.IndexAccess, symbols: Symbols): string {
  if (base.kind === "variable" && base.variable.space === "storage") {
    return printCall(symbols.fetch, [base, index], symbols);
  }
  const element = `${printBase(base, symbols)}[${printExpression(index, symbols)}]`;
  return type.kind === "array" ? `${element}.${WRAPPED_MEMBER}` : element;
}

/** Converting between `int` and `uint` keeps the bits. */
function bitcastFunction({ type, operand }: ir.Convert, symbols: Symbols): string {
  const [from, to] = [operand.type, type].map((each) => (each as ScalarType | VectorType).scalar);
  if (from === to || (from !== "f32" && to !== "f32")) return printType(type, symbols);
  if (from === "f32") return to === "i32" ? "floatBitsToInt" : "floatBitsToUint";
  return from === "i32" ? "intBitsToFloat" : "uintBitsToFloat";
}

/** With a scalar for a vector that repeats it, where GLSL has that overload. */
function writtenOperands({ name, operands }: ir.BuiltinCall): readonly ir.Expression[] {
  const fromScalars = name === "mix" ? 2 : ["min", "max", "clamp", "mod"].includes(name) ? 1 : 0;
  const scalars = operands.slice(fromScalars).map(withoutSplat);
  const isShorter = fromScalars > 0 && scalars.every(({ type }) => type.kind === "scalar");
  return isShorter ? [...operands.slice(0, fromScalars), ...scalars] : operands;
}

function printOperand(node: ir.Expression, symbols: Symbols): string {
  const text = printExpression(node, symbols);
  return node.kind === "conditional" ? `(${text})` : text;
}

/** Prints what an access or a prefix applies to. */
function printBase(node: ir.Expression, symbols: Symbols): string {
  const text = printOperand(node, symbols);
  const isLoose =
    node.kind === "binary" ||
    node.kind === "unary" ||
    (node.kind === "constant" && text.startsWith("-"));
  return isLoose ? `(${text})` : text;
}

function printCall(name: string, operands: readonly ir.Expression[], symbols: Symbols): string {
  return `${name}(${printEach(operands, symbols).join(", ")})`;
}

function printEach(operands: readonly ir.Expression[], symbols: Symbols): string[] {
  return operands.map((operand) => printExpression(operand, symbols));
}
