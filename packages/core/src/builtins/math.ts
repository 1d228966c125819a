import { roundToHalf } from "./half.ts";
import type { BuiltinName } from "./table.ts";

export interface MathFunction {
  readonly builtin: BuiltinName;
  /** Takes any number of arguments, which the binary built-in combines from the left. */
  readonly variadic?: true;
  /** Its meaning on plain numbers, in double precision. */
  readonly javascript: (...operands: number[]) => number;
}

// prettier-ignore
const SAME_IN_WGSL = [
  "abs", "sign", "floor", "ceil", "trunc", "sqrt", "exp", "log", "log2",
  "sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "asinh", "acosh", "atanh",
] as const;

// prettier-ignore
const OWN_ENTRY = [
  "round", "pow", "cbrt", "log10", "log1p", "expm1", "atan2", "fround", "imul", "clz32",
] as const;

function listMathFunctions(): Record<string, MathFunction> {
  const functions: Record<string, MathFunction> = Object.create(null);
  for (const name of SAME_IN_WGSL) functions[name] = { builtin: name, javascript: Math[name] };
  for (const name of OWN_ENTRY) {
    functions[name] = { builtin: `Math.${name}`, javascript: Math[name] };
  }
  functions.min = { builtin: "min", variadic: true, javascript: Math.min };
  functions.max = { builtin: "max", variadic: true, javascript: Math.max };
  functions.hypot = { builtin: "Math.hypot", variadic: true, javascript: Math.hypot };
  functions.f16round = { builtin: "quantizeToF16", javascript: roundToHalf };
  return functions;
}

/** The functions of `Math`, by member name. It has no prototype: index it freely. */
export const mathFunctions: Readonly<Record<string, MathFunction>> = listMathFunctions();
