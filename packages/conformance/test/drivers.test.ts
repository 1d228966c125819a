import { afterEach, describe, expect, test, vi } from "vitest";
import { findChromium, openPage, tintMessages } from "../src/index.ts";

afterEach(() => {
  vi.unstubAllEnvs();
});

describe("Tint", () => {
  test("has nothing to say about good WGSL, subgroups included", async () => {
    const code = `enable subgroups;
      @compute @workgroup_size(4) fn main() { _ = subgroupAdd(1u); }`;
    expect(await tintMessages(code)).toEqual([]);
  });

  test("gives an error with its place and its line", async () => {
    const messages = await tintMessages("fn f() {\n  let x: u32 = 1.5;\n}");
    expect(messages).toEqual([expect.stringMatching(/^2:16 error: .*\n {2}let x: u32 = 1\.5;$/)]);
  });
});

test("a missing browser is an error that names the command which installs it", () => {
  vi.stubEnv("LANEWISE_CHROMIUM", "");
  vi.stubEnv("PATH", "");
  expect(findChromium).toThrow("apt-get install chromium");
});

test.each([
  { isolated: true, webgpu: true },
  { isolated: false, webgpu: false },
])("a page in Chromium with %o", async (options) => {
  const code = `export async function describe(extra: number) {
    const webgpu = Boolean(await navigator.gpu?.requestAdapter());
    return { isolated: crossOriginIsolated, webgpu, extra };
  }`;
  const page = await openPage({ code, resolveDir: import.meta.dirname, ...options });
  try {
    expect(await page.call("describe", 7)).toEqual({ ...options, extra: 7 });
  } finally {
    await page.close();
  }
});
