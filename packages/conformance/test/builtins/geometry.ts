import type { Signature } from "@lanewise/core";
import { absolute, either, onWholes, scalarOf, ulps, wrapped } from "./expectation.ts";
import type { Expectation } from "./expectation.ts";

type Vector = number[];
type Matrix = Vector[];

/** Sums of their products are exact. */
const QUARTERS = [1, -2, 0, 0.5, 3, -0.25, 4, -1, 2.5, 0, -3];
const LENGTHS = [3, -4, 0, 1e-3, 12, 1e15, -1, 0.6, 1e-15];
const DIRECTIONS = [0.5, -0.25, 0, 0.75, -0.5, 0.125, 1.5];

const sum = (terms: Vector) => terms.reduce((total, term) => total + term, 0);
const dot = (a: Vector, b: Vector) => sum(a.map((x, at) => x * b[at]!));
const combined = (s: number, a: Vector, t: number, b: Vector) =>
  a.map((x, at) => s * x + t * b[at]!);
const norm = (v: Vector | number) => Math.hypot(...[v].flat());

/** Gauss-Jordan elimination, with the columns taken as rows: transposing changes neither result. */
function eliminate(m: Matrix): { determinant: number; inverse?: Matrix } {
  const size = m.length;
  const rows = m.map((row, at) => [...row, ...row.map((_, other) => Number(other === at))]);
  let determinant = 1;
  for (let step = 0; step < size; step++) {
    const found = rows.findIndex((row, at) => at >= step && Math.abs(row[step]!) > 1e-9);
    if (found < 0) return { determinant: 0 };
    [rows[step], rows[found]] = [rows[found]!, rows[step]!];
    const pivot = rows[step]![step]!;
    determinant *= found === step ? pivot : -pivot;
    const unit = rows[step]!.map((x) => x / pivot);
    rows.forEach(
      (row, at) => (rows[at] = at === step ? unit : combined(1, row, -row[step]!, unit)),
    );
  }
  return { determinant, inverse: rows.map((row) => row.slice(size)) };
}

const floatDot = onWholes<Vector>(QUARTERS, dot);
const integerDot = onWholes<Vector>(undefined, function (this: Signature, a, b) {
  return wrapped(
    this.result,
    a.reduce((total, x, at) => total + BigInt(x) * BigInt(b[at]!), 0n),
  );
});

export const geometry: Record<string, Expectation> = {
  dot: (signature) => (scalarOf(signature.result) === "f32" ? floatDot : integerDot)(signature),
  cross: onWholes<Vector>(QUARTERS, (a, b) =>
    [1, 2, 3].map((i) => a[i % 3]! * b[(i + 1) % 3]! - a[(i + 1) % 3]! * b[i % 3]!),
  ),
  length: onWholes<Vector>(LENGTHS, norm, ulps(8)),
  distance: onWholes<Vector>(
    LENGTHS,
    (a, b) => norm(combined(1, [a].flat(), -1, [b].flat())),
    ulps(8),
  ),
  normalize: onWholes<Vector>(
    LENGTHS,
    (v) => (norm(v) ? v.map((x) => x / norm(v)) : undefined),
    ulps(12),
  ),
  faceForward: onWholes<Vector>(QUARTERS, (normal, incident, reference) =>
    normal.map((x) => (dot(incident, reference) < 0 ? x : -x)),
  ),
  reflect: onWholes<Vector>(QUARTERS, (ray, normal) =>
    combined(1, ray, -2 * dot(ray, normal), normal),
  ),
  refract: onWholes<Vector>(
    DIRECTIONS,
    (ray, normal, operand) => {
      const ratio = Number(operand);
      const cosine = dot(ray, normal);
      const k = 1 - ratio ** 2 * (1 - cosine ** 2);
      return k < 0
        ? ray.map(() => 0)
        : combined(ratio, ray, -ratio * cosine - Math.sqrt(k), normal);
    },
    absolute(1e-5),
  ),
  transpose: onWholes<Matrix>(undefined, (m) =>
    m[0]!.map((_, row) => m.map((column) => column[row])),
  ),
  determinant: onWholes<Matrix>(QUARTERS, (m) => eliminate(m).determinant, absolute(1e-4)),
  inverse: onWholes<Matrix>(QUARTERS, (m) => eliminate(m).inverse, either(ulps(8), absolute(1e-6))),
};
