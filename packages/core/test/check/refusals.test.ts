import { expect, test } from "vitest";
import { registry } from "../../src/index.ts";
import { analyzeWith, expectAccepted, expectRefusal, kernel, titled } from "./marked.ts";
import { refusals } from "./refusals.ts";

test.each(titled(refusals))("%s", (_, refusal) => expectRefusal(refusal));

test("Rule 1.7: a name that a file does not export", () => {
  const files = { noise: "export function value() {} function hidden() {}" };
  expectRefusal(
    ["MISSING_EXPORT", kernel("valeu();", 'import { «valeu» } from "noise";'), "`value`"],
    files,
  );
  expectRefusal(
    ["MISSING_EXPORT", kernel("", 'import { «hidden» } from "noise";'), "`export`"],
    files,
  );
});

test("each of the checker's diagnostics has an example", () => {
  const shown = new Set<string>(["MISSING_EXPORT", ...refusals.map(([name]) => name)]);
  const isCheckers = (code: string) => code >= "TS8040" && code < "TS8200";
  const missing = Object.entries(registry).filter(
    ([name, { code }]) => isCheckers(code) && !shown.has(name),
  );
  expect(missing).toEqual([]);
});

test("Rule 1.6: independent mistakes are all reported, in every function", () => {
  const source = kernel("out[0] = a; if (gid.x) xs[0] = 1;", "function f(): u32 { return 0.5; }");
  expect(
    analyzeWith(source)
      .problems.map(({ name }) => name)
      .toSorted(),
  ).toEqual(["NOT_A_CONDITION", "NUMBER_DOES_NOT_FIT", "READ_ONLY", "UNKNOWN_NAME"]);
});

test("Rule 1.6: a mistake in a generic function is reported once", () => {
  const source = kernel("f(xs[0]); f(ns[0]); f(gid);", "function f<T>(x: T) { return x + y; }");
  expect(analyzeWith(source).problems).toHaveLength(1);
});

test("Rule 1.3: each unsupported construct has a message of its own", () => {
  const statements = [
    "throw 1;",
    "var a = 1;",
    "const s = 'text';",
    "const n = null;",
    "for (const k in gid) {}",
  ];
  const names = statements.flatMap((each) =>
    analyzeWith(kernel(each)).problems.map(({ name }) => name),
  );
  expect(new Set(names).size).toBe(statements.length);
  expect(names).toHaveLength(statements.length);
  expect(names).not.toContain("UNEXPECTED_TOKEN");
});

test("Rule 2.6: an atomic is used in place, in writable storage or workgroup memory", () => {
  const declarations = `declare const counts: storage<array<atomic<i32>>, "read_write">;
    let total: workgroup<{ sum: atomic<u32> }>;`;
  expectAccepted(kernel("atomicAdd(counts[gid.x], -1); atomicAdd(total.sum, 1);", declarations));
  expectRefusal(["NOT_LOADABLE", kernel("let copy = «counts[0]»;", declarations)]);
});
