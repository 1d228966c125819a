import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));

function find(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return entry.name.endsWith(".shade") ? [path] : [];
    return /^(\.|node_modules$|dist$|out$)/.test(entry.name) ? [] : find(path);
  });
}

/** Every `.shade` file in the repository. */
export const shadeFiles = find(ROOT)
  .toSorted()
  .map((path) => ({ name: relative(ROOT, path), text: readFileSync(path, "utf8") }));
