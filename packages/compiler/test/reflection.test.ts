import { expect, test } from "vitest";
import { compile } from "../src/index.ts";

function entriesOf(source: string, files: Record<string, string> = {}) {
  const resolve = (fileName: string) => ({ fileName, source: files[fileName]! });
  const { diagnostics, entries } = compile(source, { resolve });
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  return entries;
}

test.each([
  ["@compute", [64, 1, 1], "64"],
  ["@compute()", [64, 1, 1], "64"],
  ["@compute([8, 4])", [8, 4, 1], "8, 4"],
  ["@compute([4, 1, 2])", [4, 1, 2], "4, 1, 2"],
  ["@compute([TILE, TILE / 2, Math.max(1, SIDE)])", [8, 4, 2], "8, 4, 2"],
  ["@compute([1024])", [1024, 1, 1], "1024"],
])("Rule 8.7: %s reaches the reflection and the WGSL", (decorator, shape, printed) => {
  const { main } = entriesOf(
    `const TILE = 8; const SIDE: u32 = 2; ${decorator} export function main() {}`,
  );
  expect(main!.workgroupSize).toEqual(shape);
  expect(main!.wgsl).toContain(`@workgroup_size(${printed})`);
});

test("Rule 3.4: slots follow source order, the importer's first, around those that are given", () => {
  const { main } = entriesOf(
    `import { gain } from "library";
     declare const skipped: uniform<f32>;
     declare const out: storage<f32, "read_write">;
     @binding(1) declare const fixed: uniform<f32>;
     @group(2) declare const apart: storage<f32>;
     @compute export function main() { out = apart + fixed + gain; }`,
    { library: "export declare const gain: uniform<f32>;" },
  );
  expect(main!.bindings.map(({ name, group, binding }) => [name, group, binding])).toEqual([
    ["out", 0, 2],
    ["fixed", 0, 1],
    ["apart", 2, 0],
    ["gain", 0, 3],
  ]);
  expect(main!.unused.bindings).toEqual(["skipped"]);
});

test("Rule 3.7: an entry lists the overrides that it uses", () => {
  const { main } = entriesOf(`
    const ON: override<bool> = true; declare const COUNT: override<u32>; const SPARE: override<f32> = 1;
    declare const out: storage<u32, "read_write">;
    @compute export function main() { if (ON) out = COUNT; }`);
  expect(main!.overrides).toEqual([
    { name: "ON", type: "bool", default: true },
    { name: "COUNT", type: "u32" },
  ]);
  expect(main!.unused.overrides).toEqual(["SPARE"]);
});

test("Rule 8.6: entries go by their exported names, and survive JSON", () => {
  const entries = entriesOf(
    `export { clear as reset } from "library";
     let tile: workgroup<array<f32, 5>>;
     @compute function local() { tile[0] = 1; }
     export { local as __proto__ };`,
    { library: "@compute export function clear() {}" },
  );
  expect(Object.keys(entries).toSorted()).toEqual(["__proto__", "reset"]);
  expect(entries["__proto__"]!.requires).toEqual({ workgroupBytes: 32, wholeWorkgroups: true });
  expect(JSON.parse(JSON.stringify(entries.reset))).toEqual(entries.reset);
});

test("Rule 1.6: any error leaves no entries", () => {
  const { diagnostics, entries } = compile("@compute export function main() {}\nconst a = b;", {
    fileName: "a.shade",
  });
  expect(diagnostics).toMatchObject([
    { code: "TS8040", fileName: "a.shade", line: 2, column: 11, endColumn: 12 },
  ]);
  expect(entries).toEqual({});
});
