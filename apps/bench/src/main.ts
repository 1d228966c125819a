/** `pnpm bench [row[:filter]…]` runs those files of `rows/`, or all of them. */
import { readdir } from "node:fs/promises";
import { cpus } from "node:os";
import type { Row } from "./measure.ts";

const folder = new URL("rows/", import.meta.url);
const known = (await readdir(folder)).map((file) => file.replace(/\.js$/, ""));
const asked = process.argv.length > 2 ? process.argv.slice(2) : known;
const choices = asked.map((argument) => argument.split(":") as [row: string, filter?: string]);

const unknown = choices.find(([name]) => !known.includes(name));
if (unknown) {
  console.error(`There is no row "${unknown[0]}". The rows are ${known.join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model.trim()}`);
for (const [name, filter = ""] of choices) {
  const { row } = (await import(new URL(`${name}.js`, folder).href)) as { row: Row };
  console.log(`\n${name}: ${row.summary}`);
  await row.run((title) => title.includes(filter));
}
