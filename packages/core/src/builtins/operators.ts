/**
 * What the IR's operators mean. The constant folder and the reference interpreter both use these,
 * so a constant folds to the value that run time gives. A float result may be infinite or NaN.
 */
import type * as ir from "../ir/nodes.ts";
import type { Scalar, Type } from "../ir/types.ts";
import type { Value } from "../ir/values.ts";
import { bitsOfFloat, clamp, divide, dot, fit, floatOfBits, multiply } from "./numbers.ts";
import { perComponent, scalarOf, transpose, type Matrix, type Vector } from "./numbers.ts";

export function evaluateUnary(operator: ir.UnaryOperator, type: Type, value: Value): Value {
  const scalar = scalarOf(type);
  return perComponent([value], (x) => {
    if (operator === "!") return !x;
    return fit(scalar, operator === "-" ? -x : ~x);
  });
}

export function evaluateBinary(
  operator: ir.BinaryOperator,
  leftType: Type,
  rightType: Type,
  left: Value,
  right: Value,
): Value {
  if (operator === "product") return product(leftType, rightType, left, right);
  const scalar = scalarOf(leftType);
  return typeof left === "object"
    ? perComponent([left, right], (x, y) => onScalars(operator, scalar, x, y))
    : onScalars(operator, scalar, left as number, right as number);
}

type ScalarOperator = Exclude<ir.BinaryOperator, "product">;

/** `x` and `y` are booleans where the scalar is `bool`. */
function onScalars(operator: ScalarOperator, scalar: Scalar, x: number, y: number): Value {
  switch (operator) {
    case "+":
      return fit(scalar, x + y);
    case "-":
      return fit(scalar, x - y);
    case "*":
      return fit(scalar, scalar === "f32" ? x * y : Math.imul(x, y));
    case "/":
      return scalar !== "f32" && y === 0 ? x : fit(scalar, x / y);
    case "%":
      if (scalar === "f32") return fit(scalar, x - multiply(y, Math.trunc(divide(x, y))));
      return y === 0 ? 0 : fit(scalar, x % y);
    case "&":
    case "&&":
      return scalar === "bool" ? x && y : fit(scalar, x & y);
    case "|":
    case "||":
      return scalar === "bool" ? x || y : fit(scalar, x | y);
    case "^":
      return fit(scalar, x ^ y);
    case "<<":
      return fit(scalar, x << y);
    case ">>":
      return scalar === "i32" ? x >> y : x >>> y;
    case "==":
      return x === y;
    case "!=":
      return x !== y;
    case "<":
      return x < y;
    case "<=":
      return x <= y;
    case ">":
      return x > y;
    case ">=":
      return x >= y;
  }
}

function product(leftType: Type, rightType: Type, left: Value, right: Value): Value {
  if (leftType.kind === "scalar" || rightType.kind === "scalar") {
    return perComponent([left, right], multiply);
  }
  const dotEach = (vectors: Matrix, other: Vector) => vectors.map((vector) => dot(vector, other));
  if (leftType.kind === "vector") return dotEach(right as Matrix, left as Vector);
  const rows = transpose(left as Matrix);
  return rightType.kind === "vector"
    ? dotEach(rows, right as Vector)
    : (right as Matrix).map((column) => dotEach(rows, column));
}

/** The floats at which conversion to an integer saturates: the last that are in its range. */
const SATURATION = { i32: [-2147483648, 2147483520], u32: [0, 4294967040] } as const;

export function convertValue(from: Type, to: Type, value: Value): Value {
  const source = scalarOf(from);
  const target = scalarOf(to);
  return perComponent([value], (component) => {
    const x = Number(component);
    if (target === "bool") return x !== 0;
    if (source !== "f32" || target === "f32") return fit(target, x);
    const [least, greatest] = SATURATION[target];
    return fit(target, clamp(x, least, greatest));
  });
}

export function bitcastValue(from: Type, to: Type, value: Value): Value {
  const source = scalarOf(from);
  const target = scalarOf(to);
  return perComponent([value], (x) => {
    const bits = source === "f32" ? bitsOfFloat(x) : x;
    return target === "f32" ? floatOfBits(bits) : fit(target, bits);
  });
}

export function constructValue(type: Type, operands: readonly Value[]): Value {
  if (type.kind !== "vector") return operands;
  const components = operands.flat();
  return components.length === 1 ? Array<Value>(type.size).fill(components[0]!) : components;
}
