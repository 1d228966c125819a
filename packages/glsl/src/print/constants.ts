import {
  elementType,
  isSplat,
  isZero,
  printFloat,
  printUnsigned,
  type Scalar,
  type Type,
  type Value,
} from "@lanewise/core";
import { printedStruct, printType, type Symbols } from "./symbols.ts";

export function printConstant(type: Type, value: Value, symbols: Symbols): string {
  if (type.kind === "scalar") return printLiteral(type.scalar, value);
  if (
    type.kind === "void" ||
    type.kind === "atomic" ||
    type.kind === "texture" ||
    type.kind === "sampler"
  ) {
    throw new TypeError(`A ${type.kind} has no constants.`);
  }
  if (type.kind === "matrix" && isZero(value)) return `${printType(type, symbols)}(0.0)`;
  const all = value as readonly Value[];
  const parts = type.kind === "vector" && isSplat(all) ? all.slice(0, 1) : all;
  const typeAt = (at: number) =>
    type.kind === "struct" ? type.fields[at]!.type : elementType(type);
  const printed = parts.map((part, at) => printConstant(typeAt(at), part, symbols));
  return printConstructor(type, printed, symbols);
}

export function printConstructor(type: Type, parts: readonly string[], symbols: Symbols): string {
  const inner = type.kind === "array" && type.element.kind === "array" && type.element;
  const wrapper = inner && printedStruct(inner, symbols).name;
  const operands = wrapper ? parts.map((part) => `${wrapper}(${part})`) : parts;
  return `${printType(type, symbols)}(${operands.join(", ")})`;
}

export function printLiteral(scalar: Scalar, value: Value): string {
  if (scalar === "f32") return printFloat(value as number);
  if (scalar === "u32") return `${printUnsigned(value as number)}u`;
  // A minus sign is an operator, and 2147483648 is no `int`.
  return value === -(2 ** 31) ? "(-2147483647 - 1)" : String(value);
}
