/** Applies operators, conversions and plain built-ins, whose meanings all come from the core. */
import { bitcastValue, builtins, convertValue, evaluateBinary } from "@lanewise/core";
import { evaluateUnary, isFiniteValue, isInteger, textOf } from "@lanewise/core";
import type { ir, Value } from "@lanewise/core";
import { isHelper, report, type Invocation } from "./state.ts";
import { blameOf, inheritMarks, withoutMarks, type Held } from "./unspecified.ts";

export type Operation = ir.Convert | ir.Unary | ir.Binary | ir.BuiltinCall;

export function operate(node: Operation, operands: readonly Held[], invocation: Invocation): Held {
  if (blameOf(operands)) {
    const result = meaningOf(node, operands.map(withoutMarks));
    return isDecided(node, operands)
      ? result
      : inheritMarks(result, operands, isComponentwise(node));
  }
  const values = operands as readonly Value[];
  const result = meaningOf(node, values);
  checkDivisor(node, values, invocation);
  if (node.kind !== "bitcast") checkFinite(node, values, result, invocation);
  return result;
}

function meaningOf(node: Operation, operands: readonly Value[]): Value {
  const first = operands[0]!;
  switch (node.kind) {
    case "convert":
      return convertValue(node.operand.type, node.type, first);
    case "bitcast":
      return bitcastValue(node.operand.type, node.type, first);
    case "unary":
      return evaluateUnary(node.operator, node.type, first);
    case "binary":
      return evaluateBinary(node.operator, node.left.type, node.right.type, first, operands[1]!);
    case "builtin": {
      const parameters = node.operands.map((operand) => operand.type);
      return builtins[node.name].evaluate!(operands, { parameters, result: node.type });
    }
  }
}

function isComponentwise(node: Operation): boolean {
  if (node.kind === "builtin") return builtins[node.name].componentwise;
  return node.kind !== "binary" || node.operator !== "product";
}

/** Whether an unmarked operand settles the result alone. A float zero does not: 0 × NaN is NaN. */
function isDecided(node: Operation, operands: readonly Held[]): boolean {
  if (node.kind !== "binary") return false;
  if (node.operator === "||" || node.operator === "|") return operands.includes(true);
  if (node.operator !== "&&" && node.operator !== "&" && node.operator !== "*") return false;
  return operands.includes(false) || (isInteger(node.type) && operands.includes(0));
}

function checkDivisor(node: Operation, operands: readonly Value[], invocation: Invocation): void {
  if (node.kind !== "binary" || (node.operator !== "/" && node.operator !== "%")) return;
  if (!isInteger(node.type) || !operands.slice(1).flat().includes(0)) return;
  report(invocation, "division-by-zero", node.span, () => {
    const outcome = node.operator === "/" ? "the dividend" : "0";
    return `divides by zero in \`${textOf(node.span)}\`. The result is ${outcome}.`;
  });
}

/**
 * Reports an infinity or NaN where it arises, and not again in all that follows from it. One that
 * came from the host or from a bitcast is reported at the first arithmetic that it spoils.
 */
function checkFinite(
  node: Operation,
  operands: readonly Value[],
  result: Value,
  invocation: Invocation,
): void {
  const { dispatch } = invocation;
  if (isHelper(invocation)) return;
  if (isFiniteValue(result) || (dispatch.sawNotFinite && !isFiniteValue(operands))) return;
  dispatch.sawNotFinite = true;
  report(invocation, "not-finite", node.span, () => {
    const origin = `\`${textOf(node.span)}\`, given ${operands.map(show).join(" and ")}`;
    return `gets ${show(result)} from ${origin}. A GPU may give any value instead.`;
  });
}

function show(value: Value): string {
  if (typeof value === "object") return `(${value.map(show).join(", ")})`;
  const isFraction = typeof value === "number" && !Number.isSafeInteger(value);
  return String(isFraction ? Number(value.toPrecision(7)) : value);
}
