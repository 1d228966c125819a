import type * as ir from "../ir/nodes.ts";
import type { Value } from "../ir/values.ts";

/**
 * Whether two expressions give the same value when evaluated at the same moment. The answer is
 * `false` where that is not plain from their form, as for any call of a function.
 */
export function sameExpression(first: ir.Expression, second: ir.Expression): boolean {
  if (first.kind !== second.kind || first.type !== second.type) return false;
  switch (first.kind) {
    case "constant":
      return sameValue(first.value, (second as typeof first).value);
    case "variable":
      return first.variable === (second as typeof first).variable;
    case "field": {
      const { field, base } = second as typeof first;
      return first.field === field && sameExpression(first.base, base);
    }
    case "index": {
      const { index, base } = second as typeof first;
      return sameExpression(first.index, index) && sameExpression(first.base, base);
    }
    case "swizzle": {
      const { components, base } = second as typeof first;
      return sameValue(first.components, components) && sameExpression(first.base, base);
    }
    case "length":
      return sameExpression(first.base, (second as typeof first).base);
    case "convert":
    case "bitcast":
      return sameExpression(first.operand, (second as typeof first).operand);
    case "unary": {
      const { operator, operand } = second as typeof first;
      return first.operator === operator && sameExpression(first.operand, operand);
    }
    case "binary": {
      const { operator, left, right } = second as typeof first;
      if (first.operator !== operator) return false;
      return sameExpression(first.left, left) && sameExpression(first.right, right);
    }
    case "construct":
    case "conditional":
    case "builtin":
      return first === second;
    case "call":
      return false;
  }
}

function sameValue(first: Value, second: Value): boolean {
  if (typeof first !== "object" || typeof second !== "object") return Object.is(first, second);
  return first.every((part, position) => sameValue(part, second[position]!));
}
