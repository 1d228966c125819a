/** `Math`, with JavaScript's meaning (Rule 4.9). */
import { mathFunctions, type MathFunction } from "../../builtins/math.ts";
import { isInteger } from "../../ir/types.ts";
import { asBits, finitePlain, scalarOf } from "../expressions/numbers.ts";
import { power } from "../expressions/operators.ts";
import type { Body } from "../model/body.ts";
import { isFailed, type Invocation, type Operand } from "../model/operand.ts";
import { callBuiltin } from "./builtins.ts";

const ROUNDING: ReadonlySet<string> = new Set(["floor", "ceil", "round", "trunc"]);
const GIVES_INTEGERS: ReadonlySet<string> = new Set([...ROUNDING, "sign", "imul", "clz32"]);

export const MATH_CONSTANTS = [
  "E",
  "LN10",
  "LN2",
  "LOG10E",
  "LOG2E",
  "PI",
  "SQRT1_2",
  "SQRT2",
] as const;

export function callMath(body: Body, name: string, call: Invocation): Operand {
  const definition = mathFunctions[name]!;
  const { builtin, variadic, javascript } = definition;
  const { span, site } = call;
  const shown = `Math.${name}`;
  const most = variadic && !call.lenient ? Infinity : javascript.length;
  const least = variadic ? 1 : most;
  const operands = call.lenient ? call.operands.slice(0, most) : call.operands;
  if (operands.some(isFailed)) return body.fail(span);
  if (operands.length < least || operands.length > most) {
    return body.report("ARGUMENT_COUNT", span, shown, least, most, operands.length);
  }
  if (operands.every((operand) => operand.kind === "plain")) {
    const isFloat = operands.some((operand) => operand.isFloat) && !GIVES_INTEGERS.has(name);
    return finitePlain(body, javascript(...operands.map(({ value }) => value)), isFloat, span);
  }
  const [first, second] = operands as [Operand, ...Operand[]];
  if (variadic) return combine(body, definition, shown, { ...call, operands });
  if (name === "pow" && isNumeric(first) && second && isNumeric(second)) {
    return power(body, { operator: "**", span, site }, first, second);
  }
  if (ROUNDING.has(name) && first.kind === "typed" && isInteger(first.expression.type)) {
    // An integer `/` has truncated already, which is all that these two would do.
    const isDone =
      name === "trunc" || (name === "floor" && scalarOf(first.expression.type) === "u32");
    return isDone
      ? { ...first, fixed: "const" }
      : body.report("INTEGER_ROUNDING", span, shown, first.span);
  }
  const bits = operands.map((operand) =>
    name === "imul" && operand.kind === "plain" ? asBits(operand, "i32") : operand,
  );
  return callBuiltin(body, builtin, { ...call, operands: bits }, shown);
}

function isNumeric(operand: Operand) {
  return operand.kind === "plain" || operand.kind === "typed";
}

/** Pairs the operands off, so that a long list makes a shallow expression. */
function combine(body: Body, definition: MathFunction, shown: string, call: Invocation): Operand {
  const { operands } = call;
  const { builtin } = definition;
  if (operands.length === 1) {
    const isHypot = builtin === "Math.hypot";
    const pair = isHypot ? operands : [...operands, ...operands];
    return callBuiltin(body, isHypot ? "abs" : builtin, { ...call, operands: pair }, shown);
  }
  const middle = Math.ceil(operands.length / 2);
  const halves = [operands.slice(0, middle), operands.slice(middle)].map((half) =>
    half.length === 1
      ? half[0]!
      : callMath(body, shown.slice("Math.".length), { ...call, operands: half }),
  );
  return callBuiltin(body, builtin, { ...call, operands: halves }, shown);
}
