import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { BROKEN, SAXPY, workspace } from "./workspace.ts";

const TYPESCRIPT = path.dirname(createRequire(import.meta.url).resolve("typescript/package.json"));

const EVERYTHING = `
interface Particle { position: vec3; frame: mat3; ends: [u32, bool]; trail: array<vec2, 3> }
declare const particles: storage<array<Particle>, "read_write">;
const GAIN: override<f32> = -1.5;
@compute([32])
export function move(@builtin("global_invocation_id") gid: vec3u) {
  console.log("at", particles[gid.x].position);
  particles[gid.x].position.x = subgroupAdd(GAIN * f32(gid.x));
}`;

test.each([
  ["bundler", "esnext", ".shade"],
  ["nodenext", "nodenext", ".shade.js"],
])("tsc accepts the declarations under %s resolution", (moduleResolution, module, extension) => {
  const compilerOptions = { module, moduleResolution, strict: true, noEmit: true, types: [] };
  const { lanewise, node, installRuntime } = workspace({
    "a.shade": SAXPY,
    "b.shade": EVERYTHING,
    "package.json": '{ "type": "module" }',
    "tsconfig.json": JSON.stringify({ compilerOptions }),
    "main.ts": `
      import { createDevice } from "@lanewise/runtime";
      import { saxpy } from "./a${extension}";
      import { move } from "./b${extension}";
      // @ts-expect-error Only entries are exported.
      import { entry0 } from "./a${extension}";
      const device = await createDevice();
      await Promise.all([device.kernel(saxpy), device.kernel(move)]);
      export const facts: [64, string, "params"] = [saxpy.workgroupSize[0], saxpy.wgsl, saxpy.bindings[0].name];
      // @ts-expect-error It has three bindings.
      saxpy.bindings[3];`,
  });
  expect(lanewise("build .").status).toBe(0);
  installRuntime();
  expect(node([path.join(TYPESCRIPT, "bin/tsc")])).toMatchObject({ status: 0, stdout: "" });
});

test("a built module runs", () => {
  const { lanewise, node, installRuntime, at } = workspace({
    "a.shade": SAXPY,
    "package.json": '{ "type": "module" }',
    "main.js": `
      import { createDevice } from "@lanewise/runtime";
      import { saxpy } from "./a.shade.js";
      const kernel = await (await createDevice({ backend: "cpu" })).kernel(saxpy);
      const { ys } = await kernel.run({ params: { scale: 3 }, xs: [1, 2], ys: 2 }, { threads: 2 });
      console.log(ys.join());`,
  });
  lanewise("build a.shade --emit js --emit wasm");
  installRuntime();
  expect(node(["main.js"])).toEqual({ status: 0, stdout: "3,6\n", stderr: "" });
  expect(WebAssembly.validate(readFileSync(at("a.shade.saxpy.wasm")))).toBe(true);
});

test("a bundler drops the entries that an app doesn't import", () => {
  const { lanewise, at } = workspace({
    "a.shade": `${SAXPY}\n@compute export function unwanted() { ys[0] = 1; }`,
    "main.js": 'import { saxpy } from "./a.shade.js"; console.log(saxpy);',
  });
  lanewise("build a.shade");
  const [bundle] = buildSync({
    entryPoints: [at("main.js")],
    bundle: true,
    write: false,
  }).outputFiles;
  expect(bundle!.text).toContain("saxpy");
  expect(bundle!.text).not.toContain("unwanted");
});

test("--out-dir keeps the folders, and --json lists the files", () => {
  const { lanewise, read } = workspace({ "src/one/a.shade": SAXPY, "src/two/a.shade": SAXPY });
  const { stdout } = lanewise(
    "build src/one src/two/a.shade --out-dir out --emit wgsl,reflection --json",
  );
  expect(JSON.parse(stdout)).toEqual({
    diagnostics: [],
    files: [
      "out/one/a.shade.saxpy.wgsl",
      "out/one/a.shade.json",
      "out/two/a.shade.saxpy.wgsl",
      "out/two/a.shade.json",
    ],
  });
  expect(read("out/two/a.shade.saxpy.wgsl")).toContain("@workgroup_size(64");
  const { saxpy } = JSON.parse(read("out/one/a.shade.json"));
  expect(saxpy).toMatchObject({
    workgroupSize: [64, 1, 1],
    bindings: [{ name: "params" }, {}, {}],
  });
  expect(saxpy).not.toHaveProperty("code");
});

test("an error in one file leaves every output as it was", () => {
  const { lanewise, list, read } = workspace({
    "a.shade": SAXPY,
    "a.shade.js": "old",
    "b.shade": BROKEN,
  });
  expect(lanewise("build .")).toMatchObject({ status: 1, stdout: "" });
  expect(list()).toEqual(["a.shade", "a.shade.js", "b.shade"]);
  expect(read("a.shade.js")).toBe("old");
});

test("so does an output that can't be written", () => {
  const { lanewise, list } = workspace({ "a.shade": SAXPY, "b.shade": SAXPY, "b.shade.js/x": "" });
  expect(lanewise("build .")).toMatchObject({
    status: 1,
    stderr: "error: Cannot write b.shade.js: it is a folder.\n",
  });
  expect(list()).toEqual(["a.shade", "b.shade", "b.shade.js", "b.shade.js/x"]);
});

test("outputs that some file systems would take for one are refused", () => {
  const { lanewise, list } = workspace({
    "a.shade": `${SAXPY}@compute export function Saxpy() {}`,
  });
  const { status, stderr } = lanewise("build a.shade --emit wgsl");
  expect(stderr).toContain("Writing a.shade.Saxpy.wgsl would replace a.shade.saxpy.wgsl.");
  expect([status, list()]).toEqual([1, ["a.shade"]]);
});

test("only outputs that change are touched", () => {
  const { lanewise, at, write, read } = workspace({ "a.shade": SAXPY, "b.shade": SAXPY });
  lanewise("build .");
  const before = statSync(at("a.shade.js"));
  write("b.shade", SAXPY.replace("saxpy", "renamed"));
  lanewise("build .");
  expect(statSync(at("a.shade.js"))).toMatchObject({ ino: before.ino, mtimeMs: before.mtimeMs });
  expect(read("b.shade.js")).toContain("as renamed");
});
