import { readFileSync } from "node:fs";
import type { DeviceOptions } from "@lanewise/runtime";
import { expect, test } from "vitest";
import { openPage, type OpenPage, type PageOptions } from "../src/index.ts";
import { hashed, hashing } from "./runtime-devices.ts";

const COUNT = 30_001;
const ROUNDS = 300;

const CODE = `
import { createDevice } from "@lanewise/runtime";

export async function attempt(entry, options) {
  const warnings = [];
  console.warn = (text) => warnings.push(text);
  const device = await createDevice(options);
  const kernel = await device.kernel(entry);
  const out = kernel.buffer("out", ${COUNT});
  const indirect = device.buffer(Uint32Array.of(${Math.ceil(COUNT / 64)}, 1, 1));
  await device.time(() => kernel.dispatch({ rounds: 1, out }, { threads: ${COUNT} }));
  for (let round = 0; round < 3; round++) kernel.dispatch({ rounds: ${ROUNDS}, out }, { indirect });
  const sum = (await out.read()).reduce((total, value) => total + value);
  const { backend, threads } = device;
  device.destroy();
  return { backend, threads, sum, warnings };
}`;

const sum = Array.from({ length: COUNT }, (_, index) => hashed(index, ROUNDS)).reduce(
  (a, b) => a + b,
);

async function inPage(
  options: Partial<PageOptions>,
  use: (attempt: (options: DeviceOptions) => Promise<unknown>, page: OpenPage) => Promise<void>,
): Promise<void> {
  const page = await openPage({ code: CODE, resolveDir: import.meta.dirname, ...options });
  try {
    await use((deviceOptions) => page.call("attempt", hashing(), deviceOptions), page);
  } finally {
    await page.close();
  }
}

test("an isolated page gets WebGPU without the CPU's code, and CPU threads on request", async () => {
  await inPage({ isolated: true }, async (attempt, { requests }) => {
    expect(await attempt({})).toEqual({ backend: "webgpu", sum, warnings: [] });
    expect(requests.filter((path) => path.includes("cpu"))).toEqual([]);
    expect(await attempt({ backend: "cpu", threads: 3 })).toEqual({
      backend: "cpu",
      threads: 3,
      sum,
      warnings: [],
    });
    expect(await attempt({ backend: "cpu" })).toMatchObject({ sum, warnings: [] });
  });
});

test("a page with no adapter and no isolation runs on one CPU thread, and says so", async () => {
  await inPage({ webgpu: false }, async (attempt) => {
    const warnings = [expect.stringContaining("cross-origin isolated")];
    expect(await attempt({ backend: "cpu", threads: 2 })).toEqual({
      backend: "cpu",
      threads: 1,
      sum,
      warnings,
    });
    expect(await attempt({ backend: "cpu", threads: 1 })).toMatchObject({ sum, warnings: [] });
  });
});

test("a strict policy blocks the built-in worker, and workerUrl brings threads back", async () => {
  const headers = { "content-security-policy": "script-src 'self' 'wasm-unsafe-eval'" };
  const files = {
    "/worker.js": readFileSync(new URL(import.meta.resolve("@lanewise/runtime/worker.js"))),
  };
  await inPage({ isolated: true, headers, files }, async (attempt) => {
    const options = { backend: "cpu", threads: 2 } as const;
    const warnings = [expect.stringContaining("workerUrl")];
    expect(await attempt(options)).toMatchObject({ threads: 1, sum, warnings });
    expect(await attempt({ ...options, workerUrl: "/worker.js" })).toMatchObject({
      threads: 2,
      sum,
      warnings: [],
    });
  });
});
