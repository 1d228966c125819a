import { expect, test } from "vitest";
import { arrayType, bool, f32, layoutOf, matrixType, vectorType } from "../src/index.ts";
import type { StructType } from "../src/index.ts";

const mixed: StructType = {
  kind: "struct",
  name: "Mixed",
  fields: [
    { name: "turn", type: matrixType(2, 2) },
    { name: "weights", type: arrayType(f32, 3) },
    { name: "position", type: vectorType("f32", 3) },
    { name: "enabled", type: bool },
  ],
};

test.each([
  { space: "storage", offsets: [0, 16, 32, 44], bytes: 48 },
  { space: "uniform", offsets: [0, 32, 80, 92], bytes: 96 },
] as const)("Rule 3.8: a struct's layout in $space", ({ space, offsets, bytes }) => {
  const fields = offsets.map((offset) => ({ offset }));
  expect(layoutOf(mixed, space)).toMatchObject({ bytes, fields });
});

test("Rule 3.8: an unsized array of vec3 has a stride of 16", () => {
  const points = arrayType(vectorType("f32", 3), undefined);
  expect(layoutOf(points, "storage")).toMatchObject({ bytes: 0, stride: 16 });
});
