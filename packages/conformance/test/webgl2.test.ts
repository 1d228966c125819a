import type { Entry } from "@lanewise/format";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openPage, type OpenPage } from "../src/index.ts";
import { entryOf, scaleAndAdd } from "./runtime-devices.ts";

const CODE = 'export * from "./webgl2-page.ts";';
const SCALED = [1, 12, 50, 34, 5, 6];

let page: OpenPage;
beforeAll(async () => {
  page = await openPage({ code: CODE, resolveDir: import.meta.dirname, webgpu: false });
});
afterAll(() => page.close());

function reading(name: string, type = "array<u32>"): string {
  return `declare const ${name}: storage<${type}>;`;
}

function writing(name: string, type = "array<u32>"): string {
  return `declare const ${name}: storage<${type}, "read_write">;`;
}

function scattering(): Entry {
  const declarations = `declare const scale: uniform<u32>; ${reading("xs")} ${writing("ys")}`;
  return entryOf(declarations, "ys[ys.length - 1 - i] ^= xs[i] + scale;");
}

test("createDevice takes WebGL2 before the CPU, and loads only what it uses", async () => {
  expect(await page.call("choose", scaleAndAdd(), true)).toEqual({
    backend: "webgl2",
    result: SCALED,
  });
  expect(page.requests.filter((path) => path.includes("cpu"))).toEqual([]);
  expect(await page.call("choose", scaleAndAdd(), false)).toEqual({
    backend: "cpu",
    result: SCALED,
  });
});

interface Comparison {
  readonly name: string;
  readonly declarations: string;
  readonly body: string;
  /** The words of each buffer. */
  readonly sizes: Readonly<Record<string, number>>;
  readonly threads: number | readonly number[];
  readonly shape?: string;
}

const COMPARISONS: readonly Comparison[] = [
  {
    name: "a buffer of many rows, read at its own index and elsewhere",
    declarations: reading("xs") + writing("ys"),
    body: "if (i % 3 !== 0) ys[i] += xs[i] * 3 + xs[i + 1] + xs[xs[i] % 60000];",
    sizes: { xs: 50_001, ys: 50_003 },
    threads: 50_002,
  },
  {
    name: "floats and padding that nothing writes keep every bit",
    declarations: `interface Item { at: vec3f; pair: vec2u; weight: f32 } ${writing("items", "array<Item>")}`,
    body: "if (i % 2 === 0) items[i].pair = items[i].pair.yx;",
    sizes: { items: 8 * 9001 },
    threads: 8999,
  },
  {
    name: "more planes than attachments, each pass reading the old state",
    declarations: `${writing("rows", "array<array<u32, 23>>")} ${writing("pairs", "array<vec2i>")} ${writing("ys")}`,
    body: `const row = rows[i];
      rows[i][ys[i] % 25] = row[22] + u32(pairs[i].y);
      pairs[i] += i32(row[ys[i] % 23]);
      ys[i] ^= rows[i][0];`,
    sizes: { rows: 23 * 701, pairs: 2 * 650, ys: 699 },
    threads: 700,
  },
  {
    name: "elements of three words, and several arrays in one buffer",
    declarations: `interface Three { a: u32; b: i32; c: u32 }
      interface Table { head: u32; few: array<u32, 5>; rest: array<Three> }
      ${reading("source", "array<Three>")} ${writing("table", "Table")}`,
    body: "table.few[i] += table.rest[i].a; table.rest[i] = source[table.rest[i].c % 40];",
    sizes: { source: 3 * 37, table: 6 + 3 * 3001 },
    threads: 2999,
  },
  {
    name: "Rule 5.6: an unchecked write stays inside its array",
    declarations: `${writing("ys", "{ few: array<u32, 3>; guard: u32 }")}
      @unchecked function put(at: u32) { ys.few[at] = 2; }`,
    body: "put(i);",
    sizes: { ys: 4 },
    threads: 9,
  },
  {
    name: "loops whose fetches the lanes share, at neighbouring, scattered and missing words",
    declarations: reading("xs") + reading("signed", "array<i32, 64>") + writing("ys"),
    body: `let sum = ys[i];
      for (let k: u32 = 0; k < xs.length % 7; k++) {
        for (let d = -1; d <= 1; d++) sum = sum * 3 + xs[i32(i) + d] + u32(signed[k * 20 + i % 9]);
        if (sum % 2 === 0) sum ^= xs[sum % 80000];
      }
      ys[i] = sum;`,
    sizes: { xs: 70_003, signed: 64, ys: 70_010 },
    threads: 70_005,
  },
  {
    name: "the same after a guard of the author's",
    declarations: reading("xs") + writing("ys"),
    body: "if (xs[i] % 3 === 0) return; for (let k: u32 = 0; k < 5; k++) ys[i] += xs[i + k];",
    sizes: { xs: 101, ys: 103 },
    threads: 102,
  },
  {
    name: "a spare invocation never runs a loop that would not end",
    declarations: writing("ys"),
    body: "let x = 5 - min(i, 5); while (x !== 1) { x = x % 2 === 0 ? x / 2 : 3 * x + 1; ys[i]++; }",
    sizes: { ys: 8 },
    threads: 5,
  },
  {
    name: "rows of a dispatch take turns",
    declarations: writing("ys"),
    body: "if (id.y === i % 3 && id.z === 1) ys[i] += id.y + 1;",
    sizes: { ys: 10 },
    threads: [9, 3, 2],
  },
  {
    name: "Rule 10.3: subgroups end with a workgroup that is no multiple of four",
    declarations: `${reading("xs")} ${writing("ys", "array<vec2u>")} @subgroupSize(4)`,
    body: "if (xs[i] % 5 !== 0) ys[i] += vec2u(subgroupInclusiveAdd(xs[i]), subgroupBallot(true).x);",
    sizes: { xs: 9001, ys: 2 * 9001 },
    threads: 8999,
    shape: "[7]",
  },
  {
    name: "more fragments than one draw holds",
    declarations: writing("ys"),
    body: "ys[i] += subgroupAdd(i);",
    sizes: { ys: 4_200_001 },
    threads: 4_200_000,
    shape: "[1]",
  },
];

