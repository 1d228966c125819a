import { defineConfig } from "tsdown";

// Each package ships as one file, which loads several times faster than its sources would.
// `tsc` checks the types and writes the declarations.
export default defineConfig({
  cwd: process.cwd(),
  entry: "src/index.ts",
  platform: "neutral",
  dts: false,
  logLevel: "warn",
});
