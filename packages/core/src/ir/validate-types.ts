/** The typing rules of the IR, one node at a time. Nothing here knows of scopes or statements. */
import { builtins } from "../builtins/table.ts";
import { binary, isComparison } from "./build.ts";
import type * as ir from "./nodes.ts";
import {
  bool,
  containsType,
  elementCount,
  elementType,
  i32,
  isIndexable,
  isInteger,
  isScalarOrVector,
  scalarType,
  u32,
  withScalar,
  type Scalar,
  type Type,
} from "./types.ts";
import type { Value } from "./values.ts";

/** Whether values of the type can be loaded, passed and stored. */
export function isValueType(type: Type): boolean {
  return !containsType(
    type,
    (part) =>
      part.kind === "void" ||
      part.kind === "atomic" ||
      part.kind === "texture" ||
      part.kind === "sampler" ||
      (part.kind === "array" && !part.length) ||
      (part.kind === "struct" && part.fields.length === 0),
  );
}

export function isValueOf(type: Type, value: Value): boolean {
  if (type.kind === "scalar") return isScalarOf(type.scalar, value);
  if (typeof value !== "object") return false;
  if (type.kind === "struct") {
    return (
      value.length === type.fields.length &&
      type.fields.every((field, position) => isValueOf(field.type, value[position]!))
    );
  }
  return (
    isIndexable(type) &&
    value.length === elementCount(type) &&
    value.every((element) => isValueOf(elementType(type), element))
  );
}

function isScalarOf(scalar: Scalar, value: Value): boolean {
  if (typeof value !== "number") return scalar === "bool" && typeof value === "boolean";
  if (scalar === "f32") return Number.isFinite(value) && Math.fround(value) === value;
  // `Object.is` tells -0 from 0, which no integer type holds.
  return scalar !== "bool" && Object.is(scalar === "i32" ? value | 0 : value >>> 0, value);
}

/** Whether the node's type follows from its operands' types. A call is judged by its callee. */
export function isWellTyped(node: Exclude<ir.Expression, ir.Call>): boolean {
  const { type } = node;
  switch (node.kind) {
    case "constant":
      return isValueOf(type, node.value);
    case "variable":
      return type === node.variable.type;
    case "field":
      return node.base.type.kind === "struct" && type === node.base.type.fields[node.field]?.type;
    case "index":
      return (
        isIndexable(node.base.type) &&
        type === elementType(node.base.type) &&
        (node.index.type === i32 || node.index.type === u32)
      );
    case "swizzle":
      return isWellTypedSwizzle(node);
    case "length":
      return type === u32 && node.base.type.kind === "array" && !node.base.type.length;
    case "construct":
      return isWellTypedConstruct(node);
    case "convert":
      return haveOneShape(type, node.operand.type);
    case "bitcast":
      return haveOneShape(type, node.operand.type) && ![type, node.operand.type].some(isBoolean);
    case "unary":
      return type === node.operand.type && UNARY_OPERANDS[node.operator](type);
    case "binary":
      return (
        acceptsOperands(node.operator, node.left.type, node.right.type) &&
        type === binary(node.operator, node.left, node.right).type
      );
    case "conditional":
      return (
        isScalarOrVector(type) &&
        node.condition.type === bool &&
        areOfTypes([node.whenTrue, node.whenFalse], [type, type])
      );
    case "builtin":
      return isWellTypedBuiltin(node);
  }
}

/** Whether the expressions have exactly these types, in order. */
export function areOfTypes(nodes: readonly ir.Expression[], types: readonly Type[]): boolean {
  return nodes.length === types.length && nodes.every((node, at) => node.type === types[at]);
}

function isBoolean(type: Type): boolean {
  return isScalarOrVector(type) && type.scalar === "bool";
}

function isNumeric(type: Type): boolean {
  return isScalarOrVector(type) && type.scalar !== "bool";
}

function haveOneShape(first: Type, second: Type): boolean {
  return (
    isScalarOrVector(first) &&
    isScalarOrVector(second) &&
    withScalar(first, second.scalar) === second
  );
}

function componentCount(type: Type, scalar: Scalar): number {
  if (!isScalarOrVector(type) || type.scalar !== scalar) return Number.NaN;
  return type.kind === "vector" ? type.size : 1;
}

const UNARY_OPERANDS = { "-": isNumeric, "!": isBoolean, "~": isInteger };

function isWellTypedSwizzle({ type, base, components }: ir.Swizzle): boolean {
  if (base.type.kind !== "vector") return false;
  const { scalar, size } = base.type;
  return (
    componentCount(type, scalar) === components.length &&
    components.every((component) => component >= 0 && component < size)
  );
}

function isWellTypedConstruct({ type, operands }: ir.Construct): boolean {
  if (type.kind === "struct") {
    const fieldTypes = type.fields.map((field) => field.type);
    return areOfTypes(operands, fieldTypes);
  }
  if (type.kind === "vector") {
    const given = operands.reduce((sum, part) => sum + componentCount(part.type, type.scalar), 0);
    return given === type.size || given === 1;
  }
  return (
    isIndexable(type) &&
    operands.length === elementCount(type) &&
    operands.every((operand) => operand.type === elementType(type))
  );
}

function acceptsOperands(operator: ir.BinaryOperator, left: Type, right: Type): boolean {
  if (operator === "product") return acceptsFactors(left, right);
  if (operator === "<<" || operator === ">>") {
    return isScalarOrVector(left) && isInteger(left) && right === withScalar(left, "u32");
  }
  if (left !== right) return false;
  if (operator === "==" || operator === "!=") return isScalarOrVector(left);
  if (isComparison(operator)) return isNumeric(left);
  switch (operator) {
    case "+":
    case "-":
      return isNumeric(left) || left.kind === "matrix";
    case "*":
    case "/":
    case "%":
      return isNumeric(left);
    case "&":
    case "|":
      return isInteger(left) || isBoolean(left);
    case "^":
      return isInteger(left);
    case "&&":
    case "||":
      return left === bool;
  }
}

function acceptsFactors(left: Type, right: Type): boolean {
  if (left.kind === "matrix" && right.kind === "matrix") return left.columns === right.rows;
  if (left.kind === "matrix") return [1, left.columns].includes(componentCount(right, "f32"));
  return right.kind === "matrix" && [1, right.rows].includes(componentCount(left, "f32"));
}

function isWellTypedBuiltin({ name, type, operands }: ir.BuiltinCall): boolean {
  const { signatures } = builtins[name];
  if (signatures.length > 0) {
    return signatures.some(
      ({ parameters, result }) => result === type && areOfTypes(operands, parameters),
    );
  }
  // Only `workgroupUniformLoad` lists none. It gives what its place holds.
  const held = operands.length === 1 ? operands[0]!.type : undefined;
  return type === (held?.kind === "atomic" ? scalarType(held.scalar) : held);
}
