/** Expressions that must meet a condition beyond their type. */
import { f32, i32, typeName, u32, type ScalarType, type Type } from "@lanewise/core";
import { code, type Part, type Piece } from "../piece.ts";
import { has, type Scope } from "./scope.ts";
import { integerType, isBounded, randomScalar, SMALL } from "./types.ts";

/** The length of the buffers `ints`, `uints` and `floats`. */
export const INPUT_LENGTH = 16;

const INPUTS = { i32: "ints", u32: "uints", f32: "floats" };

export function any(scope: Scope, type: Type, depth: number): Piece {
  return scope.plan.grammar.expression(scope, type, depth);
}

/** A value that may be stored or multiplied. */
export function small(scope: Scope, type: Type, depth: number): Piece {
  const value = any(scope, type, depth);
  const { plan } = scope;
  if (!isBounded(plan, type)) return value;
  if (type === i32 || plan.chance.happens(0.15)) return code`(${value} % ${SMALL})`;
  if (type === f32) return code`Math.max(-${SMALL}, Math.min(${value}, ${SMALL}))`;
  return plan.shadowed.includes("clamp")
    ? code`(${value} % ${SMALL})`
    : code`clamp(${value}, -${SMALL}, ${SMALL})`;
}

/** A literal with no type of its own, to stand beside an operand that has one. */
export function plainLiteral(scope: Scope, type: ScalarType): string {
  const value = randomScalar(scope.plan, type);
  return Number(value) < 0 ? `(${value})` : `${value}`;
}

/** A read of an input buffer, at one place for all invocations or at one for each. */
export function input(scope: Scope, type: ScalarType): Part {
  const { chance } = scope.plan;
  if (type.scalar === "bool") return code`(${input(scope, i32)} > ${chance.between(-1, 3)})`;
  const offset = chance.between(0, INPUT_LENGTH - 1);
  const index = chance.choose([
    [2, () => `${offset}`],
    [3, () => `(${scope.id} + ${offset}) % ${INPUT_LENGTH}`],
    [has(scope, "out of range") && 1, () => `${scope.id} * ${chance.between(2, 3)} - ${offset}`],
    [has(scope, "out of range") && 1, () => `${offset} - ${scope.id}`],
    [has(scope, "out of range") && 2, () => `${scope.id} ${chance.oneOf(["+", "-"])} ${offset}`],
  ]);
  return `${INPUTS[type.scalar]}[${index}]`;
}

export function inputAt(scope: Scope, type: ScalarType, depth: number): Piece | undefined {
  if (type.scalar === "bool") return undefined;
  return code`${INPUTS[type.scalar]}[${index(scope, INPUT_LENGTH, depth)}]`;
}

/** An integer that the compiler cannot know, and so cannot refuse as out of range or always true. */
export function unknown(scope: Scope, type: ScalarType, depth: number): Part {
  const { chance } = scope.plan;
  const variables = scope.variables.filter((found) => found.type === type && !found.constant);
  const leaf = (chance.happens(0.7) && chance.anyOf(variables)?.text) || input(scope, type);
  if (depth <= 0 || chance.happens(0.4)) return leaf;
  return code`(${any(scope, type, depth - 1)} ${chance.oneOf(["+", "-", "^"])} ${leaf})`;
}

export function index(scope: Scope, length: number, depth: number): Part {
  const { chance } = scope.plan;
  const type = integerType(scope.plan);
  const value = () => unknown(scope, type, depth);
  const strays = has(scope, "out of range");
  return chance.choose<Part>([
    [3, () => chance.between(0, length - 1)],
    [3, () => code`${type === u32 ? value() : code`(${value()} & 255)`} % ${length}`],
    [strays && 2, () => code`${value()} % ${length + chance.between(0, 2)}`],
    [strays && 1, () => code`${value()} & ${chance.oneOf([1, 3, 7])}`],
    [strays && 1, value],
  ]);
}

export function converted(type: Type, value: Part): Piece {
  return code`${typeName(type)}(${value})`;
}
