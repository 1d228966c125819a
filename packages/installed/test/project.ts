import { execFile } from "node:child_process";
import * as fs from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

export const ROOT = path.join(import.meta.dirname, "../../..");

/** The manifests of the packages that are published. */
export const published = fs
  .readdirSync(path.join(ROOT, "packages"))
  .map((name) => path.join(ROOT, "packages", name))
  .map((folder) => ({
    folder,
    ...JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8")),
  }))
  .filter((manifest) => !manifest.private);

/** A user's shell has none of the variables that the package manager running these tests sets. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(?!config_(registry|cache)$)|pnpm_|vitest|node_env$|node_path$)/i.test(name),
  ),
);

export async function run(cwd: string, command: string, ...parameters: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(command, parameters, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

/** A copy of the sample app, outside the checkout. */
export function newProject() {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), "lanewise-app-")));
  const at = (name: string) => path.join(folder, name);
  fs.cpSync(path.join(import.meta.dirname, "../app"), folder, { recursive: true });
  fs.writeFileSync(at("package.json"), '{ "private": true, "type": "module" }');
  return {
    folder,
    at,
    read: (name: string) => fs.readFileSync(at(name), "utf8"),
    write: (name: string, text: string) => fs.writeFileSync(at(name), text),
    node: (...parameters: string[]) => run(folder, process.execPath, ...parameters),
    install: (...packages: string[]) =>
      run(folder, "npm", "install", "--no-audit", "--prefer-offline", ...packages),
    /** The default export of an installed module. */
    load: async (name: string) =>
      (await import(pathToFileURL(createRequire(at("index.js")).resolve(name)).href)).default,
    remove: () => fs.rmSync(folder, { recursive: true }),
  };
}

/** Packs every published package into a folder, and gives the tarballs. */
export async function pack(destination: string): Promise<string[]> {
  const filters = published.map(({ name }) => `--filter=${name}`);
  await run(ROOT, "npx", "-y", "pnpm@12", ...filters, "pack", "--pack-destination", destination);
  return fs.readdirSync(destination).map((name) => path.join(destination, name));
}
