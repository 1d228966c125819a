/** Source on disk. Only this and the plugins need Node. */
import * as fs from "node:fs";
import path from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import enhancedResolve from "enhanced-resolve";
import { compile, type Compiled, type CompileOptions, type Resolve } from "./index.ts";

export interface CompiledFile extends Compiled {
  /** The text of the file and of all that it imports, by the names that diagnostics use. */
  readonly sources: ReadonlyMap<string, string>;
  /** Where relative imports found nothing, for a watcher to wait on. */
  readonly missing: readonly string[];
}

/** Compiles a file with its imports. It throws only where a file cannot be read. */
export function compileFile(
  file: string,
  options: Omit<CompileOptions, "fileName" | "resolve"> = {},
): CompiledFile {
  const { fileName, source } = readSource(file, path.isAbsolute(file));
  const sources = new Map([[fileName, source]]);
  const missing: string[] = [];
  const recording: Resolve = (specifier, importer) => {
    const found = resolve(specifier, importer);
    if (found) sources.set(found.fileName, found.source);
    else if (specifier.startsWith(".")) {
      missing.push(path.join(path.dirname(importer), specifier.replace(/(\.shade)?$/, ".shade")));
    }
    return found;
  };
  return { ...compile(source, { ...options, fileName, resolve: recording }), sources, missing };
}

/**
 * A `resolve` for `compile` that finds relative paths, and packages as Node does. `.shade` may be
 * left off, and a package's `exports` may point to its source under the condition `"shade"`.
 */
export const resolve: Resolve = (specifier, importer) => {
  const file = locate(specifier, path.dirname(path.resolve(importer)));
  return file === undefined ? undefined : readSource(file, path.isAbsolute(importer));
};

/** The text of a file: UTF-8, unless a byte order mark says otherwise. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

function locate(specifier: string, folder: string): string | undefined {
  // A resolver for each call caches nothing, so a file that appears later is found.
  const find = enhancedResolve.create.sync({
    fileSystem: fs as unknown as enhancedResolve.FileSystem,
    conditionNames: ["shade", "import"],
    mainFields: ["shade", "main"],
    extensions: [".shade"],
    // What a package ships for its JavaScript users is never what a shader means.
    restrictions: [/(?<!\.[cm]?js)$/],
  });
  try {
    // The resolver escapes a `#` in a path, to tell it from a fragment.
    return (find(folder, specifier) || undefined)?.replaceAll("\0#", "#");
  } catch {
    return undefined;
  }
}

/**
 * A file has one name however it is reached, or it would be declared twice. Relative names stay
 * relative, so that no path of the building machine ends up in a kernel's log lines.
 */
function readSource(file: string, absolute: boolean): { fileName: string; source: string } {
  const real = fs.realpathSync(file);
  const fileName = absolute ? real : path.relative(".", real);
  return {
    fileName: fileName.replaceAll(path.sep, "/"),
    source: decodeText(fs.readFileSync(file)),
  };
}
