/** Building vectors, matrices, arrays and structs, and taking them apart. */
import { arrayType, bool, matrixType, scalarType, typeName, vectorType } from "@lanewise/core";
import type { ArrayType, Dimension, ScalarType, Type, VectorType } from "@lanewise/core";
import { code, joined, typeOnly, type Part, type Piece } from "../piece.ts";
import type { Option } from "./chance.ts";
import { any, converted, index, small } from "./operands.ts";
import { COMPONENTS, partOf, readable } from "./places.ts";
import { freshName, type Plan } from "./plan.ts";
import { has, isInferred, nested, type Scope } from "./scope.ts";
import { anyScalar, anyVector, partTypes, randomScalar } from "./types.ts";

/** A value that is no implicit copy, and so may be changed. */
export function fresh(scope: Scope, type: Type, depth: number): Piece {
  const { chance, javascript } = scope.plan;
  if (type.kind !== "struct" && type.kind !== "array") return small(scope, type, depth);
  const original = chance.happens(0.3) ? readable(scope, type, depth) : undefined;
  const parts = () => partTypes(type).map((part) => fresh(scope, part, depth - 1));
  if (type.kind === "array") {
    if (original) return code`[...${original}]`;
    if (type.length! > 4 && chance.happens(0.85)) return code`${literalOf(scope.plan, type)}`;
    // No demand reaches a variable through an array literal, so each element's type is spelled out.
    const spell = (part: Piece) =>
      isInferred(scope, type.element) ? converted(type.element, part) : part;
    const elements = joined(parts().map(spell));
    return javascript || chance.happens(0.6) ? code`[${elements}]` : converted(type, elements);
  }
  if (original) {
    const field = chance.oneOf(type.fields);
    const change =
      chance.happens(0.5) && code`, ${field.name}: ${fresh(scope, field.type, depth - 1)}`;
    return code`{ ...${original}${change || ""} }`;
  }
  const fields = parts().map((part, position) => code`${type.fields[position]!.name}: ${part}`);
  return code`{ ${joined(chance.shuffled(fields))} }`;
}

/** A constant with a random value. */
export function literalOf(plan: Plan, type: Type): string {
  if (type.kind === "scalar") {
    const value = randomScalar(plan, type);
    return type === bool ? `${value}` : `${type.scalar}(${value})`;
  }
  const parts = partTypes(type).map((part) => literalOf(plan, part));
  if (type.kind !== "struct") return `${typeName(type)}(${parts.join(", ")})`;
  return `{ ${type.fields.map(({ name }, at) => `${name}: ${parts[at]}`).join(", ")} }`;
}

export function builtVector(scope: Scope, type: VectorType, depth: number): Part {
  const { chance } = scope.plan;
  const scalar = scalarType(type.scalar);
  if (chance.happens(0.2)) return converted(type, any(scope, scalar, depth));
  const parts: Piece[] = [];
  for (let left: number = type.size; left > 0;) {
    const size = chance.happens(0.7) ? 1 : chance.between(1, Math.min(left, type.size - 1));
    parts.push(any(scope, size === 1 ? scalar : vectorType(type.scalar, size as Dimension), depth));
    left -= size;
  }
  return converted(type, joined(parts));
}

export function builtMatrix(scope: Scope, type: Type, depth: number): Piece {
  return converted(type, joined(partTypes(type).map((column) => small(scope, column, depth))));
}

export function vectorOptions(scope: Scope, type: VectorType, depth: number): Option<Part>[] {
  const { plan } = scope;
  const swizzle = () => {
    const from = anyVector(plan, type.scalar);
    const letters = partTypes(type).map(() => plan.chance.oneOf(COMPONENTS.slice(0, from.size)));
    return code`${any(scope, from, depth)}.${letters.join("")}`;
  };
  return [
    [6, () => builtVector(scope, type, depth)],
    [3, swizzle],
    [type.scalar === "f32" && has(scope, "matrices") && 4, () => transformed(scope, type, depth)],
  ];
}

function transformed(scope: Scope, type: VectorType, depth: number): Part {
  const { chance } = scope.plan;
  const from = anyVector(scope.plan, "f32");
  const vector = small(scope, from, depth);
  const matrix = (columns: Dimension, rows: Dimension) =>
    any(scope, matrixType(columns, rows), depth);
  return chance.choose([
    [2, () => code`(${matrix(from.size, type.size)} * ${vector})`],
    [1, () => code`(${vector} * ${matrix(type.size, from.size)})`],
    [
      1,
      () =>
        code`((${matrix(from.size, type.size)} ${chance.oneOf(["+", "-"])} ${matrix(from.size, type.size)} * 2) * ${vector})`,
    ],
    [
      1,
      () =>
        code`(${matrix(2, type.size)} * ${matrix(from.size, 2)})[${index(scope, from.size, depth)}]`,
    ],
    [1, () => code`(transpose(${matrix(type.size, from.size)}) * ${vector})`],
  ]);
}

/** A part of a value that is not in a variable. */
export function takenApart(scope: Scope, type: Type, depth: number): Part {
  const { plan } = scope;
  const whole = plan.chance.choose<Type>([
    [
      type.kind === "scalar" && has(scope, "vectors") && 3,
      () => anyVector(plan, (type as ScalarType).scalar),
    ],
    [1, () => arrayType(type, plan.chance.between(1, 3))],
  ]);
  return partOf(scope, any(scope, whole, depth), whole, type, depth);
}

/** `reduce`, `some`, `every` or `map`, on an array in scope. */
export function arrayMethod(scope: Scope, type: Type, depth: number): Part | undefined {
  const { plan } = scope;
  const length = type.kind === "array" ? type.length : plan.chance.between(1, 4);
  const arrays = scope.variables
    .map((variable) => variable.type)
    .filter(
      (found) => found.kind === "array" && (type.kind !== "array" || found.length === length),
    );
  const from = (plan.chance.anyOf(arrays) ?? arrayType(anyScalar(plan), length)) as ArrayType;
  if (from.length! * scope.repeats > 100) return undefined;
  const array = any(scope, from, depth);
  const inner = nested(scope, { repeats: scope.repeats * from.length!, uniform: false });
  const item = freshName(plan, "item");
  inner.variables.push({ text: item, type: from.element });

  if (type.kind === "array") {
    if (type.element.kind !== "scalar") return undefined;
    return code`${array}.map((${item}) => ${small(inner, type.element, depth)})`;
  }
  if (type === bool) {
    return code`${array}.${plan.chance.oneOf(["some", "every"])}((${item}) => ${any(inner, bool, depth)})`;
  }
  if (type.kind !== "scalar") return undefined;
  const total = freshName(plan, "total");
  inner.variables.push({ text: total, type });
  const step = code`(${total}${typeOnly(`: ${typeName(type)}`)}, ${item}) => ${small(inner, type, depth)}`;
  return code`${array}.reduce(${step}, ${small(scope, type, depth)})`;
}
