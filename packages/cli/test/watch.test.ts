import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { COMMAND, workspace } from "./workspace.ts";

test("build --watch follows edits, imports, mistakes and new files", async () => {
  const { at, read, write } = workspace({
    "src/a.shade": 'import { N } from "../lib/n.shade"; export const SIZE = N;',
    "lib/n.shade": "export const N = 1;",
  });
  const child = spawn(process.execPath, [COMMAND, "build", "src", "--watch"], { cwd: at(".") });
  onTestFinished(async () => void (child.kill() && (await once(child, "exit"))));
  let messages = "";
  child.stderr.on("data", (chunk) => (messages += chunk));
  const eventually = <Value>(get: () => Value) =>
    expect.poll(get, { timeout: 60_000, interval: 200 });

  await eventually(() => messages).toContain("Watching");
  expect(read("src/a.shade.js")).toContain("= 1;");
  // The import is watched from some moment after the build that found it.
  await eventually(
    () => (write("lib/n.shade", "export const N = 2;"), read("src/a.shade.js")),
  ).toContain("= 2;");
  write("src/a.shade", "export const SIZE = oops;");
  await eventually(() => messages).toContain("`oops` is not declared");
  expect(read("src/a.shade.js")).toContain("= 2;");
  write("src/a.shade", "export const SIZE = 3;");
  write("src/deep/b.shade", "export const B = 4;");
  await eventually(() => existsSync(at("src/deep/b.shade.js"))).toBe(true);
  expect(read("src/a.shade.js")).toContain("= 3;");
});

test("lsp answers an editor on stdio", () => {
  const request = JSON.stringify({
    jsonrpc: "2.0",
    id: 1,
    method: "initialize",
    params: { capabilities: {} },
  });
  const child = spawn(process.execPath, [COMMAND, "lsp", "--stdio"]);
  onTestFinished(() => void child.stdin.end());
  let reply = "";
  child.stdout.on("data", (chunk) => (reply += chunk));
  child.stdin.write(`Content-Length: ${request.length}\r\n\r\n${request}`);
  return expect.poll(() => reply, { timeout: 60_000 }).toContain('"renameProvider"');
});
