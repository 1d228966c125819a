/** Gives the language's meaning to the operations that GLSL lacks, or leaves undefined in part. */
import {
  build,
  definePrelude,
  elementCount,
  fold,
  isIndexable,
  isScalarOrVector,
  isZero,
  mapOperands,
  rewriteWithSteps,
  saved,
  scalarType,
  someExpression,
  vectorType,
  withoutSplat,
  withScalar,
  type ir,
  type ScalarType,
  type Step,
  type StructType,
  type Type,
  type VectorType,
} from "@lanewise/core";
import { areAscending } from "./builtins.ts";

// GLSL says nothing of a negative operand or of a zero divisor.
const arithmetic = definePrelude(`
// The mask is all ones to negate, and zero to leave alone.
function with_sign(x: u32, mask: i32): i32 {
  return (i32(x) ^ mask) - mask;
}

export function divide(a: i32, b: i32): i32 {
  return with_sign(u32(abs(a)) / u32(abs(b)), (a ^ b) >> 31);
}

export function remainder(a: i32, b: i32): i32 {
  return with_sign(u32(abs(a)) % u32(abs(b)), a >> 31);
}

export function float_remainder<T>(a: T, b: T): T {
  return a - b * trunc(a / b);
}

export function frexp_fraction(x: f32): f32 {
  return x === 0 ? x : bitcast<f32>((bitcast<u32>(x) & 0x807fffff) | 0x3f000000);
}

export function frexp_exponent(x: f32): i32 {
  return x === 0 ? 0 : ((bitcast<i32>(x) >> 23) & 0xff) - 126;
}
`);

/** The floats that convert to each integer type. */
const CONVERTIBLE = { i32: [-2147483648, 2147483520], u32: [0, 4294967040] } as const;

interface Site {
  readonly step: Step;
  /** A call of one of the functions above. */
  readonly call: (name: string, operands: readonly ir.Expression[]) => ir.Expression;
}

export function respellOperations(program: ir.Program): ir.Program {
  const functions: ir.FunctionDefinition[] = [];
  const seen = new Set<ir.FunctionDefinition>();

  function call(name: string, operands: readonly ir.Expression[]): ir.Expression {
    const instance = arithmetic.instantiate(
      name,
      operands.map(({ type }) => type),
    );
    instance.functions.forEach(add);
    return build.call(instance.definition, operands, operands[0]!.span);
  }

  function add(definition: ir.FunctionDefinition): void {
    if (seen.has(definition)) return;
    seen.add(definition);
    const body = rewriteWithSteps(definition.body, (root, step) => {
      const site = { step, call };
      const visit = (node: ir.Expression): ir.Expression => respell(mapOperands(node, visit), site);
      return visit(root);
    });
    functions.push({ ...definition, body });
  }

  program.functions.forEach(add);
  return { ...program, functions };
}

function respell(node: ir.Expression, site: Site): ir.Expression {
  switch (node.kind) {
    case "binary":
      return respellBinary(node, site);
    case "builtin":
      return respellBuiltin(node, site);
    case "convert":
      return respellConversion(node);
    case "conditional":
      return respellConditional(node);
    case "index":
      return respellIndex(node, site);
    default:
      return node;
  }
}

function respellBinary(node: ir.Binary, site: Site): ir.Expression {
  const { operator, left, right, type, span } = node;
  if (!isScalarOrVector(type)) return node;
  switch (operator) {
    case "/":
    case "%":
      if (type.scalar === "u32") {
        return {
          ...node,
          right: fold(build.builtin("max", type, [right, splat(type, 1, node)], span)),
        };
      }
      if (type.scalar === "f32") {
        return operator === "%" ? site.call("float_remainder", [left, right]) : node;
      }
      return perComponent(type, [left, right], site, (operands) =>
        site.call(operator === "/" ? "divide" : "remainder", operands),
      );
    case "<<":
    case ">>":
      return { ...node, right: fold(build.binary("&", right, splat(right.type, 31, node))) };
    case "&&":
    case "||": {
      if (!isTest(left) || !isTest(right)) return node;
      const both = build.construct(vectorType("bool", 2), [left, right], span);
      return build.builtin(operator === "&&" ? "all" : "any", type, [both], span);
    }
    case "&":
    case "|": {
      if (type.scalar !== "bool") return node;
      if (type.kind === "scalar") return { ...node, operator: operator === "&" ? "&&" : "||" };
      const asBits = (operand: ir.Expression) => build.convert(withScalar(type, "u32"), operand);
      return build.convert(type, build.binary(operator, asBits(left), asBits(right)));
    }
    default:
      return node;
  }
}

