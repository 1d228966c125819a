/** Off its domain each of these gives NaN here, and any value on a device. */
import { componentwise, floatFunction, FLOATS } from "../define.ts";

export const transcendental = {
  sqrt: floatFunction("The square root.", Math.sqrt),
  inverseSqrt: floatFunction("`1 / sqrt(x)`.", (x) => 1 / Math.sqrt(x)),
  exp: floatFunction("e to the power `x`.", Math.exp),
  exp2: floatFunction("2 to the power `x`.", (x) => 2 ** x),
  log: floatFunction("The natural logarithm.", Math.log),
  log2: floatFunction("The logarithm to base 2.", Math.log2),
  pow: componentwise(
    "`exp2(y * log2(x))`, so undefined for a negative `x`. `Math.pow` and `**` take any.",
    ["x", "y"],
    FLOATS,
    (x, y) => (x < 0 || (x === 0 && y === 0) ? NaN : Math.abs(x) ** y),
  ),

  radians: floatFunction("Converts degrees to radians.", (x) => (x * Math.PI) / 180),
  degrees: floatFunction("Converts radians to degrees.", (x) => (x * 180) / Math.PI),
  sin: floatFunction("The sine of an angle in radians.", Math.sin),
  cos: floatFunction("The cosine of an angle in radians.", Math.cos),
  tan: floatFunction("The tangent of an angle in radians.", Math.tan),
  asin: floatFunction("The angle in [-π/2, π/2] whose sine is `x`.", Math.asin),
  acos: floatFunction("The angle in [0, π] whose cosine is `x`.", Math.acos),
  atan: floatFunction("The angle in [-π/2, π/2] whose tangent is `x`.", Math.atan),
  atan2: componentwise(
    "The angle in [-π, π] of the point (x, y). Only `Math.atan2` is accurate on the axes.",
    ["y", "x"],
    FLOATS,
    Math.atan2,
  ),

  sinh: floatFunction("The hyperbolic sine.", Math.sinh),
  cosh: floatFunction("The hyperbolic cosine.", Math.cosh),
  tanh: floatFunction("The hyperbolic tangent.", Math.tanh),
  asinh: floatFunction("The inverse hyperbolic sine.", Math.asinh),
  acosh: floatFunction("The inverse hyperbolic cosine, for `x` from 1 up.", Math.acosh),
  atanh: floatFunction("The inverse hyperbolic tangent, for `x` between -1 and 1.", Math.atanh),
};
