import type { DeviceOptions } from "@lanewise/runtime";
import { decode, encode } from "fast-png";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openPage, type OpenPage } from "../src/index.ts";
import { scenes } from "./graphics/scenes.ts";

const BACKENDS: readonly DeviceOptions["backend"][] = ["cpu", "webgpu", "webgl2"];

/** Premultiplying would lose the first texel's colour. */
const TRANSLUCENT = [200, 100, 50, 2, 10, 20, 30, 255];

let browser: OpenPage;

beforeAll(async () => {
  browser = await openPage({
    code: 'export * from "./graphics/page.ts";',
    resolveDir: import.meta.dirname,
    files: { "/image.png": encode({ width: 1, height: 2, data: Uint8Array.from(TRANSLUCENT) }) },
  });
});
afterAll(() => browser?.close());

describe.each(BACKENDS)("in Chromium, on %s", (backend) => {
  beforeAll(() => browser.call("open", { backend, threads: 1 }));

  test("an image is taken top row first, with straight alpha, as it was at the call", async () => {
    expect(await browser.call("fromImages", "/image.png")).toEqual([
      [255, 0, 0, 255, 0, 0, 255, 255],
      TRANSLUCENT,
      [1, 2, 3, 4],
      TRANSLUCENT,
    ]);
  });

  test("a video gives its current frame", async () => {
    expect(await browser.call("fromVideo")).toEqual([
      [255, 0, 0, 255, 0, 0, 255, 255],
      [0, 255, 0, 255, 255, 255, 255, 255],
    ]);
  });

  test("Rule 12.6: a canvas is opaque, follows its size and keeps its picture", async () => {
    await browser.call("paintCanvas");
    const { data, channels } = decode(await browser.page.locator("canvas").screenshot());
    expect([...data].filter((_, index) => index % channels < 3)).toEqual([51, 10, 0, 51, 0, 20]);
  });

  test("an image or a canvas that does not fit is refused", async () => {
    expect(await browser.call("mistakes")).toEqual([
      "LanewiseError: The HTMLImageElement has no pixels. Wait until it has loaded.",
      "LanewiseError: An image of 1 × 1 cannot fill 2 × 2 × 1 texels.",
      'LanewiseError: An image fills "rgba8unorm" or its sRGB form, not r32uint.',
      "LanewiseError: The canvas is 0 × 4 pixels.",
    ]);
  });

  const playable = Object.entries(scenes).filter(
    ([, each]) => backend !== "cpu" || !each.rasterises,
  );
  test("an image of another origin is refused, and the device lives on", async () => {
    const url = `${browser.page.url().replace("127.0.0.1", "localhost")}image.png`;
    const codes = await browser.call("fromOtherOrigin", { backend, threads: 1 }, url);
    expect(codes).toEqual(["invalid-value", "invalid-value"]);
  });

  test.for(playable)("%s", async ([title, { answer }]) => {
    expect(await browser.call("play", title)).toEqual(answer);
  });
});
