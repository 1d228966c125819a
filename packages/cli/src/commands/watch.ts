import path from "node:path";
import { watch } from "chokidar";
import { Failure } from "../failure.ts";
import { findFiles } from "../project.ts";
import { printJson, printMessage, printReports } from "../terminal.ts";
import { build, type BuildOptions } from "./build.ts";

/** An editor's save can be several events. */
const SETTLING_MILLISECONDS = 30;

/** Runs until it is interrupted. A mistake is reported, and leaves the last good outputs. */
export async function watchAndBuild(
  paths: readonly string[],
  options: BuildOptions,
): Promise<void> {
  // A wrong path is refused at once, as it is without --watch.
  findFiles(paths);
  const read = new Set<string>();
  const isForeign = (file: string) =>
    /^(?:node_modules|\..+)$/.test(path.basename(file)) && !paths.includes(file);
  const watcher = watch([...paths], { ignoreInitial: true, ignored: isForeign });

  function follow(files: readonly string[]): void {
    for (const file of files.map((name) => path.resolve(name))) {
      if (!read.has(file)) watcher.add(file);
      read.add(file);
    }
  }

  function rebuild(): void {
    try {
      build(paths, options, follow);
    } catch (error) {
      const { reports, sources } = Failure.from(error);
      if (options.json) printJson({ diagnostics: reports });
      else printReports(reports, sources);
    }
    if (!options.json) printMessage("Watching for changes.");
  }

  let pending: NodeJS.Timeout | undefined;
  watcher.on("all", (_, file) => {
    if (!file.endsWith(".shade") && !read.has(path.resolve(file))) return;
    clearTimeout(pending);
    pending = setTimeout(rebuild, SETTLING_MILLISECONDS);
  });
  await new Promise<void>((ready, failed) => watcher.once("ready", ready).on("error", failed));
  rebuild();
}
