import { expect, test } from "vitest";
import { bitcastValue, bool, builtins, constructValue, convertValue } from "../src/index.ts";
import { evaluateBinary, evaluateUnary, f32, i32, mathFunctions } from "../src/index.ts";
import { matrixType, u32, vectorType, zeroValue, type ir, type Type } from "../src/index.ts";
import { bitsOfHalf, halfOfBits, roundToHalf } from "../src/builtins/half.ts";

const LEAST = -(2 ** 31);
const ALL_ONES = 2 ** 32 - 1;

test("Rule 5.7: each signature names its parameters, and evaluates to the shape of its result", () => {
  const shapeOf = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(shapeOf) : typeof value;
  const evaluated = Object.entries(builtins).filter(
    ([name, { effect }]) => effect === "none" && !name.startsWith("texture"),
  );
  for (const [name, { signatures, parameterNames, evaluate }] of evaluated) {
    for (const signature of signatures) {
      const result = evaluate!(signature.parameters.map(zeroValue), signature);
      expect(parameterNames, name).toHaveLength(signature.parameters.length);
      expect(shapeOf(result), name).toEqual(shapeOf(zeroValue(signature.result)));
    }
  }
});

test("Rule 4.9: every function of Math but random is known", () => {
  const members = Object.getOwnPropertyNames(Math) as (keyof Math)[];
  // `sumPrecise`, in newer engines, takes an iterable.
  const unknown = members.filter(
    (name) => typeof Math[name] === "function" && !mathFunctions[name as string],
  );
  expect(unknown.filter((name) => String(name) !== "sumPrecise")).toEqual(["random"]);
  expect(mathFunctions.toString).toBeUndefined();
});

test.each<[Type, number, ir.BinaryOperator, number, number]>([
  [i32, 2 ** 31 - 1, "+", 1, LEAST],
  [u32, 0, "-", 1, ALL_ONES],
  [u32, ALL_ONES, "*", ALL_ONES, 1],
  [i32, -7, "/", 2, -3],
  [i32, -1, "/", 2, 0],
  [i32, -7, "%", 3, -1],
  [i32, 7, "/", 0, 7],
  [u32, 7, "%", 0, 0],
  [i32, LEAST, "/", -1, LEAST],
  [i32, LEAST, "%", -1, 0],
  [u32, 1, "<<", 63, 2 ** 31],
  [i32, LEAST, ">>", 31, -1],
  [u32, 2 ** 31, ">>", 31, 1],
  [f32, 2 ** 24, "+", 1, 2 ** 24],
  [f32, -7.5, "%", 2, -1.5],
])("Rule 4.4: $0.scalar $1 $2 $3 is $4", (type, left, operator, right, expected) => {
  expect(evaluateBinary(operator, type, type, left, right)).toBe(expected);
});

test("Rule 4.6: conversions truncate and saturate, and bitcasts keep the bits", () => {
  expect([-0.9, 1e20, -1e20].map((x) => convertValue(f32, i32, x))).toEqual([0, 2147483520, LEAST]);
  expect([-1, 1e20].map((x) => convertValue(f32, u32, x))).toEqual([0, 4294967040]);
  expect(convertValue(i32, u32, -1)).toBe(ALL_ONES);
  expect(convertValue(u32, f32, ALL_ONES)).toBe(2 ** 32);
  expect([convertValue(bool, f32, true), convertValue(f32, bool, -0)]).toEqual([1, false]);
  expect([bitcastValue(f32, i32, -0), bitcastValue(u32, f32, 0x3fc00000)]).toEqual([LEAST, 1.5]);
  expect([evaluateUnary("-", u32, 1), evaluateUnary("-", i32, 0)]).toEqual([ALL_ONES, 0]);
});

test("Rule 2.3: a matrix is its columns", () => {
  const [tall, wide] = [matrixType(2, 3), matrixType(3, 2)];
  const m = [
    [1, 2, 3],
    [4, 5, 6],
  ];
  expect(evaluateBinary("product", tall, vectorType("f32", 2), m, [1, 10])).toEqual([41, 52, 63]);
  expect(evaluateBinary("product", vectorType("f32", 3), tall, [1, 10, 100], m)).toEqual([
    321, 654,
  ]);
  expect(
    evaluateBinary(
      "product",
      wide,
      tall,
      [
        [1, 0],
        [0, 1],
        [1, 1],
      ],
      m,
    ),
  ).toEqual([
    [4, 5],
    [10, 11],
  ]);
  expect(constructValue(vectorType("f32", 3), [[1, 2], 3])).toEqual([1, 2, 3]);
});

test("every half-precision number survives a round trip, and ties round to even", () => {
  const finite = Array.from({ length: 0x10000 }, (_, bits) => bits).filter(
    (bits) => (bits & 0x7c00) !== 0x7c00,
  );
  expect(finite.filter((bits) => bitsOfHalf(halfOfBits(bits)) !== bits)).toEqual([]);
  expect([2049, 2051, 65519, 65520, 2 ** -25].map(roundToHalf)).toEqual([
    2048,
    2052,
    65504,
    Infinity,
    0,
  ]);
});
