import * as fs from "node:fs";
import path from "node:path";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { launchChromium, openPage } from "@lanewise/conformance";
import { publint } from "publint";
import { build as viteBuild, createServer, preview } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { newProject, pack, published, ROOT } from "./project.ts";

const project = newProject();
const { at } = project;
let tarballs: string[];

beforeAll(async () => {
  tarballs = await pack(at("tarballs"));
  await project.install(...tarballs);
}, 300_000);
afterAll(project.remove);

const ANSWER = [64, 20, 40, 60];

test("publint and are-the-types-wrong accept every package", async () => {
  expect(tarballs).toHaveLength(published.length);
  for (const file of tarballs) {
    const bytes = new Uint8Array(fs.readFileSync(file));
    const { messages } = await publint({ pack: { tarball: bytes.buffer }, level: "warning" });
    expect(messages, file).toEqual([]);
    const analysis = await checkPackage(createPackageFromTarballData(bytes), {
      excludeEntrypoints: ["./worker.js"],
    });
    // The packages are ES modules alone, so what `require` would find is of no account.
    const problems = analysis.problems.filter(
      (problem) => !/node10|cjs/.test(problem.resolutionKind ?? problem.resolutionOption),
    );
    expect(problems, file).toEqual([]);
  }
}, 300_000);

describe("bundlers", () => {
  const input = at("src/main.js");
  const pack = (bundler) => async (outdir: string, plugin) => {
    const output = { path: outdir, module: true };
    const config = { mode: "production", target: "node20", entry: input, context: project.folder };
    const compiler = bundler({
      ...config,
      output,
      experiments: { outputModule: true },
      externals: ["webgpu"],
      plugins: [plugin],
    });
    const stats = await new Promise((done, fail) =>
      compiler.run((error, result) => (error ? fail(error) : done(result))),
    );
    await new Promise((closed) => compiler.close(closed));
    if (stats.hasErrors()) throw new Error(stats.toString("errors-only"));
    fs.renameSync(path.join(outdir, "main.mjs"), path.join(outdir, "main.js"));
  };
  const roll = (bundler) => async (dir: string, plugin) => {
    const bundle = await bundler({ input, external: [/^@lanewise/], plugins: [plugin] });
    await bundle.write({ dir, format: "esm" });
  };
  const builders = {
    esbuild: async (outdir: string, plugin) => {
      const options = {
        bundle: true,
        splitting: true,
        minify: true,
        format: "esm",
        platform: "node",
      } as const;
      const { build } = await import("esbuild");
      await build({
        ...options,
        entryPoints: [input],
        external: ["webgpu"],
        outdir,
        plugins: [plugin],
        logLevel: "silent",
      });
    },
    rollup: roll(async (options) => (await import("rollup")).rollup(options)),
    rolldown: roll(async (options) => (await import("rolldown")).rolldown(options)),
    webpack: async (outdir: string, plugin) =>
      pack((await import("webpack")).default)(outdir, plugin),
    rspack: async (outdir: string, plugin) =>
      pack((await import("@rspack/core")).rspack)(outdir, plugin),
  };

  test.each(Object.entries(builders))(
    "%s builds an app that runs, without its unused entry",
    async (name, build) => {
      const lanewise = await project.load(`@lanewise/compiler/${name}`);
      await build(at(`out-${name}`), lanewise());
      const script = `await import("./out-${name}/main.js"); console.log(JSON.stringify(await (await compute("cpu"))()));`;
      expect(JSON.parse(await project.node("--input-type=module", "-e", script))).toEqual(ANSWER);
      expect(project.read(`out-${name}/main.js`)).not.toMatch(/name: ?"neverBundled"|AGFzbQ/);
    },
  );

  test("a mistake fails the build with its frame", async () => {
    const good = project.read("src/gain.shade");
    onTestFinished(() => project.write("src/gain.shade", good));
    project.write("src/gain.shade", "export const GAIN = twoo;");
    const lanewise = await project.load("@lanewise/compiler/rollup");
    await expect(builders.rollup(at("out-bad"), lanewise())).rejects.toThrow(
      /gain\.shade:1:21[^]*\^\^\^\^/,
    );
  });
});

