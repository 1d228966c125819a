import * as fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { compileFile } from "../src/node.ts";

/** The folder's name holds what a URL would take for a fragment and an escape. */
function project(files: Readonly<Record<string, string | Uint8Array>>): (name: string) => string {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), "lanewise C# %20-")));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), contents);
  }
  return (name) => path.join(root, name);
}

const importing = (specifier: string) =>
  `import { WIDTH } from "${specifier}";\n@compute([WIDTH]) export function main() {}`;

const width = (value: number) => `export const WIDTH = ${value};`;

const LIBRARIES = {
  "package.json": JSON.stringify({ imports: { "#near": "./lib/near.shade" } }),
  "lib/near.shade": width(2),
  "lib/far.shade": 'export { WIDTH } from "./near.shade";',
  "lib/wide.shade": Buffer.from(`\uFEFF${width(3)}`, "utf16le"),
  "node_modules/plain/package.json": JSON.stringify({ shade: "noise.shade", main: "index.js" }),
  "node_modules/plain/noise.shade": width(4),
  "node_modules/@scope/mapped/package.json": JSON.stringify({
    exports: {
      ".": { shade: "./src/index.shade", default: "./index.js" },
      "./*.shade": "./src/*.shade",
      "./script": "./index.js",
    },
  }),
  "node_modules/@scope/mapped/index.js": width(9),
  "node_modules/@scope/mapped/private.shade": width(9),
  "node_modules/@scope/mapped/src/index.shade": 'export * from "plain/noise.shade";',
  "node_modules/@scope/mapped/src/sort.shade": width(5),
};

test.each([
  ["../lib/near.shade", 2],
  ["../lib/near", 2],
  ["#near", 2],
  ["plain", 4],
  ["../lib/far.shade", 2],
  ["../lib/wide.shade", 3],
  ["plain/noise.shade", 4],
  ["@scope/mapped", 4],
  ["@scope/mapped/sort.shade", 5],
])("Rule 1.7: %s is found", (specifier, expected) => {
  const at = project({ ...LIBRARIES, "src/a.shade": importing(specifier) });
  const { diagnostics, entries } = compileFile(at("src/a.shade"));
  expect(diagnostics).toEqual([]);
  expect(entries["main"]!.workgroupSize).toEqual([expected, 1, 1]);
});

test.each([
  "./gone.shade",
  "./lib",
  "",
  "node:fs",
  "absent/noise.shade",
  "@scope/mapped/private.shade",
  "@scope/mapped/script",
])("Rule 1.7: %j is one error, at the specifier", (specifier) => {
  const at = project({ ...LIBRARIES, "a.shade": importing(specifier) });
  expect(compileFile(at("a.shade")).diagnostics).toMatchObject([
    { name: "MISSING_MODULE", fileName: at("a.shade"), line: 1, column: 23 },
  ]);
});

test("Rule 1.7: a cycle is named, and relative names stay relative", () => {
  const at = project({
    "a.shade": importing("./b.shade"),
    "b.shade": `import { main } from "./a.shade";\n${width(1)}`,
  });
  const [a, b] = ["a.shade", "b.shade"].map((name) => path.relative(".", at(name)));
  const { diagnostics, sources } = compileFile(`./${a}`);
  expect(diagnostics).toMatchObject([
    { name: "IMPORT_CYCLE", fileName: b, message: expect.stringContaining(`${a} → ${b} → ${a}`) },
  ]);
  expect([...sources.keys()]).toEqual([a, b]);
});

test("Rule 1.7: a file that is reached through a link is still one file", () => {
  const at = project({
    "lib/data.shade": 'export declare const out: storage<array<u32>, "read_write">;',
    "a.shade": `import { out } from "./lib/data.shade";
      import { out as again } from "./link/data.shade";
      @compute export function main() { out[0] = again[1]; }`,
  });
  fs.symlinkSync(at("lib"), at("link"), "junction");
  expect(compileFile(at("a.shade")).entries["main"]?.bindings).toMatchObject([{ name: "out" }]);
});

test("the main entry bundles for a browser", async () => {
  const { errors, warnings } = await build({
    entryPoints: [path.join(import.meta.dirname, "../dist/index.js")],
    bundle: true,
    platform: "browser",
    write: false,
  });
  expect([...errors, ...warnings]).toEqual([]);
});
