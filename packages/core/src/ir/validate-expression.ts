/** What an expression must satisfy where it stands: names in scope, places and effects. */
import { builtins } from "../builtins/table.ts";
import type * as ir from "./nodes.ts";
import { printExpression } from "./print.ts";
import { typeName } from "./types.ts";
import { areOfTypes, isValueType, isWellTyped } from "./validate-types.ts";
import { isMutable, mapOperands, rootVariable } from "./walk.ts";

export interface ExpressionScope {
  readonly variables: ReadonlySet<ir.Variable>;
  /** The functions defined so far, which are the ones that may be called. */
  readonly callable: ReadonlyMap<ir.FunctionSymbol, ir.FunctionDefinition>;
  readonly report: (fault: string) => void;
}

/** Checks an expression whose value is loaded, and which may have no effects. */
export function validateValue(node: ir.Expression, scope: ExpressionScope): void {
  if (node.kind === "call" || (node.kind === "builtin" && builtins[node.name].effect !== "none")) {
    complain(node, "has effects, so it must be the whole of an evaluate or of a let", scope);
  }
  validateResult(node, scope);
}

/** Checks the whole value of a `"let"`, which may be a call. */
export function validateResult(node: ir.Expression, scope: ExpressionScope): void {
  if (!isValueType(node.type)) complain(node, `loads a ${typeName(node.type)}`, scope);
  validateNode(node, scope);
}

/** Checks a place that is written. */
export function validateTarget(node: ir.Expression, scope: ExpressionScope): void {
  const variable = validatePlace(node, scope);
  if (variable && !isMutable(variable)) complain(node, "is written but cannot change", scope);
}

function validatePlace(node: ir.Expression, scope: ExpressionScope): ir.Variable | undefined {
  validateNode(node, scope);
  if (!isPlace(node)) complain(node, "is not a place", scope);
  return rootVariable(node);
}

function isPlace(node: ir.Expression): boolean {
  if (node.kind === "swizzle") return node.components.length === 1 && isPlace(node.base);
  if (node.kind === "field" || node.kind === "index") return isPlace(node.base);
  return node.kind === "variable";
}

/** Checks a node and its operands, whatever becomes of its result. */
export function validateNode(node: ir.Expression, scope: ExpressionScope): void {
  if (node.kind === "call") return validateCall(node, scope);
  if (!isWellTyped(node)) complain(node, `is not a well-typed ${typeName(node.type)}`, scope);

  switch (node.kind) {
    case "variable":
      if (!scope.variables.has(node.variable)) complain(node, "is not in scope", scope);
      return;
    case "field":
    case "index":
      (isPlace(node.base) ? validateNode : validateValue)(node.base, scope);
      if (node.kind === "index") validateValue(node.index, scope);
      return;
    case "length":
      validatePlace(node.base, scope);
      return;
    case "builtin":
      return validateBuiltinOperands(node, scope);
    default:
      mapOperands(node, (operand) => {
        validateValue(operand, scope);
        return operand;
      });
  }
}

function validateBuiltinOperands(node: ir.BuiltinCall, scope: ExpressionScope): void {
  const { effect } = builtins[node.name];
  node.operands.forEach((operand, position) => {
    if (operand.kind === "variable" && operand.variable.space === "handle") {
      validateNode(operand, scope);
    } else if (position === 0 && effect === "atomic") {
      validateTarget(operand, scope);
    } else if (position === 0 && effect === "barrier") {
      const isShared = validatePlace(operand, scope)?.space === "workgroup";
      if (!isShared) complain(operand, "is not in workgroup memory", scope);
    } else {
      validateValue(operand, scope);
    }
  });
}

function validateCall(node: ir.Call, scope: ExpressionScope): void {
  for (const operand of node.operands) validateValue(operand, scope);
  const callee = scope.callable.get(node.callee);
  if (!callee) return complain(node, "calls a function that does not come before it", scope);

  const parameterTypes = callee.parameters.map(({ type }) => type);
  if (node.type !== callee.result || !areOfTypes(node.operands, parameterTypes)) {
    return complain(node, "does not match the function's signature", scope);
  }
  const lent = new Set<ir.Variable>();
  node.operands.forEach((operand, position) => {
    if (callee.parameters[position]!.space !== "inout") return;
    const variable = operand.kind === "variable" ? operand.variable : undefined;
    if (variable?.space !== "var" && variable?.space !== "inout") {
      complain(operand, "is an inout argument but not a whole var or inout", scope);
    } else if (lent.has(variable)) {
      complain(operand, "is an inout argument twice in one call", scope);
    } else {
      lent.add(variable);
    }
  });
}

function complain(node: ir.Expression, fault: string, scope: ExpressionScope): void {
  scope.report(`\`${printExpression(node)}\` ${fault}`);
}