describe("Vite", () => {
  async function config(options = {}) {
    const lanewise = await project.load("@lanewise/compiler/vite");
    return {
      root: project.folder,
      configFile: false,
      logLevel: "silent",
      plugins: [lanewise(options)],
    } as const;
  }

  async function visit(server) {
    const browser = await launchChromium();
    onTestFinished(() => browser.close().then(() => server.close()));
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    await page.waitForFunction(() => "compute" in globalThis);
    return page;
  }

  test("a minified app runs under a strict policy, and loads one backend's code at a time", async () => {
    await viteBuild(await config());
    const headers = {
      "content-security-policy":
        "default-src 'self'; img-src data:; script-src 'self' 'wasm-unsafe-eval'",
    };
    const page = await visit(
      await preview({ ...(await config()), preview: { host: "127.0.0.1", port: 0, headers } }),
    );
    const loaded: Promise<string>[] = [];
    page.on("response", (response) => loaded.push(response.text()));
    const hasWasm = async () => (await Promise.all(loaded)).some((text) => text.includes("AGFzbQ"));
    const runOn = (backend: string) =>
      page.evaluate(async (name) => (await compute(name))(), backend);
    expect(await runOn("webgpu")).toEqual(ANSWER);
    expect(await hasWasm()).toBe(false);
    expect(await runOn("cpu")).toEqual(ANSWER);
    expect(await hasWasm()).toBe(true);
    const assets = fs
      .readdirSync(at("dist/assets"))
      .map((name) => project.read(`dist/assets/${name}`));
    expect(assets.join("")).not.toContain("neverBundled");
  });

  test("an edit swaps the kernel and keeps its buffers, and a mistake shows in the overlay", async () => {
    const good = project.read("src/gain.shade");
    onTestFinished(() => project.write("src/gain.shade", good));
    const server = await createServer({
      ...(await config()),
      server: { host: "127.0.0.1", port: 0 },
    });
    const page = await visit(await server.listen());
    await page.evaluate(async () => (globalThis.step = await compute("cpu")));
    const gain = async () => {
      const [before, after] = await page.evaluate(async () => [await step(), await step()]);
      return { gain: (after[1] - before[1]) / 10, total: after[1] };
    };
    expect(await gain()).toEqual({ gain: 2, total: 40 });

    project.write("src/gain.shade", "export const GAIN = twoo;");
    expect(await page.locator("vite-error-overlay .file").textContent()).toContain(
      "gain.shade:1:21",
    );

    project.write("src/gain.shade", "export const GAIN = 0.125;");
    await expect.poll(async () => (await gain()).gain, { timeout: 60_000 }).toBe(0.125);
    expect((await gain()).total).toBeGreaterThan(40);
  });

  test("an edit swaps a pipeline too", async () => {
    const good = project.read("src/gain.shade");
    onTestFinished(() => project.write("src/gain.shade", good));
    project.write(
      "src/draw.js",
      `import { createDevice } from "@lanewise/runtime";
       import { fill } from "./picture.shade";
       const device = await createDevice({ backend: "cpu" });
       const pipeline = await device.pipeline({ fragment: fill });
       const target = device.texture({ width: 1, height: 1, format: "rgba32float" });
       globalThis.pixel = async () => (pipeline.draw({}, { target }), (await target.read())[0]);`,
    );
    const server = await createServer({
      ...(await config()),
      server: { host: "127.0.0.1", port: 0 },
    });
    const page = await visit(await server.listen());
    await page.evaluate('import("/src/draw.js").then(() => {})');
    expect(await page.evaluate("pixel()")).toBe(2);
    project.write("src/gain.shade", "export const GAIN = 5;");
    await expect.poll(() => page.evaluate("pixel()"), { timeout: 60_000 }).toBe(5);
  });

  test("vitest unit-tests a helper with no GPU", async () => {
    project.write(
      "vitest.config.js",
      `import lanewise from "@lanewise/compiler/vite";
       export default { plugins: [lanewise({ targets: ["reference"], declarations: false })], test: { globals: true } };`,
    );
    project.write(
      "src/amplify.test.js",
      `import { createReferenceDevice } from "@lanewise/reference";
       import { amplify } from "./kernels.shade";
       test("amplify", async () => expect(await (await createReferenceDevice()).call(amplify, 4)).toBe(8));`,
    );
    const output = await project.node(
      path.join(ROOT, "node_modules/vitest/vitest.mjs"),
      "run",
      "--reporter=json",
    );
    expect(JSON.parse(output)).toMatchObject({ numPassedTests: 1, success: true });
  });
});

test("Node imports a .shade file through the loader, under either name", async () => {
  const script = `await import("./src/main.js");
    const { Mode } = await import("./src/kernels.shade.js");
    console.log(JSON.stringify([Mode, await (await compute("cpu"))()]));`;
  const output = await project.node(
    "--import",
    "@lanewise/compiler/register",
    "--input-type=module",
    "-e",
    script,
  );
  expect(JSON.parse(output)).toEqual([{ Rest: 0, Move: 1 }, ANSWER]);
});

test.each([
  ["nodenext", "nodenext"],
  ["preserve", "bundler"],
])("stock tsc checks bindings and results, with module %s", async (module, moduleResolution) => {
  await project.node("node_modules/@lanewise/cli/bin/lanewise.js", "build", "src", "--emit", "dts");
  const typed = project.read("src/typed.ts");
  project.write(
    "src/checked.ts",
    module === "preserve" ? typed.replace(".shade.js", ".shade") : typed,
  );
  const compilerOptions = {
    module,
    moduleResolution,
    target: "es2022",
    strict: true,
    noEmit: true,
  };
  project.write("tsconfig.json", JSON.stringify({ compilerOptions, files: ["src/checked.ts"] }));
  expect(await project.node(path.join(ROOT, "node_modules/typescript/bin/tsc"))).toBe("");
});

test("a kernel's buffer feeds a three.js scene with no copy", async () => {
  const source = `declare const corners: storage<array<vec4>, "read_write">;
    @compute export function place(@builtin("global_invocation_id") gid: vec3u) {
      corners[gid.x] = vec4(gid.x === 1 ? 1 : -1, gid.x === 2 ? 1 : -1, 0, 1);
    }`;
  project.write("src/corners.shade", source);
  const lanewise = await project.load("@lanewise/compiler/esbuild");
  const code = fs
    .readFileSync(path.join(import.meta.dirname, "three-scene.js"), "utf8")
    .replace("./corners.shade", at("src/corners.shade"))
    .replace("@lanewise/runtime", at("node_modules/@lanewise/runtime/dist/index.js"));
  const page = await openPage({ code, resolveDir: import.meta.dirname, plugins: [lanewise()] });
  onTestFinished(page.close);
  expect(await page.call("render")).toEqual({ lowerLeft: 255, upperRight: 0 });
});
