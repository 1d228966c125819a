import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { openPage, type OpenPage } from "@lanewise/conformance";
import type { DeviceOptions } from "@lanewise/runtime";
import { decode, encode } from "fast-png";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import type { Shot } from "./graphics-page.ts";

const SIDE = Number(process.env.LANEWISE_PICTURE_SIDE ?? 100);

/** The left half is black and the right half white, but for a red band along the top. */
const PICTURE = Uint8Array.from(
  Array.from({ length: SIDE * SIDE }, (_, index) => {
    const grey = index % SIDE < SIDE / 2 ? 0 : 255;
    return index < (SIDE * SIDE) / 5 ? [255, 0, 0, 255] : [grey, grey, grey, 255];
  }).flat(),
);

const SHOTS: Readonly<Record<Shot["example"], Shot>> = {
  boids: { example: "boids", frames: 3, time: 0, mouse: [0, 0] },
  rayMarcher: { example: "rayMarcher", frames: 1, time: 1, mouse: [0.1, 0.5] },
  blur: { example: "blur", frames: 1, time: 0, mouse: [0.58, 0] },
  shadows: { example: "shadows", frames: 2, time: 0.8, mouse: [0.7, 0.6] },
};

let browser: OpenPage;
const complaints: string[] = [];

beforeAll(async () => {
  browser = await openPage({
    code: 'export { draw } from "./graphics-page.ts";',
    resolveDir: import.meta.dirname,
    files: { "/picture.png": encode({ width: SIDE, height: SIDE, data: PICTURE }) },
  });
  browser.page.on("pageerror", (error) => complaints.push(error.message));
});
afterAll(() => browser?.close());

interface Picture {
  readonly bytes: Uint8Array;
  /** Red, green and blue at a share of the width and of the height. */
  at(x: number, y: number): [number, number, number];
}

async function shoot(options: DeviceOptions, shot: Shot): Promise<Picture> {
  await browser.call("draw", options, shot, SIDE);
  expect(complaints).toEqual([]);
  const png = await browser.page.locator("canvas").screenshot();
  const folder = process.env.LANEWISE_PICTURES;
  if (folder) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      path.join(folder, `${shot.example}-${Object.values(options).join("-")}.png`),
      png,
    );
  }
  const { data, channels } = decode(png);
  const bytes = Uint8Array.from(data).filter((_, index) => index % channels < 3);
  const at = (x: number, y: number) => {
    const start = 3 * (Math.floor(y * SIDE) * SIDE + Math.floor(x * SIDE));
    return [...bytes.subarray(start, start + 3)] as [number, number, number];
  };
  return { bytes, at };
}

/** The share of channels that differ by more than `tolerance` of 255. */
function disagreement(one: Picture, other: Picture, tolerance: number): number {
  const far = one.bytes.filter((byte, index) => Math.abs(byte - other.bytes[index]!) > tolerance);
  return far.length / one.bytes.length;
}

const WEBGPU = { backend: "webgpu" } as const;

describe("on WebGPU", () => {
  test("the boids are drawn from the kernel's buffer, and move", async () => {
    const early = await shoot(WEBGPU, { ...SHOTS.boids, frames: 1 });
    const later = await shoot(WEBGPU, SHOTS.boids);
    expect(later.at(0.01, 0.01)).toEqual([10, 13, 26]);
    expect(disagreement(early, later, 20)).toBeGreaterThan(0.05);
  });

  test("the ray marcher has sky above and a ring below, and heeds time and mouse", async () => {
    const shot = SHOTS.rayMarcher;
    const others = [{ time: 4 }, { mouse: [0.4, 0.2] }] satisfies Partial<Shot>[];
    for (const change of others) {
      const [one, other] = [await shoot(WEBGPU, { ...shot, ...change }), await shoot(WEBGPU, shot)];
      expect(disagreement(one, other, 20)).toBeGreaterThan(0.03);
    }
    const picture = await shoot(WEBGPU, shot);
    const [[skyRed, , skyBlue], [ringRed, , ringBlue]] = [
      picture.at(0.1, 0.02),
      picture.at(0.5, 0.6),
    ];
    expect(skyBlue).toBeGreaterThan(skyRed);
    expect(ringRed).toBeGreaterThan(ringBlue + 30);
  });

  test("the ray marcher's picture does not depend on who votes", async () => {
    const native = await shoot(WEBGPU, SHOTS.rayMarcher);
    const alone = await shoot({ ...WEBGPU, subgroups: "emulated" }, SHOTS.rayMarcher);
    expect(disagreement(native, alone, 1)).toBe(0);
  });

  test("the blur turns the image's edge into a Gaussian's integral", async () => {
    const picture = await shoot(WEBGPU, SHOTS.blur);
    const weights = Array.from({ length: 25 }, (_, at) => Math.exp(-0.5 * ((at - 12) / 3) ** 2));
    const sum = (list: number[]) => list.reduce((total, weight) => total + weight, 0);
    for (let past = -8; past < 8; past++) {
      const [grey] = picture.at((SIDE / 2 + past + 0.5) / SIDE, 0.8);
      const expected = (255 * sum(weights.slice(12 - past))) / sum(weights);
      expect(Math.abs(grey - expected)).toBeLessThan(1.5);
    }
    expect(picture.at(0.9, 0.01)).toEqual([255, 0, 0]);
    expect(picture.at(0.9, 0.2)[1]).toBeGreaterThan(100);
    expect(picture.at(0.9, 0.2)[1]).toBeLessThan(180);
  });

  test("the torus casts a shadow on a chequered floor", async () => {
    const { bytes, at } = await shoot(WEBGPU, SHOTS.shadows);
    const count = (color: number[]) =>
      bytes.filter(
        (_, start) =>
          start % 3 === 0 &&
          color.every((channel, index) => Math.abs(bytes[start + index]! - channel) < 2),
      ).length;
    const light = [240, 230, 210];
    expect(at(0.01, 0.01)).toEqual([26, 31, 46]);
    // The floor takes 0.3 of the light in shadow, and 0.3 + 0.8 × 6/7 out of it.
    expect(count(light.map((channel) => 0.3 * channel))).toBeGreaterThan(0.005 * SIDE * SIDE);
    expect(count(light.map((channel) => 0.986 * channel))).toBeGreaterThan(0.05 * SIDE * SIDE);
  });
});

describe("on WebGL2", () => {
  test.for(Object.values(SHOTS))("Rule 12.6: $example looks as it does on WebGPU", async (shot) => {
    const expected = await shoot(WEBGPU, shot);
    const actual = await shoot({ backend: "webgl2" }, shot);
    expect(disagreement(expected, actual, 2)).toBeLessThan(0.002);
  });
});

describe("on the CPU", () => {
  test.for([SHOTS.rayMarcher, SHOTS.blur])("the $example is WebGPU's picture", async (shot) => {
    const picture = await shoot({ backend: "cpu", threads: 1 }, shot);
    expect(disagreement(picture, await shoot(WEBGPU, shot), 3)).toBeLessThan(0.005);
  });
});
