/** `Math`, with JavaScript's meaning (Rule 4.9). */
import { mathFunctions, type MathFunction } from "../../builtins/math.ts";
import { isInteger, u32 } from "../../ir/types.ts";
import { asBits, finitePlain, scalarOf } from "../expressions/numbers.ts";
import { withBits } from "../expressions/bits.ts";
import { power } from "../expressions/operators.ts";
import { detach } from "../expressions/order.ts";
import type { Body } from "../model/body.ts";
import { demand, openNumber, Strength } from "../model/inference.ts";
import { isFailed, typed, type Invocation, type Operand } from "../model/operand.ts";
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
      ? typed(detach(body, first.expression), first.open, span)
      : body.report("INTEGER_ROUNDING", span, shown, first.span);
  }
  return name === "imul"
    ? multiplyBits(body, { ...call, operands })
    : callBuiltin(body, builtin, { ...call, operands }, shown);
}

/** The product is `i32`, as in JavaScript, but that of a `u32` can go on as `u32` if its use asks. */
function multiplyBits(body: Body, call: Invocation): Operand {
  const operands = call.operands.map((operand) =>
    operand.kind === "plain" ? asBits(operand, "i32") : operand,
  );
  const product = callBuiltin(body, "Math.imul", { ...call, operands });
  const hasUnsigned = operands.some(
    (operand) => operand.kind === "typed" && (operand.open || operand.expression.type === u32),
  );
  if (product.kind !== "typed" || !hasUnsigned) return product;
  const open = openNumber(body.inference, call.site);
  demand(open, "i32", Strength.anyInteger, call.span);
  return typed(
    withBits(product.expression, open.scalar === "u32" ? "u32" : "i32"),
    open,
    call.span,
  );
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
