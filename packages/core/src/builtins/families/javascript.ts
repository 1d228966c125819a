/** The members of `Math` that WGSL lacks, or gives another meaning. */
import { i32, u32 } from "../../ir/types.ts";
import { componentwise, define, floatFunction, FLOATS, forEach, INTEGERS } from "../define.ts";
import { onComponents, signature } from "../define.ts";

export const javascript = {
  "Math.round": floatFunction("The nearest whole number. A tie goes up.", Math.round),
  "Math.pow": componentwise(
    "`x` to the power `y`. `x` may be negative where `y` is whole, and `0 ** 0` is 1.",
    ["x", "y"],
    FLOATS,
    Math.pow,
  ),
  "Math.hypot": componentwise(
    "`sqrt(x * x + y * y)`, without overflow on the way.",
    ["x", "y"],
    FLOATS,
    Math.hypot,
  ),
  "Math.cbrt": floatFunction("The cube root, of a negative number too.", Math.cbrt),
  "Math.log10": floatFunction("The logarithm to base 10.", Math.log10),
  "Math.log1p": floatFunction("`log(1 + x)`, accurate for a small `x`.", Math.log1p),
  "Math.expm1": floatFunction("`exp(x) - 1`, accurate for a small `x`.", Math.expm1),
  "Math.atan2": componentwise(
    "The angle in [-π, π] of the point (x, y), on the axes and at the origin too.",
    ["y", "x"],
    FLOATS,
    Math.atan2,
  ),
  "Math.fround": floatFunction("`x` itself, which is an `f32` already.", Math.fround),
  "Math.imul": define(
    "The low 32 bits of the product, as an `i32`.",
    ["a", "b"],
    forEach([i32, u32], (A) => [signature([A, i32], i32), signature([A, u32], i32)]),
    onComponents(Math.imul),
  ),
  "Math.clz32": componentwise(
    "How many clear bits lie above the highest set one.",
    ["x"],
    INTEGERS,
    Math.clz32,
  ),
};
