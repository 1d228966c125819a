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
import { printType, type Symbols } from "./symbols.ts";

export function printConstant(type: Type, value: Value, symbols: Symbols): string {
  if (type.kind === "scalar") return printLiteral(type.scalar, value);
  const name = printType(type, symbols);
  const parts = value as readonly Value[];
  switch (type.kind) {
    case "vector": {
      const components = isSplat(parts) ? parts.slice(0, 1) : parts;
      return `${name}(${components.map((part) => printComponent(type.scalar, part)).join(", ")})`;
    }
    case "matrix":
    case "array": {
      if (isZero(value)) return `${name}()`;
      const element = elementType(type);
      return `${name}(${parts.map((part) => printConstant(element, part, symbols)).join(", ")})`;
    }
    case "struct": {
      if (isZero(value)) return `${name}()`;
      const fields = type.fields.map((field, at) => printConstant(field.type, parts[at]!, symbols));
      return `${name}(${fields.join(", ")})`;
    }
    default:
      throw new TypeError(`A ${type.kind} has no constants.`);
  }
}

/**
 * `1` and `1.0` are abstract, and become an `i32` and an `f32` beside any value known only at run
 * time. No operation is printed on literals alone, so none is evaluated in WGSL's wider types.
 */
export function printLiteral(scalar: Scalar, value: Value): string {
  if (scalar === "f32") return printFloat(value as number);
  return scalar === "u32" ? `${printUnsigned(value as number)}u` : String(value);
}

function printComponent(scalar: Scalar, value: Value): string {
  return scalar === "u32" ? printUnsigned(value as number) : printLiteral(scalar, value);
}
