import { bool, withScalar, type StructType, type Type } from "../../ir/types.ts";
import type { Value } from "../../ir/values.ts";
import { componentwise, define, floatFunction, FLOATS, forEach, NUMBERS } from "../define.ts";
import { onComponents, shapesOf, signature, type Shape } from "../define.ts";
import { add, clamp, divide, exponentOf, multiply, perComponent } from "../numbers.ts";
import { roundToEven, subtract } from "../numbers.ts";

export const arithmetic = {
  abs: componentwise("The magnitude. The least `i32` is its own.", ["x"], NUMBERS, Math.abs),
  sign: componentwise("-1, 0 or 1, by the sign of `x`.", ["x"], NUMBERS, (x) => Math.sign(x) + 0),
  min: componentwise("The lesser of the two.", ["a", "b"], NUMBERS, Math.min),
  max: componentwise("The greater of the two.", ["a", "b"], NUMBERS, Math.max),
  clamp: componentwise("`min(max(x, low), high)`.", ["x", "low", "high"], NUMBERS, clamp),
  saturate: floatFunction("`clamp(x, 0, 1)`.", (x) => clamp(x, 0, 1)),

  floor: floatFunction("The greatest whole number that is not above `x`.", Math.floor),
  ceil: floatFunction("The least whole number that is not below `x`.", Math.ceil),
  trunc: floatFunction("The whole part of `x`, rounded toward zero.", Math.trunc),
  round: floatFunction("The nearest whole number. A tie goes to the even one.", roundToEven),
  fract: floatFunction("`x - floor(x)`.", (x) => x - Math.floor(x)),
  mod: componentwise(
    "`x - y * floor(x / y)`: the remainder with the sign of `y`.",
    ["x", "y"],
    FLOATS,
    (x, y) => x - multiply(y, Math.floor(divide(x, y))),
  ),

  fma: componentwise(
    "`a * b + c`, which a device may round once or twice.",
    ["a", "b", "c"],
    FLOATS,
    (a, b, c) => multiply(a, b) + c,
  ),
  mix: componentwise("`a * (1 - t) + b * t`.", ["a", "b", "t"], FLOATS, (a, b, t) =>
    add(multiply(a, subtract(1, t)), multiply(b, t)),
  ),
  step: componentwise("1 where `x` has reached `edge`, else 0.", ["edge", "x"], FLOATS, (edge, x) =>
    Number(edge <= x),
  ),
  smoothstep: componentwise(
    "A smooth curve from 0, where `x` is `from`, to 1, where it is `to`.",
    ["from", "to", "x"],
    FLOATS,
    smoothstep,
  ),

  modf: define(
    "Splits `x` into `fract` and `whole`, each with the sign of `x`.",
    ["x"],
    forEach(FLOATS, (T) => signature([T], splitType("Modf", T, "whole", T))),
    { evaluate: (x) => [perComponent(x, (part) => part % 1), perComponent(x, Math.trunc)] },
  ),
  frexp: define(
    "Splits `x` into `fract * 2 ** exp`, where `fract` is zero or has a magnitude in [0.5, 1).",
    ["x"],
    forEach(FLOATS, (T) => signature([T], splitType("Frexp", T, "exp", withScalar(T, "i32")))),
    {
      evaluate: (x) => [perComponent(x, (part) => part / 2 ** scale(part)), perComponent(x, scale)],
    },
  ),
  ldexp: define(
    "`x * 2 ** exponent`.",
    ["x", "exponent"],
    forEach(FLOATS, (T) => signature([T, withScalar(T, "i32")], T)),
    // The clamp changes no result, and keeps the power finite so that zero stays zero.
    onComponents((x, exponent) => x * 2 ** clamp(exponent, -300, 300)),
  ),

  select: define(
    "`whenTrue` where the condition holds, else `whenFalse`. Both are always evaluated.",
    ["whenFalse", "whenTrue", "condition"],
    forEach(shapesOf("f32", "i32", "u32", "bool"), (T) =>
      signature([T, T, withScalar(T, "bool")], T),
    ),
    {
      componentwise: true,
      broadcasts: true,
      evaluate: (operands) => perComponent(operands, (no, yes, holds) => (holds ? yes : no)),
    },
  ),
  all: vote("Whether every component is true.", (components) => components.every(Boolean)),
  any: vote("Whether some component is true.", (components) => components.some(Boolean)),
};

function smoothstep(from: number, to: number, x: number): number {
  if (from === to) return NaN;
  const t = clamp(divide(subtract(x, from), subtract(to, from)), 0, 1);
  return multiply(t, t) * subtract(3, 2 * t);
}

/** The power of two that brings a number's magnitude into [0.5, 1). */
function scale(x: number): number {
  return x === 0 || !Number.isFinite(x) ? 0 : exponentOf(x) + 1;
}

function splitType(name: string, fraction: Shape, restName: string, rest: Type): StructType {
  return {
    kind: "struct",
    name: `${name}Result${fraction.kind === "vector" ? fraction.size : ""}`,
    fields: [
      { name: "fract", type: fraction },
      { name: restName, type: rest },
    ],
  };
}

function vote(summary: string, decide: (components: readonly Value[]) => boolean) {
  const overloads = forEach(shapesOf("bool"), (T) => signature([T], bool));
  return define(summary, ["conditions"], overloads, { evaluate: (x) => decide(x.flat()) });
}
