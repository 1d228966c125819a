import { describe, expect, test } from "vitest";
import { analyzeTier, checkPortable, textOf } from "../src/index.ts";
import { expectAccepted } from "./check/marked.ts";

function kernel(statements: string, declarations = "", decorators = "@portable @compute") {
  return expectAccepted(`
    class Cell { value: u32; parts: array<u32, 3>; grow(by: u32) { this.value += by; } }
    interface Table { count: u32; rows: array<u32> }
    declare const xs: storage<array<u32>>;
    declare const out: storage<array<u32>, "read_write">;
    declare const cells: storage<array<Cell>, "read_write">;
    declare const table: storage<Table, "read_write">;
    declare const fixed: storage<array<u32, 4>, "read_write">;
    declare const total: storage<atomic<u32>, "read_write">;
    let tile: workgroup<array<u32, 64>>;
    ${declarations}
    ${decorators}
    export function main(@builtin("global_invocation_id") gid: vec3u) { ${statements} }`);
}

const PUT = "function put(at: u32) { out[at] = 1; }";

describe("Rule 11.1: inside the gather-only tier", () => {
  test.each([
    ["a gather", "out[gid.x] = xs[xs[gid.x + 1]];"],
    ["repeated, conditional updates", "for (const x of xs) if (x > 1) out[gid.x] += x;"],
    ["copies", "const i = gid.x; const j = i; const id = gid; out[j] = out[id.x];"],
    ["destructuring", "const { x } = gid; const [i] = gid.xy; out[x] = out[i];"],
    ["swizzles", "out[gid.yx.y] = out[gid[0]];"],
    ["a signed copy", "const i = i32(gid.x); out[i] = out[u32(i)];"],
    ["a part of the element", "cells[gid.x].parts[xs[0]] = cells[gid.x].value;"],
    ["an array in a struct", "table.rows[gid.x] = table.rows.length + out.length;"],
    ["a method of the element", "cells[gid.x].grow(2);"],
    ["a closure", "const i = gid.x; const put = (x: u32) => { out[i] = x; }; put(1);"],
    ["subgroup functions", "out[gid.x] = subgroupAdd(quadSwapX(xs[gid.x]));"],
    ["a helper", "put(gid.x);", PUT],
    ["a helper's result", "put(own(gid));", `${PUT} function own(id: vec3u) { return id.x; }`],
    ["an inout element", "bump(out[gid.x]);", "function bump(@inout x: u32) { x++; }"],
    [
      "a buffer as an argument",
      "put(out, gid.x);",
      "function put(into: array<u32>, at: u32) { into[at] = 1; }",
    ],
    [
      "a field",
      "new Slot(gid.x).put(2);",
      "class Slot { constructor(readonly at: u32) {} put(x: u32) { out[this.at] = x; } }",
    ],
    [
      "a helper that reads at any index",
      "out[same(gid.x)] = xs[same(3)];",
      "function same(at: u32) { return at; }",
    ],
  ])("%s", (_, statements, declarations = "") => {
    expect(checkPortable(kernel(statements, declarations))).toEqual([]);
  });
});

describe("Rule 11.1: each way of leaving the tier is an error at the offending code", () => {
  test.each([
    ["out[gid.x + 1]", "write only", "out[gid.x + 1] = 1;"],
    ["out[gid.y]", "write only", "out[gid.y] += 1;"],
    ["out[0]", "read only", "out[gid.x] = out[0];"],
    ["cells[0]", "write only", "cells[0].parts[gid.x] = 1;"],
    ["table.count", "write only", "table.count = gid.x;"],
    ["fixed", "write only", "fixed = [1, 2, 3, 4];"],
    ["out[i]", "write only", "let i = gid.x; i++; out[i] = 1;"],
    ["out[i]", "write only", "for (let i = gid.x; i < 9; i += 4) out[i] = 1;"],
    ["out[i]", "write only", "let i = gid.x; if (xs[0] > 0) i = 0; out[i] = 1;"],
    ["out[id.x]", "write only", "let id = gid; id[xs[0]] = 0; out[id.x] = 1;"],
    ["out[u32(f32(gid.x))]", "write only", "out[u32(f32(gid.x))] = 1;"],
    ["out[at]", "write only", "put(gid.x); put(2);", PUT],
    [
      "out[i]",
      "write only",
      "let i = gid.x; up(i); out[i] = 1;",
      "function up(@inout x: u32) { x++; }",
    ],
    [
      "out[pick(gid.x)]",
      "write only",
      "out[pick(gid.x)] = 1;",
      "function pick(at: u32): u32 { if (at > 3) return 0; return at; }",
    ],
    ["atomicAdd(total, 1)", "no atomics", "atomicAdd(total, 1);"],
    ["workgroupBarrier()", "no barriers", "workgroupBarrier();"],
    ["tile[0]", "no workgroup memory", "tile[0] = 1; out[gid.x] = tile[1];"],
    ["console.log(gid.x)", "console.log", "console.log(gid.x);"],
  ])("%s: %s in `%s`", (at, mentions, statements, declarations = "") => {
    const problems = checkPortable(kernel(statements, declarations));
    expect(problems.map(({ name, span }) => [name, textOf(span)])).toEqual([["NOT_PORTABLE", at]]);
    expect(problems[0]!.message).toContain(mentions);
  });

  test("all are reported at once, a subgroup size among them", () => {
    const program = kernel(
      "out[0] = 1; storageBarrier();",
      "",
      "@portable @subgroupSize(8) @compute",
    );
    expect(checkPortable(program).map(({ span }) => textOf(span))).toEqual([
      "@subgroupSize(8)",
      "out[0]",
      "storageBarrier()",
    ]);
  });

  test("an unmarked kernel may leave, and the analysis still says how", () => {
    const program = kernel("out[gid.x] = 1;", "", "@compute([8, 8])");
    expect(checkPortable(program)).toEqual([]);
    expect(analyzeTier(program).exits.map(({ message }) => message)).toEqual([
      expect.stringContaining("one-dimensional"),
    ]);
  });
});