describe("Rule 11.1: WebGL2 agrees with the CPU, bit for bit", () => {
  test.each(COMPARISONS)("$name", async ({ declarations, body, shape, sizes, threads }) => {
    const mismatches = await page.call(
      "againstCpu",
      entryOf(declarations, body, shape),
      sizes,
      threads,
    );
    expect(mismatches).toEqual(Object.keys(sizes).map(() => -1));
  });
});

test.each([13, 20_003])(
  "Rule 11.1: portable and other kernels take turns on the same buffers of %i words",
  async (length) => {
    expect(await page.call("mixSteps", scaleAndAdd(), scattering(), length, 120)).toEqual({
      backends: ["webgl2", "cpu"],
      reasons: [
        undefined,
        expect.stringMatching(/^test.shade:5:3: .*only element `gid.x` of `ys`/),
      ],
      mismatches: [],
    });
  },
);

test("Rule 11.1: a kernel says why it moved to the CPU, or is refused for that reason", async () => {
  const names = Array.from({ length: 200 }, (_, position) => `xs${position}`);
  const crowded = entryOf(
    names.map((name) => reading(name)).join("") + writing("ys"),
    `ys[i] = ${names.map((name) => `${name}[0]`).join(" + ")};`,
  );
  const deep = entryOf(
    writing("ys", "array<{ a: { b: { c: { d: { e: u32 } } } } }>") + reading("xs"),
    "const kept = ys[i]; if (xs[i] > 0) ys[i] = kept;",
  );
  const cases = [
    [deep, "driver", "nesting"],
    [scattering(), "unavailable", "cannot scatter"],
    [crowded, "limit", "maxStorageBuffersPerShaderStage"],
  ] as const;
  for (const [entry, code, words] of cases) {
    expect(await page.call("placement", entry)).toEqual({
      backend: "cpu",
      fallbackReason: expect.stringContaining(words),
      refusal: expect.stringMatching(`^${code}: .*${words}`),
    });
  }
});

test("a read lets the page go on", async () => {
  expect(await page.call("yieldsWhileReading")).toBe(true);
});

test("a caller's context keeps its state, and outlives the device", async () => {
  const outcome = await page.call<{ before: string }>("shareContext", scaleAndAdd());
  const { before } = outcome;
  expect(outcome).toEqual({
    backend: "webgl2",
    words: SCALED,
    before,
    during: before,
    after: before,
    isUsable: true,
  });
});

test("a lost context loses the device, and rejects what is pending", async () => {
  expect(await page.call("loseContext", scaleAndAdd())).toEqual({
    pending: expect.stringMatching(/^device-lost: .*context is lost/),
    later: expect.stringMatching(/^device-lost/),
    reason: "unknown",
  });
});

test("a destroyed device gives its context back", async () => {
  expect(await page.call("survivesManyDevices")).toEqual([7]);
});
