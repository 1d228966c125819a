import { defineConfig, Rolldown } from "tsdown";

// The worker is one self-contained script. It ships as a file, for `workerUrl`, and as a string in
// the CPU backend, since not every bundler follows a `new Worker(new URL(…))`.
const { output } = await Rolldown.build({
  input: "src/cpu/worker.ts",
  write: false,
  output: { format: "iife", minify: true },
});
const workerSource = output[0].code;

export default defineConfig({
  entry: {
    index: "src/index.ts",
    backend: "src/backend.ts",
    "*": "src/platform/*.{browser,node}.ts",
  },
  platform: "neutral",
  external: [/^#/, /^node:/],
  // Its constants fold into the code that reads them.
  noExternal: ["@lanewise/format"],
  inlineOnly: false,
  define: { WORKER_SOURCE: JSON.stringify(workerSource) },
  outputOptions: {
    // An app's bundler splits along our files, and many small chunks compress far worse than one.
    codeSplitting: {
      groups: [
        {
          name: "shared",
          test: /format[\\/]dist[\\/](?!index|software)|src[\\/](?:error|values|device[\\/](?!hot|log|memory-limits|override-bits|subgroups))/,
        },
      ],
    },
  },
  plugins: [
    {
      name: "worker",
      generateBundle() {
        this.emitFile({ type: "asset", fileName: "worker.js", source: workerSource });
      },
    },
  ],
  dts: false,
  logLevel: "warn",
});
