import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { createUnplugin } from "unplugin";
import writeFileAtomic from "write-file-atomic";
import type { CompiledFile } from "../node.ts";
import { emitDeclarations } from "../output/module.ts";
import { requireTargets, type Target } from "../targets.ts";
import {
  cachedCompiler,
  describe,
  failureOf,
  hotModule,
  recompilingModule,
  sourceBehind,
  splitModule,
} from "./shade-module.ts";

export interface PluginOptions {
  /** The code to generate. `"reference"` is for tests that run in Node. */
  readonly targets?: readonly Target[];
  /** Whether to keep an `a.shade.d.ts` beside each file that is loaded. True by default. */
  readonly declarations?: boolean;
}

/** A source, or one target's code for one of its entries. Other queries, like `?raw`, are not ours. */
const OURS = /\.shade(?:\?(lanewise-[^?]*))?$/;

export const plugin = createUnplugin<PluginOptions | undefined, false>(
  ({ targets, declarations = true } = {}, { framework }) => {
    requireTargets(targets ?? []);
    const compile = cachedCompiler(targets);
    let isServing = false;

    function moduleText(compiled: CompiledFile, file: string): string {
      if (targets?.includes("reference")) return recompilingModule(compiled, file, targets);
      if (isServing) return hotModule(compiled);
      return splitModule(compiled, (entry, target) => {
        const query = new URLSearchParams({ "lanewise-entry": entry, target });
        return `./${path.basename(file)}?${query}`;
      });
    }

    return {
      name: "lanewise",
      enforce: "pre",
      resolveId: {
        filter: { id: /^\.\.?\/.*\.shade(?:\.js$|\?lanewise-)/ },
        handler(specifier, importer) {
          const id = path.resolve(path.dirname(importer ?? "."), specifier);
          return id.endsWith(".js") ? sourceBehind(id) : id;
        },
      },
      load: {
        filter: { id: OURS },
        handler(id) {
          const file = id.replace(OURS, ".shade");
          const compiled = compile(file);
          for (const fileName of [...compiled.sources.keys(), ...compiled.missing]) {
            this.addWatchFile(path.resolve(fileName));
          }
          const failure = failureOf(compiled);
          if (failure && framework !== "esbuild") throw failure;
          if (failure) {
            // A throw would make esbuild forget what to watch, and so never see the mistake mended.
            this.error(failure.message);
            return "export {};";
          }
          const query = new URLSearchParams(OURS.exec(id)![1]);
          if (query.size > 0) {
            const { code } = compiled.entries[query.get("lanewise-entry")!]!;
            return `export default ${JSON.stringify(code[query.get("target") as Target])};\n`;
          }
          for (const warning of compiled.diagnostics) this.warn(describe(compiled, warning));
          if (declarations) writeDeclarations(compiled, file);
          return moduleText(compiled, file);
        },
      },
      vite: { configResolved: ({ command }) => void (isServing = command === "serve") },
      esbuild: { loader: "js" },
    };
  },
);

/** A file that is left alone wakes no watcher, and an installed package is not ours to change. */
function writeDeclarations(compiled: CompiledFile, source: string): void {
  if (source.split(/[\\/]/).includes("node_modules")) return;
  const file = `${source}.d.ts`;
  const text = emitDeclarations(compiled);
  if (!existsSync(file) || readFileSync(file, "utf8") !== text) writeFileAtomic.sync(file, text);
}
