import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { decode } from "fast-png";
import { expect, onTestFinished, test } from "vitest";

const SCRIPT = path.join(import.meta.dirname, "../dist/julia.js");

test("the first example writes the picture that plain JavaScript draws", () => {
  const cwd = mkdtempSync(path.join(tmpdir(), "lanewise-example-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const result = spawnSync(process.execPath, [SCRIPT, "--width", "101"], { cwd, encoding: "utf8" });
  expect(result).toMatchObject({ status: 0, stderr: "" });
  expect(result.stdout).toMatch(/Plain JavaScript +\d+ ms\n +Lanewise, 1 thread +\d+ ms/);
  expect(result.stdout).toContain("The pictures agree");

  const { width, height, data } = decode(readFileSync(path.join(cwd, "out/julia.png")));
  expect([width, height]).toEqual([101, 63]);
  const colors = new Set(new Uint32Array(Uint8Array.from(data).buffer));
  expect(colors.size).toBeGreaterThan(1000);
});
