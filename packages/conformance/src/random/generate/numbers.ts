/** Operators, conversions and built-ins on scalars and vectors. */
import { bool, builtins, f32, isScalarOrVector } from "@lanewise/core";
import { scalarType, typeName, u32, withScalar, type Builtin, type Type } from "@lanewise/core";
import { code, joined, type Part } from "../piece.ts";
import type { Option } from "./chance.ts";
import { any, converted, plainLiteral, small, unknown } from "./operands.ts";
import { has, type Scope } from "./scope.ts";
import { anyScalar, anyVector, integerType, numberType, SMALL } from "./types.ts";
import type { Shape } from "./types.ts";

export function numberOptions(scope: Scope, type: Shape, depth: number): Option<Part>[] {
  const { plan } = scope;
  const common: Option<Part>[] = [
    [3, () => conversion(scope, type, depth)],
    [has(scope, "built-ins") && 6, () => builtinCall(scope, type, depth)],
  ];
  if (type.scalar === "bool") return [...common, ...logicOptions(scope, type, depth)];
  const own =
    type.scalar === "f32" ? floatOptions : plan.javascript ? wholeOptions : integerOptions;
  return [...common, ...own(scope, type, depth)];
}

/** Two operands. One may be a plain literal, or a scalar beside a vector. */
function binary(scope: Scope, type: Shape, operator: string, depth: number, operand = any): Part {
  const { chance } = scope.plan;
  const scalar = scalarType(type.scalar);
  const operands = [
    operand(scope, type, depth),
    chance.choose<Part>([
      [5, () => operand(scope, type, depth)],
      [2, () => plainLiteral(scope, scalar)],
      [type !== scalar && 2, () => operand(scope, scalar, depth)],
    ]),
  ];
  const [left, right] = chance.happens(0.75) ? operands : operands.reverse();
  return code`(${left!} ${operator} ${right!})`;
}

function integerOptions(scope: Scope, type: Shape, depth: number): Option<Part>[] {
  const { chance } = scope.plan;
  const other = withScalar(type, type.scalar === "i32" ? "u32" : "i32");
  const either = () => any(scope, chance.oneOf([type, other]), depth);
  const count = () => (chance.happens(0.5) ? chance.between(0, 34) : either());
  const shift = () => chance.oneOf(["<<", ">>"]);
  return [
    [9, () => binary(scope, type, chance.oneOf(["+", "+", "-", "*"]), depth)],
    [3, () => binary(scope, type, chance.oneOf(["/", "%"]), depth)],
    [4, () => binary(scope, type, chance.oneOf(["&", "|", "^"]), depth)],
    [2, () => code`(${any(scope, type, depth)} ${shift()} ${count()})`],
    [type.scalar === "u32" && 1, () => code`(${either()} >>> ${count()})`],
    [1, () => code`(${chance.oneOf(["-", "~"])}${any(scope, type, depth)})`],
    [1, () => code`bitcast<${typeName(type)}>(${any(scope, other, depth)})`],
  ];
}

/** Integer operations that JavaScript's doubles get right too. */
function wholeOptions(scope: Scope, type: Shape, depth: number): Option<Part>[] {
  const { chance } = scope.plan;
  const operand = () => any(scope, type, depth);
  const wrapped = () => code`Math.imul(${operand()}, ${chance.word() | 0})`;
  return [
    ...exactOptions(scope, type, depth),
    [4, () => binary(scope, type, chance.oneOf(["&", "|", "^", ">>"]), depth)],
    [1, () => code`(~${operand()})`],
    [1, () => code`(${operand()} % ${chance.oneOf([2, 3, 7, "(-5)"])})`],
    [1, () => code`((${operand()} << ${operand()}) % 1009)`],
    [1, () => code`(${wrapped()} >> 20)`],
    [1, () => code`Math.clz32(${operand()})`],
  ];
}

function exactOptions(scope: Scope, type: Shape, depth: number): Option<Part>[] {
  const { chance } = scope.plan;
  const operand = () => any(scope, type, depth);
  const isScalar = type.kind === "scalar";
  const operands = () => joined(chance.several(2, 3, operand));
  return [
    [8, () => binary(scope, type, chance.oneOf(["+", "-"]), depth)],
    [3, () => binary(scope, type, "*", depth, small)],
    [1, () => code`(-${operand()})`],
    [isScalar && 1, () => code`Math.${chance.oneOf(["abs", "sign"])}(${operand()})`],
    [isScalar && 1, () => code`Math.${chance.oneOf(["min", "max"])}(${operands()})`],
  ];
}

