import { defineConfig } from "tsdown";

// Each file stays a file, so that a row is found by its name and loads only its own peers.
export default defineConfig({
  entry: ["src/**/*.ts", "!**/*.d.ts"],
  unbundle: true,
  platform: "node",
  fixedExtension: false,
  dts: false,
  logLevel: "warn",
});
