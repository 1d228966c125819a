import { readFile } from "node:fs/promises";
import { compile } from "@lanewise/compiler";
import type { Entry } from "@lanewise/runtime";

/** Compiles an entry of a file in `kernels/`. */
export async function loadEntry(name: string, entry = "main"): Promise<Entry> {
  const fileName = `${name}.shade`;
  const source = await readFile(new URL(`../kernels/${fileName}`, import.meta.url), "utf8");
  const { diagnostics, entries } = compile(source, { fileName });
  const faults = diagnostics.map(({ line, message }) => `${fileName}:${line}: ${message}`);
  if (faults.length > 0) throw new Error(faults.join("\n"));
  return entries[entry]!;
}
