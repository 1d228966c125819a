import * as fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { main } from "../src/index.ts";

const BOOK = `# Chess

## 4. Moves

### Rule 4.1: Rooks

A rook moves in straight lines.

**Rationale.** See §2.

**Enforced by.** E1.

### Rule 4.10: Kings

A king moves one square.
`;

const FILES = {
  "book.md": BOOK,
  "guide.md": "## 2. Pieces\n",
  "codes.mjs": 'export const codes = { BENT: { code: "E1", rule: "4.1" } };',
  "tests/moves.js": '\ntest("Rule 4.1: rooks");\ntest("Rules 4.1 and 4.10: castling");',
  "trace.config.json": JSON.stringify({
    book: "book.md",
    items: "reqs",
    tests: ["tests/*.js"],
    sections: "guide.md",
    codes: { module: "codes.mjs", export: "codes", pattern: "\\bE\\d\\b" },
  }),
};

/** A project that has nothing to do with shaders, with its items made. */
async function project(changes = {}) {
  const root = fs.mkdtempSync(path.join(tmpdir(), "trace-"));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  const at = (name: string) => path.join(root, name);
  const read = (name: string) => fs.readFileSync(at(name), "utf8");
  const write = (name: string, text: string) => {
    fs.mkdirSync(path.dirname(at(name)), { recursive: true });
    fs.writeFileSync(at(name), text);
  };
  async function trace(...words: string[]) {
    const lines: string[] = [];
    const spies = (["log", "error"] as const).map((name) =>
      vi.spyOn(console, name).mockImplementation((line) => lines.push(line)),
    );
    const status = await main(["--config", at("trace.config.json"), ...words]);
    for (const spy of spies) spy.mockRestore();
    return { status, lines };
  }
  for (const [name, text] of Object.entries({ ...FILES, ...changes })) write(name, text);
  await trace("sync");
  const edit = (name: string, from: string, to: string) =>
    write(name, read(name).replace(from, to));
  return { at, read, write, edit, trace };
}

const SOUND = { status: 0, lines: [] };

test("a sound project passes, however its book is wrapped or saved", async () => {
  const { trace, write } = await project();
  expect(await trace()).toEqual(SOUND);
  write("book.md", `\uFEFF${BOOK.replace("in straight", "in\nstraight").replaceAll("\n", "\r\n")}`);
  expect(await trace()).toEqual(SOUND);
});

test.each([
  [
    "a rule has no item",
    ({ at }) => fs.rmSync(at("reqs/RULE-0410.md")),
    "book.md:13: Rule 4.10 has no item.",
  ],
  [
    "a rule is defined twice",
    ({ edit }) => edit("book.md", "square.", "square.\n\n### Rule 4.1: Again"),
    "book.md:17: Rule 4.1 is defined twice.",
  ],
  [
    "a rule has no verification",
    ({ edit, trace }) => (edit("tests/moves.js", " and 4.10", ""), trace("sync")),
    "reqs/RULE-0410.md: Rule 4.10 has no verification.",
  ],
  [
    "a listed file is gone",
    ({ at }) => fs.rmSync(at("tests/moves.js")),
    "reqs/RULE-0401.md: tests/moves.js, which verifies Rule 4.1, is gone.",
  ],
  [
    "a file stops naming its rule",
    ({ edit }) => edit("tests/moves.js", " and 4.10", ""),
    "reqs/RULE-0410.md: tests/moves.js no longer names Rule 4.10.",
  ],
  [
    "a test names an unknown rule",
    ({ write }) => write("tests/more.js", '\ntest("Rule 9.9");'),
    "tests/more.js:2: This names Rule 9.9",
  ],
  [
    "a rule has changed",
    ({ edit }) => edit("book.md", "one square", "two squares"),
    "reqs/RULE-0410.md: Rule 4.10 has changed",
  ],
  [
    "an item has no rule",
    ({ edit }) => edit("book.md", "Rule 4.10", "Kings"),
    "reqs/RULE-0410.md: There is no Rule 4.10",
  ],
  [
    "a rule names an unknown code",
    ({ edit }) => edit("book.md", "E1", "E2"),
    "book.md:5: Rule 4.1 names the unknown code E2.",
  ],
  [
    "a section reference is dead",
    ({ edit }) => edit("guide.md", "2.", "3."),
    "book.md:5: Rule 4.1 refers to §2",
  ],
  [
    "an item is malformed",
    ({ write }) => write("reqs/RULE-0401.md", "text"),
    "reqs/RULE-0401.md must open with",
  ],
])("it fails when %s", async (_, damage, message) => {
  const made = await project();
  await damage(made);
  const { status, lines } = await made.trace();
  expect([status, lines.join("\n")]).toEqual([1, expect.stringContaining(message)]);
});

test("it fails when a code has no rule", async () => {
  const { trace } = await project({
    "codes.mjs": 'export const codes = { BENT: { code: "E1", rule: "7.7" } };',
  });
  expect(await trace()).toEqual({
    status: 1,
    lines: ["codes.mjs: E1 BENT has no rule: there is no Rule 7.7."],
  });
});

test("given a run, naming a rule is not enough: the test must have passed", async () => {
  const { trace, write, at } = await project();
  const run = (status: string) => {
    const assertionResults = [
      { fullName: "Rule 4.1: rooks", status: "passed" },
      { fullName: "Rules 4.1 and 4.10", status },
    ];
    write(
      "run.json",
      JSON.stringify({ testResults: [{ name: at("tests/moves.js"), assertionResults }] }),
    );
    return trace("--results", at("run.json"));
  };
  expect(await run("passed")).toEqual(SOUND);
  expect((await run("skipped")).lines).toEqual([
    "reqs/RULE-0410.md: No test that names Rule 4.10 ran and passed.",
  ]);
});

test("sync keeps a changed rule flagged and an item's own notes, and review clears the flag", async () => {
  const { trace, edit, read } = await project();
  edit("reqs/RULE-0410.md", "verification:", "owner: referee\nverification:");
  edit("reqs/RULE-0410.md", "The text", "A note. The text");
  edit("book.md", "one square", "two squares");
  await trace("sync");
  expect((await trace()).status).toBe(1);
  await trace("review", "4.10");
  expect(await trace()).toEqual(SOUND);
  expect(read("reqs/RULE-0410.md")).toMatch(/owner: referee[^]*A note/);
});

test("the matrix gives each rule with the first line that names it", async () => {
  const { lines } = await (await project()).trace("matrix");
  expect(JSON.parse(lines[0]!)[0]).toMatchObject({
    number: "4.1",
    chapter: "4. Moves",
    text: "A rook moves in straight lines.",
    parts: { Rationale: "See §2." },
    verifiedBy: [{ file: "tests/moves.js", line: 2 }],
    codes: [{ code: "E1", name: "BENT" }],
  });
});
