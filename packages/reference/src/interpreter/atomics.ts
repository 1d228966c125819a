import { evaluateBinary, zeroValue, type ir, type Value } from "@lanewise/core";
import { evaluateAll, resolve } from "./expressions.ts";
import { updateAtomic } from "./places.ts";
import type { Invocation } from "./state.ts";
import { observe } from "./unspecified.ts";

export function runAtomic(node: ir.BuiltinCall, invocation: Invocation): Value {
  const [target, ...rest] = node.operands;
  const place = resolve(target!, invocation, node.name === "atomicLoad" ? "reads" : "updates");
  const operands = evaluateAll(rest, invocation).map(observe) as number[];
  if (!place) return zeroValue(node.type);
  const old = updateAtomic(place, invocation, (held) => next(node, held as number, operands));
  return node.name === "atomicCompareExchangeWeak" ? [old, old === operands[0]] : old;
}

/** What the atomic holds afterwards. */
function next(node: ir.BuiltinCall, old: number, operands: readonly number[]): Value {
  const value = operands.at(-1)!;
  const apply = (operator: ir.BinaryOperator) =>
    evaluateBinary(operator, node.type, node.type, old, value);
  switch (node.name) {
    case "atomicLoad":
      return old;
    case "atomicStore":
    case "atomicExchange":
      return value;
    case "atomicCompareExchangeWeak":
      return old === operands[0] ? value : old;
    case "atomicAdd":
      return apply("+");
    case "atomicSub":
      return apply("-");
    case "atomicAnd":
      return apply("&");
    case "atomicOr":
      return apply("|");
    case "atomicXor":
      return apply("^");
    case "atomicMin":
      return Math.min(old, value);
    case "atomicMax":
      return Math.max(old, value);
    default:
      throw new TypeError(`${node.name} is not an atomic function.`);
  }
}
