import { expect, test } from "vitest";
import { registry } from "../../src/index.ts";
import { analyzeWith, expectRefusal, kernel, titled } from "./marked.ts";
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
