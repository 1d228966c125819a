/** How the right answers of built-ins are stated. None of them uses the table's own `evaluate`. */
import type { Scalar, Signature, Type, Value } from "@lanewise/core";

export interface Trial {
  readonly operands: readonly Value[];
  readonly answer: unknown;
  /** How far each number of the result may be from the answer's. */
  readonly tolerance: unknown;
}

/** The trials of one overload. Invocation `n` of the kernel makes trial `n`. */
export type Expectation = (signature: Signature) => readonly Trial[];

export type Tolerance = (answer: number, ...operands: number[]) => number;

export const exact: Tolerance = () => 0;

/** A device may flush subnormals to zero, so no tolerance is below the least normal number. */
export function ulps(count: number): Tolerance {
  return (answer) =>
    Math.max(2 ** -126, count * 2 ** (Math.floor(Math.log2(Math.abs(answer))) - 23));
}

export const absolute =
  (bound: number): Tolerance =>
  () =>
    bound;

export function either(...bounds: Tolerance[]): Tolerance {
  return (...values) => Math.max(...bounds.map((bound) => bound(...values)));
}

export const both = (magnitudes: number[]) => magnitudes.flatMap((x) => [x, -x]);

export const EDGES: Record<Scalar, readonly number[]> = {
  f32: [
    0,
    ...both([2 ** -126, 0.49999997, 0.5, 1, 1.5, 2.5, 8388607.5, 8388609, 3e9, 3.4028234e38]),
  ],
  i32: [0, ...both([1, 2, 128, 0x10000, 0x12345678, 0x7fffffff]), -0x80000000],
  u32: [0, 1, 2, 255, 256, 0x10000, 0x12345678, 0x7fffffff, 0x80000000, 0xfffffffe, 0xffffffff],
  bool: [0, 1],
};

export function scalarOf(type: Type): Scalar {
  return "scalar" in type ? type.scalar : "f32";
}

export function combinations(domains: readonly (readonly number[])[]): number[][] {
  return domains.reduce<number[][]>(
    (rows, domain) => rows.flatMap((row) => domain.map((value) => [...row, value])),
    [[]],
  );
}

/** Every third edge, which keeps the combinations of three or four operands few. */
function edgesOf(type: Type, arity: number, position: number): readonly number[] {
  const edges = EDGES[scalarOf(type)];
  return arity < 3 || edges.length < 3
    ? edges
    : edges.filter((_, at) => (at + position) % 3 === 0 || at === edges.length - 1);
}

interface ScalarOptions {
  /** The values of each operand, where they are not its type's edges. */
  readonly on?: readonly (readonly number[] | undefined)[];
  /** Leaves out combinations for which the function is not defined. */
  readonly where?: (...operands: number[]) => boolean;
  readonly within?: Tolerance;
}

/** For a function that works on each component. Integer answers are wrapped to the result's type. */
export function onScalars(
  answerOf: (this: Signature, ...operands: number[]) => number | bigint,
  { on = [], where = () => true, within = exact }: ScalarOptions = {},
): Expectation {
  return (signature) => {
    const { parameters, result } = signature;
    const domains = parameters.map((type, position) => {
      const domain = on[position] ?? edgesOf(type, parameters.length, position);
      return scalarOf(type) === "f32" ? domain.map(Math.fround) : domain;
    });
    const rows = combinations(domains).filter((row) => where(...row));
    const size = result.kind === "vector" ? result.size : 1;
    return rows.map((own, number) => {
      // A vector's components come from several rows. A scalar beside it is the same for all.
      const components = Array.from({ length: size }, (_, component) =>
        rows[(number + 5 * component) % rows.length]!.map((value, at) =>
          parameters[at]!.kind === "vector" ? value : own[at]!,
        ),
      );
      const answers = components.map((row) => wrapped(result, answerOf.apply(signature, row)));
      return {
        operands: parameters.map((type, at) =>
          type.kind === "vector" ? components.map((row) => row[at]!) : own[at]!,
        ),
        answer: answers,
        tolerance: components.map((row, at) => within(answers[at]!, ...row)),
      };
    });
  };
}

export function wrapped(type: Type, answer: number | bigint): number {
  if (scalarOf(type) === "f32") return Math.fround(Number(answer));
  const wrap = scalarOf(type) === "i32" ? BigInt.asIntN : BigInt.asUintN;
  return Number(wrap(32, BigInt(answer)));
}

/** For a function of whole vectors or matrices, whose scalars are drawn in turn from a list. */
export function onWholes<Operand>(
  scalars: readonly number[] | undefined,
  answerOf: (this: Signature, ...operands: Operand[]) => unknown,
  within: Tolerance = exact,
): Expectation {
  return (signature) => {
    let drawn = 0;
    const draw = (type: Type, trial: number): Value => {
      const several = (length: number, make: () => Value) => Array.from({ length }, make);
      const next = () => {
        const pool = scalars ?? EDGES[scalarOf(type)];
        // The first trials go through the list in order, and later ones mix it up.
        const value =
          pool[(trial < pool.length ? drawn++ : ((drawn++) ** 2 % 1009) + trial) % pool.length]!;
        return scalarOf(type) === "f32" ? Math.fround(value) : value;
      };
      if (type.kind === "matrix") return several(type.columns, () => several(type.rows, next));
      return type.kind === "vector" ? several(type.size, next) : next();
    };
    const trials = Array.from({ length: 64 }, (_, trial) => {
      const operands = signature.parameters.map((type) => draw(type, trial));
      const answer = answerOf.apply(signature, operands as Operand[]);
      return { operands, answer, tolerance: numbersOf(answer).map((part) => within(part)) };
    });
    return trials.filter(({ answer }) => answer !== undefined);
  };
}

export function numbersOf(value: unknown): number[] {
  return [value].flat(3).map(Number);
}
