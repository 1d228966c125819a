import { defineConfig } from "tsdown";

// Each command is a chunk of its own, so that a call loads only the packages that it uses.
export default defineConfig({
  entry: "src/index.ts",
  platform: "node",
  fixedExtension: false,
  dts: false,
  logLevel: "warn",
});
