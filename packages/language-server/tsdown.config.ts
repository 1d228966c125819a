import { defineConfig } from "tsdown";

// Only `node` touches files, so that the main entry bundles for a browser.
export default defineConfig({
  entry: ["src/index.ts", "src/node.ts"],
  platform: "neutral",
  external: [/^node:/],
  dts: false,
  logLevel: "warn",
});
