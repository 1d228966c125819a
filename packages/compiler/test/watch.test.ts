import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { context, type BuildResult } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import lanewise from "../src/bundlers/esbuild.ts";

test("esbuild goes on watching after a missing import, and after a mistake", async () => {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), "lanewise-watch-")));
  const write = (name: string, text: string) => writeFileSync(path.join(folder, name), text);
  write("app.js", 'export { SIZE } from "./main.shade";');
  write("main.shade", 'import { HALF } from "./half"; export const SIZE = 2 * HALF;');
  let outcome: string | undefined;
  const record = ({ errors, outputFiles }: BuildResult) => {
    outcome = errors[0]?.text ?? outputFiles?.[0]?.text;
  };
  const builds = await context({
    entryPoints: [path.join(folder, "app.js")],
    bundle: true,
    format: "esm",
    write: false,
    logLevel: "silent",
    plugins: [lanewise(), { name: "record", setup: (build) => build.onEnd(record) }],
  });
  onTestFinished(async () => {
    await builds.dispose();
    rmSync(folder, { recursive: true });
  });
  const patiently = { timeout: 20_000 };

  await builds.watch();
  await expect.poll(() => outcome, patiently).toContain("Cannot find the file");
  write("half.shade", "export const HALF = ;");
  await expect.poll(() => outcome, patiently).toContain("Expected an expression");
  write("half.shade", "export const HALF = 2121;");
  await expect.poll(() => outcome, patiently).toContain("4242");
});
