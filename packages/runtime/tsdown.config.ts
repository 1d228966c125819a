import { defineConfig } from "tsdown";

export default defineConfig({
  entry: ["src/index.ts", "src/backend.ts"],
  platform: "neutral",
  dts: false,
  logLevel: "warn",
});
