/** The server over the files on disk. This is the only part that needs Node. */
import { existsSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { decodeText, resolve } from "@lanewise/compiler/node";
import { globSync } from "tinyglobby";
import { createConnection } from "vscode-languageserver/node";
import { URI } from "vscode-uri";
import { serve, type Host } from "./index.ts";

function pathOf(uri: string): string | undefined {
  const { scheme, fsPath } = URI.parse(uri);
  return scheme === "file" ? fsPath : undefined;
}

function diskHost(folders: readonly string[]): Host {
  return {
    read(uri) {
      const file = pathOf(uri);
      return file && existsSync(file) ? decodeText(readFileSync(file)) : undefined;
    },
    locate(specifier, importer) {
      // A document that has never been saved imports from the project's root.
      const from = pathOf(importer) ?? path.join(pathOf(folders[0] ?? "") ?? ".", "untitled");
      const found = resolve(specifier, path.resolve(from));
      return found && URI.file(found.fileName).toString();
    },
    list: () =>
      folders
        .flatMap((folder) => pathOf(folder) ?? [])
        .flatMap((cwd) =>
          globSync("**/*.shade", { cwd, absolute: true, ignore: "**/node_modules/**" }),
        )
        .map((file) => URI.file(file).toString()),
    canonical(uri) {
      const file = pathOf(uri);
      return file && existsSync(file) ? URI.file(realpathSync(file)).toString() : uri;
    },
  };
}

/** Starts the language server on a pair of streams. */
export function listen(input: NodeJS.ReadableStream, output: NodeJS.WritableStream): void {
  serve(createConnection(input, output), diskHost);
}
