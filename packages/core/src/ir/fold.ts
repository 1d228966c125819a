import {
  bitcastValue,
  constructValue,
  convertValue,
  evaluateBinary,
  evaluateUnary,
} from "../builtins/operators.ts";
import { builtins } from "../builtins/table.ts";
import * as build from "./build.ts";
import type * as ir from "./nodes.ts";
import { isScalarOrVector } from "./types.ts";
import { isFiniteValue, zeroValue, type Value } from "./values.ts";

/** The value of a constant, or of a constant table. */
export function knownValue(node: ir.Expression): Value | undefined {
  if (node.kind === "constant") return node.value;
  if (node.kind !== "variable" || node.variable.space !== "constant") return undefined;
  return node.variable.initial;
}

/**
 * Simplifies a node whose operands are folded already, to the value that run time would give
 * (Rule 4.7). What would be infinite or NaN is left for run time.
 */
export function fold(node: ir.Expression): ir.Expression {
  const value = evaluateNode(node, knownValue);
  if (value === undefined) return simplify(node);
  const isFinite = !isComputed(node) || isFiniteValue(value);
  return isFinite ? build.constant(node.type, value, node.span) : node;
}

function isComputed(node: ir.Expression): boolean {
  return node.kind !== "field" && node.kind !== "index" && node.kind !== "construct";
}

/** The value of one operation, where `valueOf` knows those of the operands that it needs. */
export function evaluateNode(
  node: ir.Expression,
  valueOf: (operand: ir.Expression) => Value | undefined,
): Value | undefined {
  switch (node.kind) {
    case "constant":
    case "variable":
    case "length":
    case "call":
      return undefined;
    case "field":
      return partsOf(valueOf(node.base))?.[node.field];
    case "index": {
      const parts = partsOf(valueOf(node.base));
      const position = parts && valueOf(node.index);
      return typeof position === "number" ? (parts?.[position] ?? zeroValue(node.type)) : undefined;
    }
    case "swizzle": {
      const parts = partsOf(valueOf(node.base));
      const picked = parts && node.components.map((component) => parts[component]!);
      return picked?.length === 1 ? picked[0] : picked;
    }
    case "convert":
    case "bitcast":
    case "unary": {
      const operand = valueOf(node.operand);
      if (operand === undefined) return undefined;
      if (node.kind === "unary") return evaluateUnary(node.operator, node.type, operand);
      const change = node.kind === "convert" ? convertValue : bitcastValue;
      return change(node.operand.type, node.type, operand);
    }
    case "binary": {
      const left = valueOf(node.left);
      const right = left === undefined ? undefined : valueOf(node.right);
      if (left === undefined || right === undefined) return undefined;
      return evaluateBinary(node.operator, node.left.type, node.right.type, left, right);
    }
    case "conditional": {
      const condition = valueOf(node.condition);
      if (condition === undefined) return undefined;
      return valueOf(condition ? node.whenTrue : node.whenFalse);
    }
    case "construct":
    case "builtin": {
      const values: Value[] = [];
      for (const operand of node.operands) {
        const value = valueOf(operand);
        if (value === undefined) return undefined;
        values.push(value);
      }
      if (node.kind === "construct") return constructValue(node.type, values);
      const parameters = node.operands.map((operand) => operand.type);
      return builtins[node.name].evaluate?.(values, { parameters, result: node.type });
    }
  }
}

function partsOf(value: Value | undefined): readonly Value[] | undefined {
  return typeof value === "object" ? value : undefined;
}

function simplify(node: ir.Expression): ir.Expression {
  switch (node.kind) {
    case "conditional":
      if (node.condition.kind !== "constant") return node;
      return node.condition.value ? node.whenTrue : node.whenFalse;
    case "binary":
      if (node.left.kind !== "constant") return node;
      if (node.operator === "&&") return node.left.value ? node.right : node.left;
      if (node.operator === "||") return node.left.value ? node.left : node.right;
      return node;
    case "convert":
    case "bitcast":
      return node.type === node.operand.type ? node.operand : node;
    case "swizzle": {
      const { base } = node;
      if (base.kind !== "swizzle" || !isScalarOrVector(base.type)) return node;
      const components = node.components.map((component) => base.components[component]!);
      return build.swizzle(base.base, components, node.span);
    }
    default:
      return node;
  }
}
