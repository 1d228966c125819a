/** Constructors of IR nodes, which work out each node's type and span. They fold nothing. */
import type { Span } from "../source.ts";
import type * as ir from "./nodes.ts";
import {
  elementType,
  isIndexable,
  isScalarOrVector,
  matrixType,
  scalarType,
  u32,
  vectorType,
  withScalar,
  type Dimension,
  type Type,
} from "./types.ts";
import { zeroValue, type Value } from "./values.ts";

export function constant(type: Type, value: Value, span: Span): ir.Constant {
  return { kind: "constant", type, span, value };
}

export function zero(type: Type, span: Span): ir.Constant {
  return constant(type, zeroValue(type), span);
}

export function read(variable: ir.Variable, span = variable.span): ir.VariableReference {
  return { kind: "variable", type: variable.type, span, variable };
}

export function field(base: ir.Expression, position: number, span = base.span): ir.FieldAccess {
  const type = base.type.kind === "struct" ? base.type.fields[position]?.type : undefined;
  if (!type) throw new TypeError(`A ${base.type.kind} has no field ${position}.`);
  return { kind: "field", type, span, base, field: position };
}

export function index(
  base: ir.Expression,
  position: ir.Expression,
  bounds: ir.IndexAccess["bounds"],
  span = base.span,
): ir.IndexAccess {
  if (!isIndexable(base.type)) throw new TypeError(`A ${base.type.kind} cannot be indexed.`);
  return { kind: "index", type: elementType(base.type), span, base, index: position, bounds };
}

export function swizzle(
  base: ir.Expression,
  components: readonly number[],
  span = base.span,
): ir.Swizzle {
  if (base.type.kind !== "vector") throw new TypeError(`A ${base.type.kind} has no components.`);
  const { scalar } = base.type;
  const size = components.length;
  const type = size === 1 ? scalarType(scalar) : vectorType(scalar, size as Dimension);
  return { kind: "swizzle", type, span, base, components };
}

/** The field, component, column or element at a position that is known to be in range. */
export function part(base: ir.Expression, position: number, span = base.span): ir.Expression {
  if (base.type.kind === "struct") return field(base, position, span);
  if (base.type.kind === "vector") return swizzle(base, [position], span);
  return index(base, constant(u32, position, span), "proven", span);
}

export function length(base: ir.Expression, span = base.span): ir.ArrayLength {
  return { kind: "length", type: u32, span, base };
}

export function construct(
  type: Type,
  operands: readonly ir.Expression[],
  span: Span,
): ir.Construct {
  return { kind: "construct", type, span, operands };
}

export function convert(type: Type, operand: ir.Expression, span = operand.span): ir.Convert {
  return { kind: "convert", type, span, operand };
}

export function bitcast(type: Type, operand: ir.Expression, span = operand.span): ir.Convert {
  return { kind: "bitcast", type, span, operand };
}

export function unary(
  operator: ir.UnaryOperator,
  operand: ir.Expression,
  span = operand.span,
): ir.Unary {
  return { kind: "unary", type: operand.type, span, operator, operand };
}

const COMPARISONS = new Set<string>(["==", "!=", "<", "<=", ">", ">="]);

export function isComparison(operator: string): operator is ir.ComparisonOperator {
  return COMPARISONS.has(operator);
}

function binaryType(operator: ir.BinaryOperator, left: Type, right: Type): Type {
  if (isComparison(operator) && isScalarOrVector(left)) return withScalar(left, "bool");
  if (operator !== "product" || right.kind === "scalar") return left;
  if (left.kind === "matrix") {
    return right.kind === "matrix"
      ? matrixType(right.columns, left.rows)
      : vectorType("f32", left.rows);
  }
  return left.kind === "vector" && right.kind === "matrix"
    ? vectorType("f32", right.columns)
    : right;
}

export function binary(
  operator: ir.BinaryOperator,
  left: ir.Expression,
  right: ir.Expression,
  span = left.span,
): ir.Binary {
  const type = binaryType(operator, left.type, right.type);
  return { kind: "binary", type, span, operator, left, right };
}

export function conditional(
  condition: ir.Expression,
  whenTrue: ir.Expression,
  whenFalse: ir.Expression,
  span = condition.span,
): ir.Conditional {
  return { kind: "conditional", type: whenTrue.type, span, condition, whenTrue, whenFalse };
}

export function builtin(
  name: ir.BuiltinCall["name"],
  type: Type,
  operands: readonly ir.Expression[],
  span: Span,
): ir.BuiltinCall {
  return { kind: "builtin", type, span, name, operands };
}

export function call(
  callee: ir.FunctionDefinition,
  operands: readonly ir.Expression[],
  span: Span,
): ir.Call {
  return { kind: "call", type: callee.result, span, callee: callee.symbol, operands };
}

export function temporary(
  space: "let" | "var",
  name: string,
  type: Type,
  span: Span,
): ir.LocalVariable {
  return { space, name, type, span, temporary: true };
}

export function declare(variable: ir.LocalVariable, value: ir.Expression): ir.Declare {
  return { kind: "declare", span: variable.span, variable, value };
}

export function assign(place: ir.Expression, value: ir.Expression, span = place.span): ir.Assign {
  return { kind: "assign", span, place, value };
}

export function branch(
  condition: ir.Expression,
  whenTrue: ir.Block,
  whenFalse: ir.Block = [],
  span = condition.span,
): ir.If {
  return { kind: "if", span, condition, whenTrue, whenFalse };
}
