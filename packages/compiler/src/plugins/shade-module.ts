/** A `.shade` file as the JavaScript that a bundler or Node loads in its place. */
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { formatDiagnostic, type Diagnostic } from "@lanewise/core";
import type { Entry } from "@lanewise/format";
import { compileFile, decodeText, type CompiledFile } from "../node.ts";
import { moduleOf } from "../output/module.ts";
import { Verbatim } from "../output/notation.ts";
import type { Target } from "../targets.ts";

/** Under `"moduleResolution": "nodenext"`, TypeScript has `a.shade` imported as `a.shade.js`. */
export function sourceBehind(file: string): string | undefined {
  const source = file.replace(/\.js$/, "");
  return source.endsWith(".shade") && existsSync(source) ? source : undefined;
}

/** Compiles each file once, for as long as it and its imports stay the same. */
export function cachedCompiler(
  targets: readonly Target[] | undefined,
): (file: string) => CompiledFile {
  const results = new Map<string, CompiledFile>();
  const isCurrent = ({ diagnostics, sources }: CompiledFile) =>
    diagnostics.length === 0 &&
    [...sources].every(
      ([name, text]) => existsSync(name) && decodeText(readFileSync(name)) === text,
    );
  return (file) => {
    let result = results.get(file);
    // A relative name keeps this machine's paths out of a kernel's log lines.
    if (!result || !isCurrent(result)) {
      results.set(file, (result = compileFile(path.relative(".", file), { targets })));
    }
    return result;
  };
}

export function describe({ sources }: CompiledFile, diagnostic: Diagnostic): string {
  return formatDiagnostic(diagnostic, (fileName) => sources.get(fileName), { color: false });
}

/** A file's errors as one, with the place and the frame that Rollup and Vite's overlay show. */
export function failureOf(compiled: CompiledFile): Error | undefined {
  const errors = compiled.diagnostics.filter(({ severity }) => severity === "error");
  const [first] = errors;
  if (!first) return undefined;
  const error = new Error(errors.map((each) => describe(compiled, each)).join("\n"));
  const file = path.resolve(first.fileName);
  const loc = { file, line: first.line, column: first.column };
  // The compiler's own stack would say nothing about the mistake.
  return Object.assign(error, { name: "LanewiseError", id: file, loc, stack: error.message });
}

function mapEntries({ entries, constants }: CompiledFile, change: (entry: Entry) => unknown) {
  return {
    ...Object.fromEntries(Object.values(entries).map((entry) => [entry.name, change(entry)])),
    ...constants,
  };
}

/** Each target's code is a module of its own, which loads when its backend does. */
export function splitModule(
  compiled: CompiledFile,
  specifierOf: (entry: string, target: string) => string,
): string {
  return moduleOf(
    mapEntries(compiled, (entry) => {
      const loaders = Object.keys(entry.code).map((target) => {
        const specifier = JSON.stringify(specifierOf(entry.name, target));
        return [
          target,
          new Verbatim(`() => import(${specifier}).then((module) => module.default)`),
        ];
      });
      return { ...entry, code: Object.fromEntries(loaders) };
    }),
  );
}

/** Reference code is not a stored format, so the module compiles the file when it is imported. */
export function recompilingModule(
  compiled: CompiledFile,
  file: string,
  targets: readonly Target[],
): string {
  const preamble = `import { compileFile } from "@lanewise/compiler/node";
const { entries } = compileFile(${JSON.stringify(path.relative(".", file))}, { targets: ${JSON.stringify(targets)} });
`;
  return moduleOf(
    mapEntries(compiled, ({ name }) => new Verbatim(`entries[${JSON.stringify(name)}]`)),
    preamble,
  );
}

/**
 * A module that Vite can replace in a running page. Each entry has a cell that outlives the module,
 * through which kernels hear of its later versions. An edit that the host's code or buffers could
 * not survive goes on to the importers instead.
 */
export function hotModule(compiled: CompiledFile): string {
  const { entries, constants } = compiled;
  const shapes = Object.values(entries).map(({ name, stage, workgroupSize }) => [
    name,
    stage,
    workgroupSize,
  ]);
  const layouts = Object.values(entries).flatMap(({ bindings }) =>
    bindings.map(({ name, layout }) => [name, JSON.stringify(layout)]),
  );
  const preamble = `const state = import.meta.hot?.data ?? {};
const cells = (state.cells ??= new Map());
const cellOf = (name) => cells.get(name) ?? cells.set(name, { listeners: new Set() }).get(name);
const contract = ${JSON.stringify(JSON.stringify([shapes, constants]))};
const layouts = ${JSON.stringify(layouts)};
const fits = ([name, layout]) => state.layouts.every((old) => old[0] !== name || old[1] === layout);
state.isSwappable = state.contract === contract && layouts.every(fits);
Object.assign(state, { contract, layouts });
`;
  const values = mapEntries(compiled, (entry) => ({
    ...entry,
    hot: new Verbatim(`cellOf(${JSON.stringify(entry.name)})`),
  }));
  return `${moduleOf(values, preamble)}
if (import.meta.hot) {
  import.meta.hot.accept((next) => {
    if (!next) return;
    if (!state.isSwappable) return import.meta.hot.invalidate();
    for (const [name, cell] of cells) {
      cell.latest = next[name];
      for (const listener of cell.listeners) listener();
    }
  });
}
`;
}
