import { gzipSync } from "node:zlib";
import { openPage } from "@lanewise/conformance";
import type { Entry } from "@lanewise/runtime";
import { build, type Plugin } from "esbuild";
import { requireClose } from "../check.ts";
import { loadEntry } from "../kernels.ts";
import { report, type Row } from "../measure.ts";

const resolveDir = import.meta.dirname;

export const row: Row = {
  summary: "the bytes that a page loads, minified and split by esbuild, each file gzipped",
  async run() {
    await reportHelloCompute(await loadEntry("saxpy"));
    const { outputFiles } = await build({
      stdin: { contents: 'export { compile } from "@lanewise/compiler";', resolveDir },
      bundle: true,
      minify: true,
      format: "esm",
      write: false,
    });
    reportSize("the compiler", [outputFiles[0]!.contents]);
  },
};

/** Runs the app in Chromium, and counts the files that it really asks for. */
async function reportHelloCompute({ code, wgsl: _plain, ...reflection }: Entry): Promise<void> {
  const loaders = Object.keys(code).map(
    (target) => `${target}: () => import("code:${target}").then((module) => module.default)`,
  );
  const app = `
    import { createDevice } from "@lanewise/runtime";
    const saxpy = { ...${JSON.stringify(reflection)}, code: { ${loaders.join(", ")} } };
    export async function hello() {
      const device = await createDevice();
      const kernel = await device.kernel(saxpy);
      const { ys } = await kernel.run({ scale: 2, xs: [1, 2, 3], ys: 3 }, { threads: 3 });
      return [device.backend, ...ys];
    }`;
  const files = new Map<string, Uint8Array>();
  const plugin: Plugin = {
    name: "hello-compute",
    setup({ initialOptions, onResolve, onLoad, onEnd }) {
      initialOptions.minify = true;
      onResolve({ filter: /^code:/ }, ({ path }) => ({
        namespace: "code",
        path: path.slice("code:".length),
      }));
      onLoad({ filter: /./, namespace: "code" }, ({ path }) => ({
        contents: `export default ${JSON.stringify(code[path as keyof Entry["code"]])};`,
      }));
      onEnd(({ outputFiles = [] }) => {
        for (const { path, contents } of outputFiles) {
          files.set(path.slice(resolveDir.length), contents);
        }
      });
    },
  };
  const { call, requests, close } = await openPage({ code: app, resolveDir, plugins: [plugin] });
  try {
    const [backend, ...ys] = await call<[string, ...number[]]>("hello");
    requireClose("hello-compute", ys, [2, 4, 6]);
    reportSize(
      `hello-compute on ${backend}`,
      requests.flatMap((path) => files.get(path) ?? []),
    );
    reportSize("hello-compute, every file", [...files.values()]);
  } finally {
    await close();
  }
}

function reportSize(title: string, files: readonly Uint8Array[]): void {
  const bytes = files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0);
  report(
    title,
    `${(bytes / 1000).toFixed(1)} kB in ${files.length} ${files.length > 1 ? "files" : "file"}`,
  );
}
