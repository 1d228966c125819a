/** From the paths on the command line to compiled files. */
import { statSync } from "node:fs";
import path from "node:path";
import type { Compiled, Diagnostic, Target } from "@lanewise/compiler";
import { compileFile } from "@lanewise/compiler/node";
import { globSync } from "tinyglobby";
import { badInput, onFile, type Sources } from "./failure.ts";
import { count, printMessage, printReports } from "./terminal.ts";

export interface Project {
  readonly files: readonly (Compiled & { readonly file: string })[];
  /** Each one once, though many files may import the one that it is in. */
  readonly diagnostics: readonly Diagnostic[];
  readonly sources: Sources;
  readonly hasErrors: boolean;
}

/** The named files, and those with the extension in the named folders, each once. */
export function findFiles(paths: readonly string[], extension = ".shade"): string[] {
  const files = paths.flatMap((given) =>
    isFolder(given) ? filesIn(given, extension) : path.normalize(given),
  );
  return [...new Map(files.map((file) => [path.resolve(file), file])).values()];
}

export function isFolder(given: string): boolean {
  return onFile("read", given, () => statSync(given).isDirectory());
}

/** Installed packages and hidden folders are not the user's own source. */
function filesIn(folder: string, extension: string): string[] {
  const found = globSync(`**/*${extension}`, { cwd: folder, ignore: "**/node_modules/**" });
  if (found.length === 0) throw badInput(`There is no ${extension} file in ${folder}.`);
  return found.sort().map((file) => path.join(folder, file));
}

export function compileProject(files: readonly string[], targets?: readonly Target[]): Project {
  const diagnostics = new Map<string, Diagnostic>();
  const sources = new Map<string, string>();
  const compiled = files.map((file) => {
    const result = onFile("read", file, () => compileFile(file, { targets }));
    for (const each of result.diagnostics) diagnostics.set(JSON.stringify(each), each);
    for (const [fileName, source] of result.sources) sources.set(fileName, source);
    return { ...result, file };
  });
  const distinct = [...diagnostics.values()];
  const hasErrors = distinct.some(({ severity }) => severity === "error");
  return { files: compiled, diagnostics: distinct, sources, hasErrors };
}

/** The code frames, and then a count, if there is anything to say. */
export function printDiagnostics({ diagnostics, sources }: Project): void {
  printReports(diagnostics, sources);
  const counts = (["error", "warning"] as const).flatMap((kind) => {
    const { length } = diagnostics.filter(({ severity }) => severity === kind);
    return length > 0 ? count(length, kind) : [];
  });
  if (counts.length > 0) printMessage(`Found ${counts.join(" and ")}.`);
}
