import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { formatDiagnostic, problem, toDiagnostics, type Problem } from "../../src/index.ts";

/** A problem over the text between « and ». */
function marked(source: string, fileName = "a.shade"): Problem {
  const file = { fileName, text: source.replaceAll(/[«»]/g, "") };
  return problem("NO_DEBUGGER", { file, start: source.indexOf("«"), end: source.indexOf("»") - 1 });
}

function format(found: Problem, color = false): string {
  return formatDiagnostic(toDiagnostics([found])[0]!, () => found.span.file.text, { color });
}

/** The line of source and the underline. */
function frame(source: string): string[] {
  return format(marked(source)).split("\n").slice(3, 5);
}

test.each([
  ["«a»", [1, 1, 1, 2]],
  ["\uFEFF«a»", [1, 1, 1, 2]],
  ["«»\uFEFFa", [1, 1, 1, 1]],
  ["a\r\nb\rc\n\t«d»", [4, 2, 4, 3]],
  ["é名😀«a\r\nbc»", [1, 5, 2, 3]],
  ["a\n«»", [2, 1, 2, 1]],
])("Rule 1.2: the position of %j is %j", (source, position) => {
  const { line, column, endLine, endColumn } = toDiagnostics([marked(source)])[0]!;
  expect([line, column, endLine, endColumn]).toEqual(position);
});

test("Rule 1.6: diagnostics come in source order, file by file, and each once", () => {
  const problems = [marked("a «b»"), marked("«c»", "b.shade"), marked("«a» b"), marked("a «b»")];
  expect(toDiagnostics(problems).map(({ fileName, column }) => `${fileName}:${column}`)).toEqual([
    "a.shade:1",
    "a.shade:3",
    "b.shade:1",
  ]);
});

test("a frame has the headline, the place, the notes and the hint", () => {
  const file = { fileName: "a.shade", text: `${"\n".repeat(8)}f(1,\r\n  2;\r\n` };
  const found = problem("UNCLOSED_BRACKET", { file, start: 9, end: 10 }, "(", ")", {
    file,
    start: 17,
    end: 18,
  });
  expect(format(found).split("\n")).toEqual([
    "error[TS8006]: This `(` is never closed.",
    "  --> a.shade:9:2",
    "   |",
    " 9 | f(1,",
    "   |  ^",
    "note: It is still open here.",
    "  --> a.shade:10:4",
    "   |",
    "10 |   2;",
    "   |    -",
    "   = hint: Add the missing `)`.",
  ]);
});

test.each([
  ["\ta\t«bc»", "1 |     a    bc", "  |          ^^"],
  ["名前 e\u0301 «😀»", "1 | 名前 e\u0301 😀", "  |        ^^"],
  ["\uFEFFa «b\nc»", "1 | a b", "  |   ^"],
  ["a«»", "1 | a", "  |  ^"],
])("Rule 1.2: carets stand under the place in %j", (source, ...expected) => {
  expect(frame(source)).toEqual(expected);
});

test("a long line is cut around the place", () => {
  const [shown = "", carets = ""] = frame(`${"a".repeat(9000)}«X»${"b".repeat(9000)}`);
  expect(shown).toMatch(/^1 \| …a{40}Xb{79}…$/);
  expect(carets.indexOf("^")).toBe(shown.indexOf("X"));
});

test("nothing in the source, its name or a message can drive the terminal", () => {
  const hostile = "\u001b[2J\u009b\u0007\u202e";
  const found = { ...marked(`${hostile}«a»`, hostile), message: hostile, hint: hostile };
  expect(format(found).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
});

test("colour adds nothing but escapes", () => {
  const found = marked("a «b»");
  expect(format(found, true)).not.toBe(format(found));
  expect(stripVTControlCharacters(format(found, true))).toBe(format(found));
});

test("without the source, the place is still named", () => {
  const [diagnostic] = toDiagnostics([marked("a «b»")]);
  expect(formatDiagnostic(diagnostic!, () => undefined).split("\n")[1]).toBe(" --> a.shade:1:3");
});