/** A comparison that costs less than the branch which would skip it: see `respellConditional`. */
function isTest(node: ir.Expression): boolean {
  const isCostly = ({ kind }: ir.Expression) => kind === "call" || kind === "index";
  return (
    node.kind === "binary" && build.isComparison(node.operator) && !someExpression(node, isCostly)
  );
}

function respellBuiltin(node: ir.BuiltinCall, site: Site): ir.Expression {
  const { name, operands, type, span } = node;
  const [first, second, third] = operands as [ir.Expression, ir.Expression, ir.Expression];
  switch (name) {
    case "abs":
      return isScalarOrVector(type) && type.scalar === "u32" ? first : node;
    case "all":
    case "any":
      return first.type.kind === "scalar" ? first : node;
    case "clamp":
      if (areAscending(second, third)) return node;
      return build.builtin(
        "min",
        type,
        [build.builtin("max", type, [first, second], span), third],
        span,
      );
    case "select":
      return respellSelect(node, site);
    case "modf": {
      const x = saved("operand", first, site.step);
      const whole = saved("whole", build.builtin("trunc", x.type, [x], span), site.step);
      return build.construct(type, [build.binary("-", x, whole), whole], span);
    }
    case "frexp": {
      const x = saved("operand", first, site.step);
      const parts = (type as StructType).fields.map((field, position) =>
        perComponent(field.type as ScalarType | VectorType, [x], site, (component) =>
          site.call(position === 0 ? "frexp_fraction" : "frexp_exponent", component),
        ),
      );
      return build.construct(type, parts, span);
    }
    default:
      return node;
  }
}

/**
 * ANGLE makes a branch of `?:`, and SwiftShader's time to compile a loop doubles with each branch
 * in it. So a choice between a value and zero, as every checked read is, is made without one.
 */
function respellConditional(node: ir.Conditional): ir.Expression {
  const { condition, whenTrue, whenFalse, span } = node;
  const type = node.type as ScalarType | VectorType;
  if (whenFalse.kind !== "constant" || !isZero(whenFalse.value) || type.scalar === "bool") {
    return node;
  }
  const spread = (scalar: ir.Expression) =>
    type.kind === "vector"
      ? build.construct(withScalar(type, (scalar.type as ScalarType).scalar), [scalar], span)
      : scalar;
  return type.scalar === "f32"
    ? build.builtin("select", type, [whenFalse, whenTrue, spread(condition)], span)
    : build.binary("*", whenTrue, spread(build.convert(scalarType(type.scalar), condition)));
}

/** Only a vector of floats can be chosen from by a vector of conditions. */
function respellSelect(node: ir.BuiltinCall, site: Site): ir.Expression {
  const type = node.type as ScalarType | VectorType;
  const choose = ([no, yes, condition]: readonly ir.Expression[]) =>
    build.conditional(condition!, yes!, no!);
  const operands = node.operands.with(2, withoutSplat(node.operands[2]!));
  if (operands[2]!.type.kind === "scalar") return choose(operands);
  return type.scalar === "f32" ? node : perComponent(type, operands, site, choose);
}

function respellConversion(node: ir.Convert): ir.Expression {
  const { type, operand, span } = node;
  const from = operand.type as ScalarType | VectorType;
  const { scalar } = type as ScalarType | VectorType;
  if (from.scalar !== "f32" || (scalar !== "i32" && scalar !== "u32")) return node;
  const bounds = CONVERTIBLE[scalar].map((bound) => splat(from, bound, node));
  return { ...node, operand: build.builtin("clamp", from, [operand, ...bounds], span) };
}

/** A constant index out of range is an error even where a check skips it. A variable is not. */
function respellIndex(node: ir.IndexAccess, { step }: Site): ir.Expression {
  const { base, index, span } = node;
  const length = (isIndexable(base.type) && elementCount(base.type)) || Infinity;
  if (index.kind !== "constant" || (index.value as number) >>> 0 < length) return node;
  const variable: ir.LocalVariable = { space: "let", name: "index", type: index.type, span };
  step(build.declare(variable, index));
  return { ...node, index: build.read(variable) };
}

function perComponent(
  type: ScalarType | VectorType,
  operands: readonly ir.Expression[],
  { step }: Site,
  each: (components: readonly ir.Expression[]) => ir.Expression,
): ir.Expression {
  if (type.kind === "scalar") return each(operands);
  const vectors = operands.map((operand) => saved("operand", operand, step));
  const components = Array.from({ length: type.size }, (_, position) =>
    each(vectors.map((vector) => fold(build.part(vector, position)))),
  );
  return build.construct(type, components, operands[0]!.span);
}

function splat(type: Type, value: number, { span }: ir.Expression): ir.Constant {
  return build.constant(type, type.kind === "vector" ? Array(type.size).fill(value) : value, span);
}