function floatOptions(scope: Scope, type: Shape, depth: number): Option<Part>[] {
  const { chance, javascript } = scope.plan;
  const roundings = [
    ...(type === f32 ? ["Math.floor", "Math.ceil", "Math.trunc", "Math.round"] : []),
    ...(javascript ? [] : ["floor", "ceil", "trunc", "round"]),
  ];
  const fraction = () => chance.oneOf(["* 0.5", "* 0.25", "/ 2", "* 0.75"]);
  const pair = (operandType: Shape) => joined([0, 1].map(() => small(scope, operandType, depth)));
  const hasVectors = has(scope, "vectors");
  return [
    ...exactOptions(scope, type, depth),
    [2, () => code`${chance.oneOf(roundings)}(${any(scope, type, depth)} ${fraction()})`],
    [hasVectors && type === f32 && 2, () => code`dot(${pair(anyVector(scope.plan, "f32"))})`],
    [type.kind === "vector" && type.size === 3 && 1, () => code`cross(${pair(type)})`],
    [!javascript && 1, () => code`fma(${pair(type)}, ${any(scope, type, depth)})`],
  ];
}

function logicOptions(scope: Scope, type: Shape, depth: number): Option<Part>[] {
  const { chance, javascript } = scope.plan;
  const operand = () => any(scope, type, depth);
  const logic = (operators: string[]) =>
    code`(${operand()} ${chance.oneOf(operators)} ${operand()})`;
  return [
    [12, () => comparison(scope, type, depth)],
    [type === bool && 5, () => logic(["&&", "||"])],
    [1, () => logic(javascript ? ["===", "!=="] : ["===", "!==", "&", "|"])],
    [2, () => code`(!${operand()})`],
  ];
}

function comparison(scope: Scope, type: Shape, depth: number): Part {
  const { chance } = scope.plan;
  const compared = withScalar(type, numberType(scope.plan).scalar);
  const operator = chance.oneOf(["===", "!==", "<", "<", "<=", ">", ">="]);
  if (compared.scalar !== "u32") return binary(scope, compared, operator, depth);
  // Asking whether an unsigned value is below a constant zero is an error.
  const left =
    compared === u32
      ? unknown(scope, u32, depth)
      : code`(${any(scope, compared, depth)} ^ ${unknown(scope, u32, 0)})`;
  const right = chance.happens(0.6) ? chance.between(1, 12) : unknown(scope, u32, depth);
  return code`(${left} ${operator} ${right})`;
}

function conversion(scope: Scope, type: Shape, depth: number): Part {
  const { plan } = scope;
  const from = withScalar(
    type,
    (type.scalar === "bool" ? integerType(plan) : anyScalar(plan)).scalar,
  );
  const value = any(scope, from, depth);
  if (from.scalar === "bool" || from === type) return converted(type, value);
  if (type.scalar === "f32") return converted(type, code`${value} % ${SMALL}`);
  if (from.scalar !== "f32") return converted(type, value);
  // The last of these saturates the conversion.
  const factors = plan.javascript ? [0.25] : [1, 0.25, 2 ** 28];
  return converted(type, code`${value} * ${plan.chance.oneOf(factors)}`);
}

/** Those that only pick among floats. Every built-in on integers and booleans is exact too. */
const EXACT_ON_FLOATS = "abs sign min max saturate step select min3 max3 med3".split(" ");

function exactSignatures(name: string, { effect, signatures }: Builtin, result: Shape) {
  if (effect !== "none") return [];
  const isFloat = (type: Type) => !isScalarOrVector(type) || type.scalar === "f32";
  return signatures
    .filter((signature) => signature.result === result)
    .filter(
      ({ parameters }) => EXACT_ON_FLOATS.includes(name) || ![result, ...parameters].some(isFloat),
    )
    .map(({ parameters }) => ({ name, parameters }));
}

function builtinCall(scope: Scope, type: Shape, depth: number): Part | undefined {
  const { chance, shadowed } = scope.plan;
  const candidates = Object.entries(builtins)
    .filter(([name]) => !shadowed.includes(name))
    .flatMap(([name, builtin]) => exactSignatures(name, builtin, type))
    .filter(({ name }) => type.kind === "scalar" || !name.startsWith("Math."));
  const found = chance.anyOf(candidates);
  // An unsigned difference is refused as an operand of these, for it is surely meant to be signed.
  const hides = type.scalar === "u32" && ["abs", "max", "clamp"].includes(found?.name ?? "");
  const operands = found?.parameters.map(
    (parameter) => code`${any(scope, parameter, depth)}${hides ? " | 0" : ""}`,
  );
  const text = found && code`${found.name}(${joined(operands!)})`;
  // The product's sign is left to its use, and a conversion is a use.
  return found?.name === "Math.imul" ? converted(type, text!) : text;
}
