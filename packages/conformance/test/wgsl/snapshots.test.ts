/** These show a reviewer how the output reads. What it means is tested by running it. */
import { readFile } from "node:fs/promises";
import { compile } from "@lanewise/compiler";
import { expect, test } from "vitest";
import { tintMessages } from "../../src/index.ts";

test.each([
  ["particles", "plain"],
  ["particles", "runtime"],
  ["compact", "plain"],
  ["compact", "emulated"],
])("the WGSL of %s, %s", async (name, form) => {
  const source = await readFile(new URL(`snapshots/${name}.shade`, import.meta.url), "utf8");
  const subgroups = form === "emulated" ? form : undefined;
  const { wgsl, code } = compile(source, { targets: ["wgsl"], subgroups }).entries["main"]!;
  const text = form === "runtime" ? (code.wgsl as { source: string }).source : wgsl!;
  expect(await tintMessages(text)).toEqual([]);
  await expect(text).toMatchFileSnapshot(`snapshots/${name}.${form}.wgsl`);
});
