import { expect, test } from "vitest";
import { analyze, proveBounds, validate, visitExpressions } from "../src/index.ts";

/** Whether every index in the body is proven. `data` gives numbers that could be anything. */
function isProven(body: string): boolean {
  const { problems, programs } = analyze(
    `
declare const data: uniform<{ n: u32; k: i32; size: vec2u }>;
declare const xs: storage<array<u32>>;
declare const ys: storage<array<u32>>;
declare const sink: storage<u32, "read_write">;
let tile: workgroup<array<u32, 64>>;
function change(@inout value: u32) { value = data.n; }
@compute([8, 8])
export function main(
  @builtin("global_invocation_id") gid: vec3u,
  @builtin("local_invocation_id") cell: vec3u,
  @builtin("local_invocation_index") local: u32,
) {
  const i = gid.x;
  ${body}
}`,
    {},
  );
  expect(problems.filter(({ severity }) => severity === "error")).toEqual([]);
  const proven = proveBounds(programs[0]!);
  expect(validate(proven)).toEqual([]);
  const bounds: string[] = [];
  visitExpressions(proven.functions.at(-1)!.body, (node) => {
    if (node.kind === "index") bounds.push(node.bounds);
  });
  expect(bounds).not.toEqual([]);
  return bounds.every((each) => each === "proven");
}

test.each([
  "sink = tile[local] + tile[63 - local] + tile[cell.y * 8 + cell.x];",
  "sink = tile[i & 63] + tile[i % 64] + tile[i >> 26] + tile[min(i, 63)];",
  "sink = tile[clamp(data.k, 0, 63)] + tile[i > 5 ? local : 0];",
  "if (i >= xs.length) return; sink = xs[i] + xs[i / 2] + xs[0] + xs[data.n % xs.length];",
  "if (i < xs.length && xs[i] > 0) sink = 1;",
  "sink = i >= xs.length ? 0 : xs[i];",
  "if (i + data.n < xs.length) sink = xs[i + data.n];",
  "if (i >= min(64, data.n)) return; sink = tile[i];",
  "if (data.n > xs.length || i >= data.n) return; sink = xs[i];",
  "if (any(gid.xy >= vec2u(8))) return; sink = tile[gid.y * 8 + gid.x];",
  "if (data.k >= 0 && data.k < i32(xs.length)) sink = xs[data.k];",
  "if (xs.length === 0) return; sink = xs[xs.length - 1];",
  "for (let k = 0; k < xs.length; k++) sink += xs[k];",
  "for (let k: i32 = 0; k < 64; k += 3) sink += tile[k];",
  "for (let k: i32 = 63; k >= 0; k--) sink += tile[k];",
  "let k = xs.length; while (k > 0) { k--; sink += xs[k]; }",
  "for (let step = 32; step > 0; step >>= 1) if (local < step) sink = tile[local + step];",
])("Rule 5.5: the check is needless in %s", (body) => {
  expect(isProven(body)).toBe(true);
});

test.each([
  "sink = tile[local + 1];",
  "sink = tile[local - 1];",
  "sink = tile[data.k % 64];",
  "sink = xs[0];",
  "sink = xs[i % xs.length];",
  "sink = xs[min(i, xs.length - 1)];",
  "if (i <= xs.length) sink = xs[i];",
  "if (i < ys.length) sink = xs[i];",
  "if (i + 1 < xs.length) sink = xs[i];",
  "if (i < xs.length - 1) sink = xs[i];",
  "if (data.k < 64) sink = tile[data.k];",
  "if (i < 64) sink = 1; sink = tile[i];",
  "if (i < 64 || data.n > 0) sink = tile[i];",
  "if (sink < 64) sink = tile[sink];",
  "let k = i; if (k < 64) { k++; sink = tile[k]; }",
  "let k = local; change(k); sink = tile[k];",
  "let k = local; for (let n = 0; n < 2; n++) { sink = tile[k]; k += 64; }",
  "for (let k: i32 = 1; k < 64; k += 2147483647) sink += tile[k];",
  "for (let k: u32 = 63; k !== 70; k--) sink += tile[k];",
  "inner: { if (i >= 64) break inner; sink = 1; } sink = tile[i];",
])("Rule 5.5: the check stays in %s", (body) => {
  expect(isProven(body)).toBe(false);
});
