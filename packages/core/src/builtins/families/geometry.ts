import { f32, matrixType, scalarType, vectorType } from "../../ir/types.ts";
import type { Value } from "../../ir/values.ts";
import { define, DIMENSIONS, FLOATS, forEach, only, signature, vectorsOf } from "../define.ts";
import type { Traits } from "../define.ts";
import { add, divide, dot, fit, multiply, scalarOf, subtract, transpose } from "../numbers.ts";
import type { Matrix, Vector } from "../numbers.ts";

const vec3f = vectorType("f32", 3);
const FLOAT_VECTORS = vectorsOf("f32");
const SQUARE_MATRICES = DIMENSIONS.map((size) => matrixType(size, size));

export const geometry = {
  dot: define(
    "The sum of the products of matching components.",
    ["a", "b"],
    forEach(vectorsOf("f32", "i32", "u32"), (T) => signature([T, T], scalarType(T.scalar))),
    {
      evaluate: (operands, { result }) => {
        const [a, b] = operands as [Vector, Vector];
        if (result === f32) return dot(a, b);
        const sum = a.reduce((total, part, position) => total + Math.imul(part, b[position]!), 0);
        return fit(scalarOf(result), sum);
      },
    },
  ),
  cross: define("The cross product.", ["a", "b"], only([vec3f, vec3f], vec3f), onVectors(cross)),
  length: define(
    "`sqrt(dot(v, v))`, or a scalar's magnitude.",
    ["v"],
    forEach(FLOATS, (T) => signature([T], f32)),
    onVectors(length),
  ),
  distance: define(
    "`length(a - b)`.",
    ["a", "b"],
    forEach(FLOATS, (T) => signature([T, T], f32)),
    onVectors((a, b) => length(minusScaled(a, 1, b))),
  ),
  normalize: define(
    "`v / length(v)`, which is undefined for the zero vector.",
    ["v"],
    forEach(FLOAT_VECTORS, (T) => signature([T], T)),
    onVectors((v) => v.map((component) => divide(component, length(v)))),
  ),
  faceForward: define(
    "`normal` if `dot(incident, reference)` is negative, else `-normal`.",
    ["normal", "incident", "reference"],
    forEach(FLOAT_VECTORS, (T) => signature([T, T, T], T)),
    onVectors((normal, incident, reference) =>
      dot(incident, reference) < 0 ? normal : normal.map((component) => -component),
    ),
  ),
  reflect: define(
    "The direction of a ray after it bounces off a surface with this unit normal.",
    ["incident", "normal"],
    forEach(FLOAT_VECTORS, (T) => signature([T, T], T)),
    onVectors((incident, normal) => minusScaled(incident, 2 * dot(normal, incident), normal)),
  ),
  refract: define(
    "The direction of a unit ray after it enters a surface, or zero if it is wholly reflected.",
    ["incident", "normal", "indexRatio"],
    forEach(FLOAT_VECTORS, (T) => signature([T, T, f32], T)),
    onVectors((incident, normal, [indexRatio]) => refract(incident, normal, indexRatio!)),
  ),

  transpose: define(
    "The matrix whose columns are the rows of `m`.",
    ["m"],
    forEach(DIMENSIONS, (columns) =>
      DIMENSIONS.map((rows) => signature([matrixType(columns, rows)], matrixType(rows, columns))),
    ),
    { evaluate: ([m]) => transpose(m as Matrix) },
  ),
  determinant: define(
    "The determinant of a square matrix.",
    ["m"],
    forEach(SQUARE_MATRICES, (T) => signature([T], f32)),
    { evaluate: ([m]) => determinant(m as Matrix) },
  ),
  inverse: define(
    "The inverse of a square matrix, which is undefined where the determinant is zero.",
    ["m"],
    forEach(SQUARE_MATRICES, (T) => signature([T], T)),
    { evaluate: ([m]) => inverse(m as Matrix) },
  ),
};

/** A scalar operand arrives as a vector of one component. */
function onVectors(meaning: (...operands: Vector[]) => Value): Traits {
  const asVector = (operand: Value) => (typeof operand === "object" ? operand : [operand]);
  return { evaluate: (operands) => meaning(...(operands.map(asVector) as Vector[])) };
}

function length(v: Vector): number {
  return v.length === 1 ? Math.abs(v[0]!) : Math.fround(Math.sqrt(dot(v, v)));
}

/** `a - factor * b`. */
function minusScaled(a: Vector, factor: number, b: Vector): Vector {
  return a.map((component, position) => subtract(component, multiply(factor, b[position]!)));
}

function cross(a: Vector, b: Vector): Vector {
  const area = (i: number, j: number) => subtract(multiply(a[i]!, b[j]!), multiply(a[j]!, b[i]!));
  return [area(1, 2), area(2, 0), area(0, 1)];
}

function refract(incident: Vector, normal: Vector, ratio: number): Vector {
  const cosine = dot(normal, incident);
  const k = subtract(1, multiply(multiply(ratio, ratio), subtract(1, multiply(cosine, cosine))));
  if (k < 0) return incident.map(() => 0);
  const scaled = incident.map((component) => multiply(ratio, component));
  return minusScaled(scaled, add(multiply(ratio, cosine), Math.fround(Math.sqrt(k))), normal);
}

function cofactor(m: Matrix, column: number, row: number): number {
  const minor = m.toSpliced(column, 1).map((entries) => entries.toSpliced(row, 1));
  return (column + row) % 2 === 0 ? determinant(minor) : -determinant(minor);
}

function determinant(m: Matrix): number {
  if (m.length === 0) return 1;
  return m[0]!.map((entry, row) => multiply(entry, cofactor(m, 0, row))).reduce(add);
}

function inverse(m: Matrix): Matrix {
  const whole = determinant(m);
  return m.map((entries, column) =>
    entries.map((_, row) => divide(cofactor(m, row, column), whole)),
  );
}
