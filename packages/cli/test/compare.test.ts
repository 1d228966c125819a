import { compile } from "@lanewise/compiler";
import type { HostValue } from "@lanewise/runtime";
import { expect, test } from "vitest";
import { compareBinding } from "../src/compare.ts";

function compare(type: string, expected: HostValue, actual: HostValue) {
  const source = `declare const out: storage<${type}, "read_write">;
    @compute export function main() { out[0] = out[1]; }`;
  const [binding] = compile(source, { targets: [] }).entries["main"]!.bindings;
  return compareBinding(binding!, expected, actual, { tolerance: 1e-4, absoluteTolerance: 0 });
}

const floats = (...values: number[]) => new Float32Array(values);

test("integers must be equal", () => {
  const difference = compare(
    "array<u32>",
    new Uint32Array([1, 1e9]),
    new Uint32Array([1, 1e9 + 1]),
  );
  expect(difference).toMatchObject({ path: "out[1]", expected: 1e9, actual: 1e9 + 1, count: 1 });
});

test("a float that cancels is measured by its neighbours", () => {
  expect(compare("array<f32>", floats(3, 0, -2), floats(3, 1e-6, -2))).toBeUndefined();
});

test("small floats, a huge marker and a large field hide nothing", () => {
  expect(compare("array<f32>", floats(1e-9, 2e-9), floats(1e-9, 3e-9))?.path).toBe("out[1]");
  expect(compare("array<f32>", floats(3e38, 1), floats(3e38, 2))?.path).toBe("out[1]");
  expect(compare("array<vec3>", floats(1e6, 1e6, 1), floats(1e6, 1e6, 2))?.path).toBe("out[0][2]");
});

test("NaN and infinity agree only with themselves", () => {
  const wild = floats(NaN, Infinity, 1, 1);
  expect(compare("array<f32>", wild, wild.slice())).toBeUndefined();
  expect(compare("array<f32>", wild, floats(0, 0, NaN, Infinity))?.count).toBe(4);
});

test("the path leads through structs, tuples and arrays", () => {
  const items = (last: number) =>
    [4, last].map((y) => ({ pair: [true, floats(1, 2, 3, y)], frame: [1, 0, 0, 1] }));
  const type = "array<{ pair: [bool, array<vec2, 2>]; frame: mat2 }>";
  expect(compare(type, items(4), items(5))).toMatchObject({
    path: "out[1].pair[1][1][1]",
    count: 1,
  });
});
