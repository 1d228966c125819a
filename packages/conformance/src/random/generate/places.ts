/** Variables, and the parts of them that have a wanted type. */
import { elementCount, elementType, type Type } from "@lanewise/core";
import { code, type Part } from "../piece.ts";
import { index } from "./operands.ts";
import type { Scope, Variable } from "./scope.ts";
import { partTypes } from "./types.ts";

export const COMPONENTS = ["x", "y", "z", "w"];

export function holds(whole: Type, wanted: Type): boolean {
  return whole === wanted || partTypes(whole).some((part) => holds(part, wanted));
}

/** Steps down from a value to a part of it that has the wanted type. */
export function partOf(scope: Scope, base: Part, whole: Type, wanted: Type, depth: number): Part {
  if (whole === wanted) return base;
  const { chance } = scope.plan;
  if (whole.kind === "struct") {
    const field = chance.oneOf(whole.fields.filter(({ type }) => holds(type, wanted)));
    return partOf(scope, code`${base}.${field.name}`, field.type, wanted, depth);
  }
  if (whole.kind === "vector" && chance.happens(0.7)) {
    return code`${base}.${chance.oneOf(COMPONENTS.slice(0, whole.size))}`;
  }
  if (whole.kind !== "vector" && whole.kind !== "matrix" && whole.kind !== "array") {
    throw new TypeError(`A ${whole.kind} has no parts.`);
  }
  const element = code`${base}[${index(scope, elementCount(whole)!, depth - 1)}]`;
  return partOf(scope, element, elementType(whole), wanted, depth);
}

/** Later variables are likelier, so that values flow through the program. */
function likely(scope: Scope, variables: readonly Variable[]): Variable | undefined {
  const { chance } = scope.plan;
  return chance.anyOf(chance.happens(0.5) ? variables.slice(-3) : variables);
}

export function readable(scope: Scope, type: Type, depth: number): Part | undefined {
  const candidates = scope.variables.filter((variable) => holds(variable.type, type));
  const variable = likely(scope, candidates);
  return variable && partOf(scope, variable.text, variable.type, type, depth);
}

export function isWritable(variable: Variable, type: Type): boolean {
  if (variable.type === type) return Boolean(variable.assignable);
  return Boolean(variable.editable) && holds(variable.type, type);
}

export function writable(scope: Scope, type: Type, depth: number): Part | undefined {
  const candidates = scope.variables.filter((variable) => isWritable(variable, type));
  const variable = likely(scope, candidates);
  return variable && partOf(scope, variable.text, variable.type, type, depth);
}
