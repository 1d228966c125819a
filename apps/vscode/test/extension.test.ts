import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import path from "node:path";
import { createHighlighter } from "shiki";
import { expect, test } from "vitest";

const folder = path.join(import.meta.dirname, "..");

test("the grammar adds the language's own words to TypeScript's", async () => {
  const grammar = JSON.parse(
    readFileSync(path.join(folder, "syntaxes/shade.tmLanguage.json"), "utf8"),
  );
  const highlighter = await createHighlighter({
    themes: ["dark-plus"],
    langs: ["typescript", grammar],
  });
  const source =
    "@compute\nexport function main(@inout p: vec3, q: array<f32, 4>) { if (p.x > 1) discard; } // f32\nconst after = 1;";
  const { tokens } = highlighter.codeToTokens(source, {
    lang: "shade",
    theme: "dark-plus",
    includeExplanation: "scopeName",
  });
  const pieces = tokens.flat().flatMap(({ explanation }) => explanation);
  const scopes = (text: string) =>
    pieces
      .filter(({ content }) => content.trim() === text)
      .map((piece) => piece.scopes.at(-1).scopeName);
  expect(scopes("@compute")).toEqual(["entity.name.function.decorator.shade"]);
  expect(scopes("vec3")).toEqual(["support.type.primitive.shade"]);
  expect(scopes("f32")).toEqual(["support.type.primitive.shade", "comment.line.double-slash.ts"]);
  expect(scopes("discard")).toEqual(["keyword.control.flow.shade"]);
  expect(scopes("main")).toEqual(["entity.name.function.ts"]);
  expect(scopes("const")).toEqual(["storage.type.ts"]);
});

test("it packages as a .vsix, with a server that starts", async () => {
  const listing = execFileSync("npm", ["run", "package"], { cwd: folder, encoding: "utf8" });
  for (const file of ["extension.cjs", "server.cjs", "shade.tmLanguage.json"]) {
    expect(listing).toContain(file);
  }
  const server = spawn(process.execPath, ["dist/server.cjs", "--stdio"], { cwd: folder });
  const request = JSON.stringify({
    jsonrpc: "2.0",
    id: 1,
    method: "initialize",
    params: { capabilities: {} },
  });
  let reply = "";
  server.stdout.on("data", (chunk) => (reply += chunk));
  server.stdin.write(`Content-Length: ${request.length}\r\n\r\n${request}`);
  await expect.poll(() => reply, { timeout: 60_000 }).toContain('"hoverProvider":true');
  server.stdin.end();
  await once(server, "exit");
});
