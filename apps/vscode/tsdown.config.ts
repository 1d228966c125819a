import { defineConfig } from "tsdown";

// A .vsix installs no packages, so each of the two programs holds all that it needs.
export default defineConfig({
  entry: ["src/extension.ts", "src/server.ts"],
  format: "cjs",
  platform: "node",
  external: ["vscode"],
  inlineOnly: false,
  dts: false,
  logLevel: "warn",
});
