import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { compile, type Compiled, type Target } from "@lanewise/compiler";
import { parseSample } from "./parse.ts";
import type { Run, Sample } from "./sample.ts";

/** Every `.shade` file under a folder, but for those in folders called `imported`. */
export function findSamples(folder: string): Promise<Sample[]> {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".shade") && !path.split(sep).includes("imported"))
    .map((path) => path.slice(0, -".shade".length));
  return Promise.all(names.toSorted().map((name) => readSample(folder, name)));
}

async function readSample(folder: string, name: string): Promise<Sample> {
  const fileName = join(folder, `${name}.shade`);
  const source = readFileSync(fileName, "utf8");
  const runsFile = join(folder, `${name}.runs.ts`);
  const computed: { runs: readonly Run[] } | undefined = existsSync(runsFile)
    ? await import(pathToFileURL(runsFile).href)
    : undefined;
  try {
    return { name, fileName, source, ...parseSample(source, computed?.runs) };
  } catch (cause) {
    throw new Error(`${fileName}: ${(cause as Error).message}`, { cause });
  }
}

/** Compiles a sample, with its imports read from disk. */
export function compileSample({ source, fileName }: Sample, targets: readonly Target[]): Compiled {
  return compile(source, {
    fileName,
    targets,
    resolve(specifier, importer) {
      const path = resolve(dirname(importer), specifier);
      return existsSync(path) ? { fileName: path, source: readFileSync(path, "utf8") } : undefined;
    },
  });
}
