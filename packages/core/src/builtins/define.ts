/** The vocabulary in which the table is written. */
import { scalarType, vectorType, type Scalar, type Type } from "../ir/types.ts";
import type { ScalarType, VectorType } from "../ir/types.ts";
import type { Builtin, Signature } from "./builtin.ts";
import { fit, perComponent, scalarOf } from "./numbers.ts";

export type Shape = ScalarType | VectorType;

export const DIMENSIONS = [2, 3, 4] as const;

export function vectorsOf(...scalars: Scalar[]): VectorType[] {
  return DIMENSIONS.flatMap((size) => scalars.map((scalar) => vectorType(scalar, size)));
}

/** The scalars, then their vectors. The order decides which overload plain numbers take. */
export function shapesOf(...scalars: Scalar[]): Shape[] {
  return [...scalars.map(scalarType), ...vectorsOf(...scalars)];
}

export const FLOATS = shapesOf("f32");
export const INTEGERS = shapesOf("i32", "u32");
export const NUMBERS = shapesOf("f32", "i32", "u32");

export function signature(parameters: readonly Type[], result: Type): Signature {
  return { parameters, result };
}

/** A built-in's signatures, not yet listed. */
export type Overloads = () => readonly Signature[];

/** One pattern, taken at each of the given types. */
export function forEach<T>(
  types: readonly T[],
  pattern: (type: T) => Signature | readonly Signature[],
): Overloads {
  return () => types.flatMap(pattern);
}

export function only(parameters: readonly Type[], result: Type): Overloads {
  return () => [signature(parameters, result)];
}

export type Traits = Partial<Pick<Builtin, "componentwise" | "broadcasts" | "effect" | "evaluate">>;

/** A program uses few built-ins, so each lists its signatures when it is first asked for them. */
export function define(
  summary: string,
  parameterNames: readonly string[],
  overloads: Overloads,
  traits: Traits,
): Builtin {
  let signatures: readonly Signature[] | undefined;
  return {
    summary,
    parameterNames,
    get signatures() {
      return (signatures ??= overloads());
    },
    componentwise: false,
    broadcasts: false,
    effect: "none",
    ...traits,
  };
}

export type ScalarMeaning = (...components: number[]) => number;

/** The traits of a function that works on each component, and whose result fits its type. */
export function onComponents(meaning: ScalarMeaning): Traits {
  return {
    componentwise: true,
    broadcasts: true,
    evaluate: (operands, { result }) =>
      perComponent(operands, (...components) => fit(scalarOf(result), meaning(...components))),
  };
}

/** A function that works on each component, and whose operands and result all have one type. */
export function componentwise(
  summary: string,
  parameterNames: readonly string[],
  types: readonly Shape[],
  meaning: ScalarMeaning,
): Builtin {
  const overloads = forEach(types, (T) =>
    signature(
      Array.from(parameterNames, () => T),
      T,
    ),
  );
  return define(summary, parameterNames, overloads, onComponents(meaning));
}

/** The commonest kind: one float operand. */
export function floatFunction(summary: string, meaning: (x: number) => number): Builtin {
  return componentwise(summary, ["x"], FLOATS, meaning);
}
