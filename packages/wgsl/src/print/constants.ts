import { elementType, isZero, type Scalar, type Type, type Value } from "@lanewise/core";
import { printType, type Symbols } from "./symbols.ts";

const LARGEST_FLOAT = 3.4028234663852886e38;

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

export function isSplat(components: readonly Value[]): boolean {
  return components.every((component) => Object.is(component, components[0]));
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

/** Large ones are masks and hash constants far more often than they are amounts. */
function printUnsigned(value: number): string {
  return value < 0xffffff || value % 1000 === 0 ? String(value) : `0x${value.toString(16)}`;
}

/** The fewest digits that give the same `f32`. WGSL refuses a literal that merely rounds down to the largest. */
function printFloat(value: number): string {
  if (Number.isInteger(value) && Math.abs(value) < 1e9) {
    return Object.is(value, -0) ? "-0.0" : `${value}.0`;
  }
  for (let digits = 6; digits < 17; digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.fround(rounded) !== value || Math.abs(rounded) > LARGEST_FLOAT) continue;
    return Number.isInteger(rounded) ? rounded.toExponential() : String(rounded);
  }
  return value.toExponential();
}
