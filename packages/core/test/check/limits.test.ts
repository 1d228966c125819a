import { expect, test } from "vitest";
import { analyzeWith, expectAccepted, kernel } from "./marked.ts";

function lines(count: number, line: (n: number) => string): string {
  return Array.from({ length: count }, (_, n) => line(n)).join("\n");
}

function refusalsOf(source: string, files?: Record<string, string>): string[] {
  return analyzeWith(source, files).problems.map(({ message }) => message);
}

test("Rule 1.5: a long chain of calls compiles in either order", () => {
  const link = (n: number) => `function f${n}(x: f32) { return ${n ? `f${n - 1}(x)` : "x"} + 1; }`;
  for (const chain of [lines(3000, link), lines(3000, (n) => link(2999 - n))]) {
    expect(expectAccepted(kernel("out[0] = f2999(xs[0]);", chain)).functions).toHaveLength(3001);
  }
});

test("Rule 1.5: a tree of calls is specialised once for each function", () => {
  const tree = lines(60, (n) =>
    n
      ? `function f${n}(@inout s: S) { let t = new S(); f${n - 1}(s); f${n - 1}(t); }`
      : "class S { x = 0.0; } function f0(@inout s: S) { s.x++; }",
  );
  expect(expectAccepted(kernel("const s = new S(); f59(s);", tree)).functions).toHaveLength(62);
});

test.each([
  [
    "specialisations",
    kernel(
      "f39(() => 1.0);",
      lines(
        40,
        (n) =>
          `function f${n}(g: () => f32): f32 { return ${n ? `f${n - 1}(() => g()) + f${n - 1}(() => g())` : "g()"}; }`,
      ),
    ),
  ],
  [
    "levels of calls",
    kernel("f(() => 1.0);", "function f(g: () => f32): f32 { return f(() => g()); }"),
  ],
  [
    "levels of calls",
    kernel(
      "out[0] = C0;",
      lines(5000, (n) => `const C${n} = ${n < 4999 ? `C${n + 1}` : 1};`),
    ),
  ],
  [
    "levels of calls",
    kernel(
      "let t: T0;",
      lines(5000, (n) => `type T${n} = ${n < 4999 ? `T${n + 1}` : "f32"};`),
    ),
  ],
  ["nested in one another", kernel("f(1.0);", "function f<T>(x: T): f32 { return f([x]); }")],
  [
    "fields in a struct",
    kernel(
      "let s: S39;",
      lines(
        40,
        (n) => `interface S${n} { a: ${n ? `S${n - 1}` : "f32"}; b: ${n ? `S${n - 1}` : "f32"} }`,
      ),
    ),
  ],
  ["spread or destructured", kernel("let a: array<f32, 2000>; const b = [...a, 1];")],
  [
    "all the local arrays",
    kernel(lines(20, (n) => `let a${n}: array<f32, 16000>; a${n}[gid.x] = 1;`)),
  ],
  ["workgroup variable", kernel("", "let tile: workgroup<array<f32, 100000>>;")],
])("Rule 1.5: one error past the limit on %s", (limit, source) => {
  expect(refusalsOf(source)).toEqual([expect.stringContaining(limit)]);
});

test("Rule 1.5: one error past the limit on a chain of imports", () => {
  const files = Object.fromEntries(
    Array.from({ length: 5000 }, (_, n) => [n, `import {} from "${n + 1}";`]),
  );
  expect(refusalsOf('import {} from "0";', files)).toEqual([expect.stringContaining("in a chain")]);
});

test("Rule 3.6: a constant that would take too long is left for run time", () => {
  const endless =
    "function slow() { let n: u32 = 0; while (n < 4000000000) n++; return n; } const N = slow();";
  expect(expectAccepted(kernel("out[N] = 1;", endless)).functions).toHaveLength(3);
});
