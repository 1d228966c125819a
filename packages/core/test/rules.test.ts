/** The language design and the registry of diagnostics say the same things. */
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LIMITS, registry } from "../src/index.ts";

const book = readFileSync(new URL("../../../docs/language-design.md", import.meta.url), "utf8");
const rules = book
  .split(/^### Rule /m)
  .slice(1)
  .map((text) => ({ number: text.slice(0, text.indexOf(":")), text }));
const diagnostics = Object.entries(registry);

function repeated(values: readonly string[]): string[] {
  return values.filter((value, position) => values.indexOf(value) !== position);
}

test("each rule has a number of its own and a rationale", () => {
  expect(repeated(rules.map(({ number }) => number))).toEqual([]);
  expect(rules.filter(({ text }) => !text.includes("\n**Rationale.** "))).toEqual([]);
});

test("each diagnostic is listed under its rule", () => {
  const textOf = new Map(rules.map(({ number, text }) => [number, text]));
  const unlisted = diagnostics
    .map(([name, { code, rule }]) => ({ rule, mention: `${code} \`${name}\`` }))
    .filter(({ rule, mention }) => !textOf.get(rule)?.includes(mention));
  expect(unlisted).toEqual([]);
});

test("each code that the book names exists, under that name", () => {
  const known = new Set(diagnostics.map(([name, { code }]) => `${code} \`${name}\``));
  const mentions = book.match(/(?:TS8|SD0)\d{3}(?: `\w+`)?/g) ?? [];
  expect(mentions.filter((mention) => !known.has(mention))).toEqual([]);
});

test("no two diagnostics share a code", () => {
  expect(repeated(diagnostics.map(([, { code }]) => code))).toEqual([]);
});

test("no diagnostic hides another of the same name", () => {
  const folder = new URL("../src/diagnostics/", import.meta.url);
  const codes = readdirSync(folder).flatMap(
    (file) =>
      readFileSync(new URL(file, folder), "utf8").match(/(?<=")(?:TS8|SD0)\d{3}(?=",)/g) ?? [],
  );
  expect(codes.toSorted()).toEqual(diagnostics.map(([, { code }]) => code).toSorted());
});

test("Rule 1.5: the book states each limit", () => {
  const table = book.replaceAll(/ +/g, " ");
  const rows = Object.values(LIMITS).map(
    ({ most, of }) => `| ${most.toLocaleString("en-US")} | ${of} |`,
  );
  expect(rows.filter((row) => !table.includes(row))).toEqual([]);
});
