import { compile } from "@lanewise/compiler";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openPage, type OpenPage } from "../src/index.ts";
import { scenes } from "./graphics/scenes.ts";
import { twins } from "./graphics/twins.ts";

let browser: OpenPage;

beforeAll(async () => {
  browser = await openPage({
    code: 'export * from "./graphics/webgl2-page.ts";',
    resolveDir: import.meta.dirname,
  });
});
afterAll(() => browser?.close());

test.for(Object.entries(twins))("%s", async ([title, { tolerance = 0 }]) => {
  const expected = await browser.call<number[][]>("playTwin", "webgpu", title);
  const actual = await browser.call<number[][]>("playTwin", "webgl2", title);
  const differences = expected.flatMap((picture, index) =>
    picture
      .flatMap((wanted, at) => {
        const found = actual[index]![at]!;
        return Math.abs(found - wanted) <= tolerance
          ? []
          : `${index}[${at}] is ${found}, not ${wanted}`;
      })
      .slice(0, 4),
  );
  expect(differences).toEqual([]);
  expect(new Set(expected.flat()).size).toBeGreaterThan(1);
});

test("a caller's context neither disturbs a draw nor is changed by one", async () => {
  const played = Object.entries(scenes).filter(([title]) => !title.startsWith("thousands"));
  const twin = "faces, slices and mips are read and bound as they are then";
  expect(await browser.call("inCallersContext", [...played.map(([title]) => title), twin])).toEqual(
    {
      answers: [
        ...played.map(([, { answer }]) => answer),
        await browser.call("playTwin", "webgl2", twin),
      ],
      changed: [],
      shown: [255, 0, 0, 255, 0, 0, 255, 255],
    },
  );
});

test("Rule 11.1: a kernel that samples and loads stays on WebGL2", async () => {
  const source = `
    declare const image: texture_2d<f32>;
    declare const smooth: sampler;
    declare const out: storage<array<u32>, "read_write">;
    @portable @compute([4]) export function main(@builtin("global_invocation_id") gid: vec3u) {
      const sampled = textureSampleLevel(image, smooth, vec2(0.25 * f32(gid.x + 1), 0.5), 0);
      out[gid.x] = u32(round(25.5 * (sampled.x + 10 * textureLoad(image, gid.xy, 0).x)));
    }`;
  expect(await browser.call("sampleInKernel", source)).toEqual([0, 210, 20]);
});

const IMAGE = 'declare const image: texture_storage_2d<"r32uint", "write">;';
const STORE = "textureStore(image, vec2i(0), vec4u(1));";

test("Rule 11.1: a storage texture is outside the tier", () => {
  const { diagnostics } = compile(
    `${IMAGE} @portable @compute([1]) export function main() { ${STORE} }`,
  );
  expect(diagnostics).toMatchObject([
    {
      code: "SD0111",
      message: expect.stringContaining("`image`, since WebGL2 has no storage textures"),
    },
  ]);
});

test.for([
  [IMAGE, STORE, "main uses image, and WebGL2 has no storage textures."],
  [
    'declare const hits: storage<u32, "read_write">;',
    "hits = 1;",
    "main writes hits, and a draw on WebGL2 writes only its targets.",
  ],
  [
    'declare const hits: storage<atomic<u32>, "read_write">;',
    "atomicAdd(hits, 1);",
    "main calls atomicAdd, and WebGL2 has no atomics.",
  ],
  ["", 'console.log("here");', "main calls console.log, and WebGL2 has nowhere to print."],
  [
    "",
    "",
    `main uses "sample_index", and WebGL2 cannot tell a pixel's samples apart. Give samples: 1.`,
  ],
])("a fragment beyond WebGL2 is refused (%#)", async ([declaration, statement, message]) => {
  const source = `${declaration}
    @fragment export function main(@builtin("sample_index") index: u32): vec4 {
      ${statement}
      return vec4(f32(index));
    }`;
  expect(await browser.call("refusalOf", source, 4)).toBe(message);
});
