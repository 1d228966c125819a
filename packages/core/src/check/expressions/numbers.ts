/** How plain and inferred numbers take a type (Rules 4.1 and 4.2). */
import * as build from "../../ir/build.ts";
import { fold } from "../../ir/fold.ts";
import type * as ir from "../../ir/nodes.ts";
import {
  arrayType,
  isInteger,
  scalarType,
  type Scalar,
  type Type,
  type VectorType,
} from "../../ir/types.ts";
import type { Span } from "../../source.ts";
import type { Body } from "../model/body.ts";
import { demand, join, openNumber, solution, Strength, type Open } from "../model/inference.ts";
import {
  isWhole,
  plain,
  typed,
  type Failed,
  type Operand,
  type Plain,
  type Typed,
} from "../model/operand.ts";

/** The scalar type of a scalar, vector or matrix, or of an array of them. */
export function scalarOf(type: Type): Scalar | undefined {
  if (type.kind === "array") return scalarOf(type.element);
  if (type.kind === "matrix") return "f32";
  return type.kind === "scalar" || type.kind === "vector" ? type.scalar : undefined;
}

export function fits(number: Plain, scalar: Scalar): boolean {
  const { value } = number;
  switch (scalar) {
    case "f32":
      return Number.isFinite(Math.fround(value));
    case "i32":
      return isWhole(number) && (value | 0) === value;
    case "u32":
      return isWhole(number) && value >>> 0 === value;
    case "bool":
      return false;
  }
}

/** `open` is the inferred number that `scalar` came from, if it did. */
export function typeNumber(body: Body, number: Plain, scalar: Scalar, open?: Open): Typed | Failed {
  if (!fits(number, scalar)) {
    const cause = open && solution(open).cause;
    return body.report("NUMBER_DOES_NOT_FIT", number.span, number, scalar, cause);
  }
  // Adding zero turns -0 into the integer 0.
  const value = scalar === "f32" ? Math.fround(number.value) : number.value + 0;
  return typed(build.constant(scalarType(scalar), value, number.span));
}

/** A literal that an inferred number is set to. One that needs all 32 bits settles "any integer". */
export function typeNumberAs(body: Body, number: Plain, open: Open): Typed | Failed {
  const set = solution(open);
  set.least = Math.min(set.least, number.value);
  if (set.strength === Strength.anyInteger && !fits(number, "i32") && fits(number, "u32")) {
    demand(set, "u32", Strength.preferred, number.span);
  }
  return typeNumber(body, number, set.scalar, set);
}

/** For an operand that is only bits: `~3` and `0x9e3779b9` suit both integer types. */
export function asBits(number: Plain, scalar: Scalar | undefined): Plain {
  if (!fits(number, "i32") && !fits(number, "u32")) return number;
  if (scalar === "i32") return plain(number.value | 0, false, number.span);
  return scalar === "u32" ? plain(number.value >>> 0, false, number.span) : number;
}

export function finitePlain(body: Body, value: number, isFloat: boolean, span: Span): Operand {
  return Number.isFinite(value)
    ? plain(value, isFloat, span)
    : body.report("NOT_FINITE", span, span);
}

function withLeaf(type: Type, scalar: Scalar): Type {
  return type.kind === "array"
    ? arrayType(withLeaf(type.element, scalar), type.length)
    : scalarType(scalar);
}

/**
 * The operand at the type that inference now gives it. Where that is news, the node is mistyped,
 * which is harmless: the round is stale, and goes on only to learn more.
 */
export function refresh(operand: Typed): Typed {
  if (!operand.open) return operand;
  const { scalar } = solution(operand.open);
  const { expression } = operand;
  if (scalarOf(expression.type) === scalar) return operand;
  return { ...operand, expression: { ...expression, type: withLeaf(expression.type, scalar) } };
}

/** The operand at its present type, for a use that follows inference and so demands nothing. */
export function settled(operand: Operand): Operand {
  if (operand.kind === "typed") {
    return operand.open ? { ...refresh(operand), open: undefined } : operand;
  }
  if (operand.kind !== "list" || operand.table) return operand;
  return { ...operand, items: operand.items.map(settled) };
}

/** Asks an inferred number to be of an integer type. Being `f32` is the default, never a demand. */
export function ask(
  operand: Typed,
  scalar: Scalar | undefined,
  cause: Span,
  strength: number = Strength.exact,
): Typed {
  if (operand.open && (scalar === "i32" || scalar === "u32")) {
    demand(operand.open, scalar, strength, cause);
  }
  return refresh(operand);
}

export function askAnyInteger(operand: Typed, cause: Span): Typed {
  return ask(operand, "i32", cause, Strength.anyInteger);
}

/** Whether an operand can still become an integer. */
export function isAdaptable(operand: Operand): boolean {
  return operand.kind === "plain" ? isWhole(operand) : operand.kind === "typed" && !!operand.open;
}

/** The result of two adaptable operands is adaptable too. */
export function openOf(left: Operand, right: Operand): Open | undefined {
  if (!isAdaptable(left) || !isAdaptable(right)) return undefined;
  return left.kind === "typed" ? left.open : right.kind === "typed" ? right.open : undefined;
}

/** The one set that some adaptable operands now belong to. `site` names it if all are plain. */
export function commonOpen(
  body: Body,
  operands: readonly Operand[],
  site: object,
  hint?: Type,
): Open {
  let common: Open | undefined;
  for (const operand of operands) {
    if (operand.kind === "typed" && operand.open) join((common ??= operand.open), operand.open);
  }
  if (common) return solution(common);
  const open = openNumber(body.inference, site);
  const scalar = hint?.kind === "scalar" && isInteger(hint) ? hint.scalar : undefined;
  if (scalar === "i32" || scalar === "u32") {
    const allFit = operands.every((operand) => operand.kind === "plain" && fits(operand, scalar));
    if (allFit) demand(open, scalar, Strength.anyInteger, operands[0]?.span);
  }
  return open;
}

export function splat(value: ir.Expression, type: VectorType): ir.Expression {
  return fold(build.construct(type, [value], value.span));
}
