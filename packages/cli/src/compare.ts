/** Whether two runs of a kernel gave the same outputs, allowing for the rounding of floats. */
import type { Binding, Layout, Scalar } from "@lanewise/format";
import type { HostValue } from "@lanewise/runtime";

export interface Tolerances {
  /** A fraction of a value's size. */
  readonly tolerance: number;
  readonly absoluteTolerance: number;
}

export interface Difference {
  /** The first value that differs, as in `particles[3].speed[1]`. */
  readonly path: string;
  readonly expected: number | boolean;
  readonly actual: number | boolean;
  readonly scalar: Scalar;
  /** How many of the binding's values differ. */
  readonly count: number;
}

/** Integers and booleans must be equal. Floats must be close. */
export function compareBinding(
  { name, layout }: Binding,
  expected: HostValue,
  actual: HostValue,
  tolerances: Tolerances,
): Difference | undefined {
  const actualColumns = columnsOf(layout, [actual], () => name);
  const differences = columnsOf(layout, [expected], () => name).flatMap(
    (column, position) => compareColumn(column, actualColumns[position]!, tolerances) ?? [],
  );
  const count = differences.reduce((sum, difference) => sum + difference.count, 0);
  return differences[0] && { ...differences[0], count };
}

/** The values that share a meaning, and so a scale: one component of one field, in all elements. */
interface Column {
  readonly scalar: Scalar;
  readonly values: readonly (number | boolean)[];
  readonly pathOf: PathOf;
}

type PathOf = (position: number) => string;

function compareColumn(
  { scalar, values, pathOf }: Column,
  other: Column,
  tolerances: Tolerances,
): Difference | undefined {
  const agree = scalar === "f32" ? closeness(values as number[], tolerances) : Object.is;
  const differing = [...values.keys()].filter(
    (position) => !agree(values[position] as number, other.values[position] as number),
  );
  const [first] = differing;
  if (first === undefined) return undefined;
  const [expected, actual] = [values[first]!, other.values[first]!];
  return { path: pathOf(first), expected, actual, scalar, count: differing.length };
}

/**
 * A sum that cancels to nearly zero keeps the rounding error of its terms, so no value counts as
 * smaller than its column's median. The median, unlike the mean, ignores a marker such as f32.MAX.
 */
function closeness(
  values: readonly number[],
  { tolerance, absoluteTolerance }: Tolerances,
): (expected: number, actual: number) => boolean {
  const sizes = Float64Array.from(values.filter(Number.isFinite), Math.abs).sort();
  const typical = sizes[Math.floor((sizes.length - 1) / 2)] ?? 0;
  return (expected, actual) => {
    if (!Number.isFinite(expected)) return Object.is(expected, actual);
    const allowed = tolerance * Math.max(Math.abs(expected), typical);
    return Math.abs(actual - expected) <= Math.max(allowed, absoluteTolerance);
  };
}

/** Splits host values of one layout into columns. */
function columnsOf(layout: Layout, values: readonly unknown[], pathOf: PathOf): Column[] {
  const part = (key: string | number) =>
    values.map((value) => (value as Record<string, unknown>)[key]);
  switch (layout.kind) {
    case "scalar":
      return [{ scalar: layout.scalar, values: values as Column["values"], pathOf }];
    case "vector":
    case "matrix":
      return Array.from({ length: numbersIn(layout) }, (_, component) => ({
        scalar: layout.kind === "vector" ? layout.scalar : "f32",
        values: part(component) as Column["values"],
        pathOf: (position) => `${pathOf(position)}[${component}]`,
      }));
    case "struct":
      return layout.fields.flatMap((field, index) => {
        const step = layout.tuple ? `[${index}]` : `.${field.name}`;
        const fields = part(layout.tuple ? index : field.name);
        return columnsOf(field.layout, fields, (position) => pathOf(position) + step);
      });
    case "array": {
      const elements = values.flatMap((array) => elementsOf(layout.element, array as unknown[]));
      const length = elements.length / values.length;
      const pathOfElement: PathOf = (position) =>
        `${pathOf(Math.floor(position / length))}[${position % length}]`;
      return columnsOf(layout.element, elements, pathOfElement);
    }
  }
}

/** An array of vectors or matrices comes back flat. */
function elementsOf(element: Layout, array: readonly unknown[]): unknown[] {
  const size = numbersIn(element);
  if (size === 1) return Array.from(array);
  return Array.from({ length: array.length / size }, (_, index) =>
    array.slice(index * size, (index + 1) * size),
  );
}

function numbersIn(layout: Layout): number {
  if (layout.kind === "vector") return layout.size;
  return layout.kind === "matrix" ? layout.columns * layout.rows : 1;
}
