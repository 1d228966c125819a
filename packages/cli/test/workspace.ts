import { spawnSync, type SpawnSyncOptions } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";

export const COMMAND = path.join(import.meta.dirname, "../bin/lanewise.js");

export const SAXPY = `interface Params { scale: f32 }

declare const params: uniform<Params>;
declare const xs: storage<array<f32>>;
declare const ys: storage<array<f32>, "read_write">;

@compute([64])
export function saxpy(@builtin("global_invocation_id") gid: vec3u) {
  ys[gid.x] += params.scale * xs[gid.x];
}
`;

export const BROKEN = SAXPY.replace("params.scale", "params.scal");

/** A user's folder that lasts for one test, and the built command run inside it. */
export function workspace(files: Readonly<Record<string, string | Uint8Array>>) {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), "lanewise-cli-")));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  const at = (name: string) => path.join(root, name);

  function write(name: string, contents: string | Uint8Array): void {
    fs.mkdirSync(path.dirname(at(name)), { recursive: true });
    fs.writeFileSync(at(name), contents);
  }

  function node(commandArguments: readonly string[], options: SpawnSyncOptions = {}) {
    const { status, stdout, stderr } = spawnSync(process.execPath, commandArguments, {
      ...options,
      cwd: root,
      encoding: "utf8",
    });
    return { status, stdout, stderr };
  }

  for (const [name, contents] of Object.entries(files)) write(name, contents);
  return {
    at,
    write,
    node,
    /** The line is split at its spaces. */
    lanewise: (line: string, options?: SpawnSyncOptions) =>
      node([COMMAND, ...line.split(" ").filter(Boolean)], options),
    read: (name: string) => fs.readFileSync(at(name), "utf8"),
    list: (folder = ".") => fs.readdirSync(at(folder), { recursive: true }).sort(),
    installRuntime(): void {
      fs.mkdirSync(at("node_modules/@lanewise"), { recursive: true });
      const runtime = path.join(import.meta.dirname, "../../runtime");
      fs.symlinkSync(runtime, at("node_modules/@lanewise/runtime"), "junction");
    },
  };
}
