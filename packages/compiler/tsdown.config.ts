import { defineConfig } from "tsdown";

// The main entry touches no files, so it bundles for a browser.
export default defineConfig({
  entry: {
    index: "src/index.ts",
    node: "src/node.ts",
    register: "src/plugins/register.ts",
    hooks: "src/plugins/hooks.ts",
    "*": "src/bundlers/*.ts",
  },
  platform: "neutral",
  external: [/^node:/],
  dts: false,
  logLevel: "warn",
});
