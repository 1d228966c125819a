import { openPage } from "@lanewise/conformance";
import type { Plugin } from "esbuild";
import { loadEntry } from "../kernels.ts";
import { compare, formatRatio, geometricMean, report, type Row } from "../measure.ts";
import { PORTS } from "../suite/gpu-js.ts";
import { SUITE } from "../suite/index.ts";

/** These have a two-dimensional dispatch elsewhere, so `kernels/portable` has them with one. */
const REWRITTEN = ["blur", "mandelbrot", "matrix-product"];

/** The page is handed compiled entries, and never calls what reads files. */
const withoutFiles: Plugin = {
  name: "without-files",
  setup: (build) =>
    build.onResolve({ filter: /\/kernels\.js$/ }, () => ({ external: true, sideEffects: false })),
};

export const row: Row = {
  summary: "WebGL2 in Chromium, host arrays in and out, beside gpu.js on WebGL2",
  async run(wanted) {
    const { call, close } = await openPage({
      code: 'export * from "../page/webgl2.js";',
      resolveDir: import.meta.dirname,
      plugins: [withoutFiles],
      // An isolated page has a finer clock.
      isolated: true,
    });
    const ratios: number[] = [];
    try {
      for (const { kernel, sizes } of SUITE.filter(({ kernel }) => Object.hasOwn(PORTS, kernel))) {
        const entry = await loadEntry(REWRITTEN.includes(kernel) ? `portable/${kernel}` : kernel);
        for (const size of sizes.filter((size) => wanted(`${kernel} ${size}`))) {
          const names = await call<string[]>("enter", kernel, size, entry);
          const contenders = names.map((name, position) => ({
            name,
            run: () => call("time", position, 0),
            check: () => call("check", position),
            time: (period: number) => call<number>("time", position, period),
          }));
          const [ours, ...peers] = await compare(`${kernel} ${size}`, contenders);
          ratios.push(Math.min(...peers) / ours!);
        }
      }
    } finally {
      await close();
    }
    if (ratios.length === 0) return;
    const least = formatRatio(Math.min(...ratios));
    report("against the faster gpu.js", `${formatRatio(geometricMean(ratios))}, least ${least}`);
  },
};
