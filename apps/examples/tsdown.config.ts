import { defineConfig } from "tsdown";

export default defineConfig({
  entry: { julia: "src/julia/main.ts" },
  platform: "node",
  fixedExtension: false,
  dts: false,
  logLevel: "warn",
});
