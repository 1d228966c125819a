import { expect, test } from "vitest";
import { BROKEN, SAXPY, workspace } from "./workspace.ts";

test("an error is a code frame on stderr, and exit status 1", () => {
  expect(workspace({ "a.shade": BROKEN }).lanewise("check ./a.shade")).toEqual({
    status: 1,
    stdout: "",
    stderr: [
      "error[TS8042]: There is no `scal` in `Params`.",
      " --> a.shade:9:23",
      "  |",
      "9 |   ys[gid.x] += params.scal * xs[gid.x];",
      "  |                       ^^^^",
      "  = hint: Did you mean `scale`?",
      "",
      "Found 1 error.",
      "",
    ].join("\n"),
  });
});

test("a warning alone is exit status 0", () => {
  const { lanewise } = workspace({ "a.shade": SAXPY.replace("[64]", "[512]") });
  const { status, stderr } = lanewise("check a.shade");
  expect(stderr).toMatch(/^warning\[TS8026\][^]*Found 1 warning\./);
  expect(status).toBe(0);
});

test("a folder means its own .shade files, each once", () => {
  const { lanewise } = workspace({
    "src [1]/a.shade": SAXPY,
    "b.shade": SAXPY,
    "notes.txt": "?",
    "node_modules/other/c.shade": BROKEN,
    ".cache/d.shade": BROKEN,
  });
  expect(lanewise("check . b.shade")).toMatchObject({
    status: 0,
    stderr: "No problems in 2 files.\n",
  });
});

test("--json gives an error once, however many files import it", () => {
  const user = 'import { two } from "./lib.shade";\nexport const four = two * 2;';
  const files = { "a.shade": user, "b.shade": user, "lib.shade": "export const two = tow;" };
  const { status, stdout, stderr } = workspace(files).lanewise("check . --json");
  expect(JSON.parse(stdout)).toMatchObject({
    diagnostics: [{ severity: "error", fileName: "lib.shade", line: 1, column: 20 }],
  });
  expect({ status, stderr }).toEqual({ status: 1, stderr: "" });
});

test.each([
  ["check nope.shade", 1, "error: Cannot read nope.shade: no such file or directory.\n"],
  ["check docs", 1, "error: There is no .shade file in docs.\n"],
  ["run docs --threads 1", 1, "error: Cannot read docs: it is a folder.\n"],
  ["build a.shade --out-dir docs/a.md", 1, "a file is in the place of its folder."],
  ["", 2, "Usage: lanewise"],
  ["chek a.shade", 2, "Did you mean check?"],
  ["check", 2, "missing required argument"],
  ["build a.shade --emit js,spirv", 2, "The kinds are js, dts, wgsl"],
  ["run a.shade --threads 1,000", 2, "whole numbers"],
  ["run a.shade --threads 1 --workgroups 1", 2, "cannot be used with"],
  ["run a.shade --backend cuda", 2, "Allowed choices"],
  ["run a.shade", 2, "Nothing says how much to run."],
])("`lanewise %s` has exit status %i", (line, status, message) => {
  const result = workspace({ "a.shade": SAXPY, "docs/a.md": "" }).lanewise(line);
  expect(result).toEqual({ status, stdout: "", stderr: expect.stringContaining(message) });
});

test("help is a result", () => {
  const result = workspace({}).lanewise("run --help");
  expect(result).toEqual({ status: 0, stdout: expect.stringContaining("bindings"), stderr: "" });
});

test("--json keeps stdout JSON where a file is missing", () => {
  const { status, stdout } = workspace({}).lanewise("check nope.shade --json");
  expect(JSON.parse(stdout).diagnostics).toEqual([
    { severity: "error", message: "Cannot read nope.shade: no such file or directory." },
  ]);
  expect(status).toBe(1);
});
