/** Random types, and values of them. */
import { arrayType, bool, elementCount, elementType, f32, i32, matrixType } from "@lanewise/core";
import { typeName, u32, vectorType } from "@lanewise/core";
import type { Scalar, ScalarType, StructType, Type, VectorType } from "@lanewise/core";
import { typeOnly, type Piece } from "../piece.ts";
import { freshName, type Plan } from "./plan.ts";

export type Shape = ScalarType | VectorType;

/**
 * Backends must agree to the bit, though they may fuse and reorder float operations. So floats are
 * whole numbers, and all that is stored or multiplied is first brought within ±`SMALL`. Sums then
 * stay far below 2²⁴, where no operation rounds. In the JavaScript subset the same goes for
 * integers, which therefore never wrap.
 */
export const SMALL = 64;

export function isBounded(plan: Plan, type: Type): boolean {
  if (type.kind !== "scalar" && type.kind !== "vector") return false;
  return type.scalar === "f32" || (plan.javascript && type.scalar === "i32");
}

export function integerType({ chance, javascript }: Plan): ScalarType {
  return javascript ? i32 : chance.oneOf([i32, u32]);
}

export function numberType(plan: Plan): ScalarType {
  return plan.features.has("floats") && plan.chance.happens(0.3) ? f32 : integerType(plan);
}

export function anyScalar(plan: Plan): ScalarType {
  return plan.chance.happens(0.15) ? bool : numberType(plan);
}

export function anyVector(plan: Plan, scalar: Scalar = anyScalar(plan).scalar): VectorType {
  return vectorType(scalar, plan.chance.oneOf([2, 3, 4]));
}

/** JavaScript's spread copies one level, so in its subset composites hold only scalars. */
export function anyType(plan: Plan, depth = 2): Type {
  const { chance, features } = plan;
  const inner = plan.javascript ? 0 : depth - 1;
  const dimension = () => chance.oneOf([2, 3, 4]);
  return chance.choose<Type>([
    [10, () => anyScalar(plan)],
    [features.has("vectors") && 5, () => anyVector(plan)],
    [depth > 0 && features.has("matrices") && 2, () => matrixType(dimension(), dimension())],
    [
      depth > 0 && features.has("arrays") && 3,
      () => arrayType(anyType(plan, inner), chance.between(1, depth > 1 ? 4 : 2)),
    ],
    [
      depth > 1 && features.has("long arrays") && 3,
      () => arrayType(anyType(plan, 0), chance.oneOf([9, 17, 33, 70])),
    ],
    [depth > 1 && 3, () => chance.anyOf(plan.structs)],
  ]);
}

export function newStruct(plan: Plan): StructType {
  const fields = plan.chance.several(1, 3, () => ({
    name: freshName(plan, "field"),
    type: anyType(plan, plan.javascript ? 0 : plan.chance.between(1, 2)),
  }));
  const struct: StructType = { kind: "struct", name: freshName(plan, "Struct"), fields };
  plan.structs.push(struct);
  return struct;
}

export function partTypes(type: Type): Type[] {
  if (type.kind === "struct") return type.fields.map((field) => field.type);
  if (type.kind !== "array" && type.kind !== "vector" && type.kind !== "matrix") return [];
  return Array<Type>(elementCount(type)!).fill(elementType(type));
}

export function annotation(type: Type): Piece {
  return typeOnly(`: ${typeName(type)}`);
}

// prettier-ignore
const EDGES = [
  0, 1, 2, 31, 32, 33, 255, 256, 0x7fff, 0xffff, 0x10000, 0xffffff, 0x1000001,
  0x7fffffff, 0x80000000, 0x80000001, 0xfffffffe, 0xffffffff, 0xffffffff,
];

export function randomScalar(plan: Plan, type: ScalarType): number | boolean {
  const { chance } = plan;
  if (type === bool) return chance.happens(0.5);
  if (isBounded(plan, type)) {
    return chance.happens(0.5) ? chance.between(-3, 4) : chance.between(-SMALL, SMALL);
  }
  const bits = chance.choose([
    [4, () => chance.between(type === i32 ? -4 : 0, 9)],
    [3, () => chance.oneOf(EDGES)],
    [1, () => chance.word()],
  ]);
  return type === i32 ? bits | 0 : bits >>> 0;
}

export function randomHostValue(plan: Plan, type: Type): unknown {
  if (type.kind === "scalar") return randomScalar(plan, type);
  const parts = partTypes(type).map((part) => randomHostValue(plan, part));
  if (type.kind !== "struct") return type.kind === "matrix" ? parts.flat() : parts;
  return Object.fromEntries(type.fields.map(({ name }, position) => [name, parts[position]]));
}

/** The shortest expression of a type. */
export function simplestOf(plan: Plan, type: Type): string {
  if (type.kind === "scalar") return type === bool ? "true" : `${type.scalar}(1)`;
  if (!plan.javascript && type.kind !== "struct") return `${typeName(type)}()`;
  const parts = partTypes(type).map((part) => simplestOf(plan, part));
  if (type.kind !== "struct") return `[${parts.join(", ")}]`;
  return `{ ${type.fields.map(({ name }, at) => `${name}: ${parts[at]}`).join(", ")} }`;
}
