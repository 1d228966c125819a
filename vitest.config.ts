import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts"],
    outputFile: { json: "out/tests.json" },
    reporters: ["dot", "json", "./scripts/summary-reporter.ts"],
    // By default a core is left idle, which on two cores doubles the time.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Other packages are tested as users get them: built, and loaded by Node itself.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
});
