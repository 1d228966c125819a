/** Programs that WGSL would refuse, or get wrong, if they were printed as they are written. */
import { compile } from "@lanewise/compiler";
import { createReferenceDevice } from "@lanewise/reference";
import { createDevice, type Bindings } from "@lanewise/runtime";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { dawn, tintMessages } from "../../src/index.ts";
import { flowPrograms } from "./flow-programs.ts";

const webgpu = await createDevice({ backend: "webgpu", gpu: await dawn() });
const reference = await createReferenceDevice();

afterAll(() => [webgpu, reference].forEach((device) => device.destroy()));

async function expectAsReference(source: string, bindings: Bindings, threads = 8, overrides = {}) {
  const { diagnostics, entries } = compile(source, { targets: ["wgsl", "reference"] });
  expect(
    diagnostics.filter(({ severity }) => severity === "error").map(({ message }) => message),
  ).toEqual([]);
  const entry = Object.values(entries).find(({ stage }) => stage === "compute")!;
  expect(await tintMessages(entry.wgsl!)).toEqual([]);
  const [actual, expected] = await Promise.all(
    [webgpu, reference].map(async (device) =>
      (await device.kernel(entry, { overrides })).run(bindings, { threads }),
    ),
  );
  expect(actual).toEqual(expected);
  return entry;
}

function kernel(body: string, declarations = ""): string {
  return `
declare const out: storage<array<u32>, "read_write">;
${declarations}
@compute([8])
export function main(@builtin("global_invocation_id") gid: vec3u) {
  const i = gid.x;
  ${body}
}`;
}

function repeat(count: number, write: (position: number) => string, separator = ""): string {
  return Array.from({ length: count }, (_, position) => write(position)).join(separator);
}

const EARLY = `
const ZERO: override<u32> = 0;
const BIG: override<u32> = 40;
const LEAST: override<i32> = -2147483648;
const MINUS: override<i32> = -1;
const REAL: override<f32> = 0;
const NO: override<bool> = false;
const TABLE = array<u32, 3>(4, 0, 6);`;

test.each([
  "i / 0 + i % 0 + (vec2u(i) / vec2u(2, 0)).y",
  "i / ZERO + BIG % ZERO + i / u32(NO && i > 3) + i / TABLE[ZERO + 1]",
  "u32(LEAST / MINUS) + u32(LEAST % MINUS) + u32(-LEAST) + u32(abs(LEAST))",
  "(i << 35) + (i >> BIG) + (BIG << 30) + u32(MINUS << 31) + (vec2u(i) << vec2u(1, 33)).y",
  "TABLE[BIG] + (BIG < 3 ? TABLE[BIG] : 1) + vec2u(i)[BIG] + out[MINUS]",
  "clamp(i, 5, 2) + clamp(i, BIG, ZERO) + clamp(vec2u(i), vec2u(0, 9), vec2u(3)).y",
  "extractBits(~i, 30, 9) + insertBits(i, 7, BIG, 1) + extractBits(BIG, ZERO, BIG)",
  "NO ? u32(1 / REAL + sqrt(REAL - 1) + pow(REAL, REAL) + normalize(vec2(REAL)).x + log(REAL)) : i",
  "i > 99 ? u32(smoothstep(REAL, REAL, f32(i)) + smoothstep(1, 1, f32(i)) + ldexp(f32(i), 200)) : i",
  "i > 99 ? pack2x16float(vec2(REAL + 1e6)) + u32(bitcast<f32>(ZERO + 0x7f800000)) : -i",
  "u32(f32.MAX / 1e38 * f32(i)) + u32(i32(i) - -2147483648) + u32(NO ? 1 : MINUS)",
])("Rule 9.4: WGSL evaluates nothing early that fails in %s", async (value) => {
  await expectAsReference(kernel(`out[i] = ${value};`, EARLY), { out: 8 });
});

test.each([
  [
    "a chain of 200 else-ifs that jump",
    `for (let k = 0; k < 3; k++) { ${repeat(200, (n) => `if (i * 28 + k === ${n}) { out[i] += ${n}; ${["continue", "break", "return", ""][n % 4]}; }`, " else ")} out[i] += 1000; }`,
  ],
  [
    "a chain of 150 else-ifs that hold barriers",
    `const n = out.length; ${repeat(150, (n) => `if (n * 5 === ${n}) { workgroupBarrier(); out[i] = ${n}; ${n % 2 ? "return;" : ""} }`, " else ")} out[i]++;`,
  ],
  [
    "a chain that returns values",
    "out[i] = find(i * 28);",
    `function find(x: u32): u32 { ${repeat(199, (n) => `if (x === ${n}) return ${n * n};`, " else ")} else return 7; }`,
  ],
  [
    "18 nested switches that fall through",
    `${repeat(18, (n) => `switch (i >> ${n % 3} & 1) { case 9: out[i]++; default: { if (i === ${n + 3}) break; `)} out[i] += 5; ${"} }".repeat(18)}`,
  ],
  [
    "a chain of 200 conditionals with calls",
    `out[i] = ${repeat(200, (n) => `i * 27 === ${n} ? next() + ${n} : `)}0;`,
    "let count: u32; function next() { return ++count; }",
  ],
  ["200 parentheses", `out[i] = ${repeat(100, (n) => `${n} + (i ^ (`)}i${"))".repeat(100)};`],
  [
    "60 nested checked indices",
    `out[i] = ${"xs[".repeat(60)}i${"]".repeat(60)} + ${"row[".repeat(60)}i${"]".repeat(60)};`,
    "declare const xs: storage<array<u32>>; const row = array<u32, 4>(1, 2, 3, 0);",
  ],
])("Rule 9.4: Tint's limits on nesting are kept in %s", async (name, body, declarations = "") => {
  const xs = name.includes("indices") ? { xs: [1, 2, 9, 0] } : {};
  const entry = await expectAsReference(kernel(body, declarations), { out: 8, ...xs });
  expect(entry.wgsl!.length).toBeLessThan(40 * (body.length + declarations.length));
});

test("Rule 9.4: a loop that never ends is accepted where it is never reached", async () => {
  const declarations = "function spin(): u32 { for (;;) out[0]++; }";
  await expectAsReference(
    kernel("out[i] = i > 99 ? spin() : i; if (i > 98) while (true) {}", declarations),
    { out: 8 },
  );
});

test("Rule 9.4: Tint finds nothing unreachable after a loop that never repeats", async () => {
  const body =
    "out[i] = 1; let n = 0; do { if (i > 3) return; else break; } while (++n < 3); do { out[i]++; return; } while (++n < 3); out[i] = 9;";
  await expectAsReference(kernel(body), { out: 8 });
});

test("Rule 7.3: a switch that is broken from keeps the steps that its selector needs", async () => {
  const body =
    "switch (vec3u(0, 2, 1)[i % 4]) { case 2: if (i === 5) break; out[i] += 1; break; case 0: out[i] += 10; } out[i]++;";
  await expectAsReference(kernel(body), { out: 8 });
});

test.each([
  ["tanh", [300, -90, 0.5, 0]],
  ["asinh", [-3000, -3e5, 3e20, -0.5]],
  ["acosh", [3e20, 5000, 4000, 2]],
] as const)("Rule 4.9: Math.%s is right far from zero", async (name, xs) => {
  const declarations = 'declare const xs: storage<array<f32>, "read_write">;';
  const { entries } = compile(kernel(`xs[i] = Math.${name}(xs[i]);`, declarations));
  const result = await (await webgpu.kernel(entries["main"]!)).run({ xs: [...xs] }, { threads: 4 });
  expect([...(result["xs"] as Float32Array)]).toEqual(
    xs.map((x) => expect.closeTo(Math[name](x), 3)),
  );
});

test("Rule 5.7: packing rounds a tie upwards", async () => {
  const body = `const v = vec4(0.3, -0.5, 0.5, 0.1) * f32(out.length / 8);
  out[i] = [pack4x8unorm(v), pack4x8snorm(v), pack2x16unorm(v.xw), pack2x16snorm(v.yz)][i];`;
  await expectAsReference(kernel(body), { out: 8 });
});

test("Rule 9.4: no comparison is taken for a template list", async () => {
  const body = `const n = out.length;
  out[i] = u32(any(vec2b(i < 3, n > i + 2))) + u32(i < n >> 1) * 2 + u32(all(vec2b(i > 1 && i < n, n >= i))) * 4;`;
  await expectAsReference(kernel(body), { out: 8 });
});

test("Rule 1.4: names that WGSL reserves, needs or cannot spell all work", async () => {
  const names = [
    "_",
    "__",
    "$",
    "$$",
    "__proto__",
    "f32_",
    "loop",
    "loop_",
    "select",
    "arrayLength",
    "min",
    "vec3u_",
    "storage_",
    "function_",
    "dispatch",
    "folded",
    "out_at",
    "größe",
    "变量",
    "𐐀",
    "a\u200db",
    "ptr",
    "read_write",
  ];
  const source = `
interface array_ { ${names.map((name) => `${name}: u32;`).join(" ")} }
declare const filter: storage<array<u32>, "read_write">;
const target: override<u32> = 1;
@compute([8])
export function step(@builtin("global_invocation_id") id: vec3u) {
  ${names.map((name, position) => `const ${name} = filter[id.x + 8] + id.x * ${position};`).join("\n")}
  const all: array_ = { ${names.join(", ")} };
  filter[id.x] = Math.min(target, 9) + [1, 2][id.x] + ${names.map((name) => `all.${name}`).join(" + ")};
}`;
  const entry = await expectAsReference(source, { filter: 8 }, 8, { target: 5 });
  expect(entry.wgsl).toContain("fn step(");
});

test("Rule 3.8: one struct has the right layout in a uniform, in storage and locally", async () => {
  const source = `
interface Inner { flag: bool; turn: mat3x2 }
interface Small { x: f32 }
interface Item { first: Small; after: u32; inner: array<Inner, 2>; pairs: array<vec2b, 2>; grid: array<array<i32, 2>, 2>; last: Small }
declare const given: uniform<Item>;
declare const items: storage<{ on: vec3b; rest: array<Item> }, "read_write">;
@compute([2])
export function main(@builtin("local_invocation_index") i: u32) {
  const item = { ...given };
  item.grid[i][1] += given.grid[1][i] + i32(given.inner[i].turn[2][i]);
  items.rest[i] = item;
  items.rest[i].pairs[i].y = !given.pairs[1][i] && items.on[i];
}`;
  const inner = [
    { flag: true, turn: [1, 2, 3, 4, 5, 6] },
    { flag: false, turn: [7, 8, 9, 10, 11, 12] },
  ];
  const given = {
    first: { x: 1 },
    after: 2,
    inner,
    pairs: [
      [true, false],
      [false, true],
    ],
    grid: [
      [3, 4],
      [5, 6],
    ],
    last: { x: 7 },
  };
  const entry = await expectAsReference(
    source,
    { given, items: { on: [true, true, false], rest: 2 } },
    2,
  );
  // This Tint would take the natural layout too, but older ones need each of these.
  expect(entry.wgsl).toMatch(/struct Small_uniform \{\s+@align\(16\) x/);
  expect(entry.wgsl).toContain("grid: array<array<vec4i, 2>, 2>");
});

test("Rule 5.5: atomics, uniform loads and whole structs out of range give zero", async () => {
  const declarations = `
let counts: workgroup<array<atomic<u32>, 4>>;
let pairs: workgroup<array<{ a: u32; b: u32 }, 2>>;`;
  const body = `
  pairs[i] = { a: i + 1, b: atomicAdd(counts[i], 5) + 2 };
  const exchange = atomicCompareExchangeWeak(counts[i], 9, 1);
  const near = workgroupUniformLoad(pairs[out.length - 7]), far = workgroupUniformLoad(pairs[out.length]);
  const own = pairs[i];
  out[i] = atomicLoad(counts[i]) + exchange.old_value * 10 + near.a * 100 + far.a * 1000 + own.b * 10000;`;
  await expectAsReference(kernel(body, declarations), { out: 8 });
});

test("Rule 3.5: a workgroup atomic keeps its count in a kernel that has no barrier", async () => {
  const source = kernel("out[atomicAdd(next, 1)] = 1;", "let next: workgroup<atomic<u32>>;");
  await expectAsReference(source, { out: 8 });
});

test("Rule 5.7: the structs that built-ins return can be kept and passed", async () => {
  const declarations = "function whole<T>(parts: T) { return u32(parts.whole); }";
  const body =
    "let parts = modf(f32(i) * 1.5); if (i > 4) parts = modf(9.5 + f32(i)); out[i] = whole(parts) + u32(frexp(f32(i)).exp);";
  await expectAsReference(kernel(body, declarations), { out: 8 });
});

test("Rule 7.2: on random control flow, jumps go where the reference's go", async () => {
  const programs = flowPrograms({
    header: "const TABLE = array<u32, 4>(3, 1, 4, 1);\n@compute([8])",
    call: (draw, value) => `${value} += TABLE[${value} % ${3 + draw(4)}];`,
    varyingOdds: 2,
  });
  await fc.assert(
    fc.asyncProperty(programs, fc.nat(7), async (source, n) => {
      await expectAsReference(source, { params: { n }, out: 13 }, 13);
    }),
    {
      seed: Number(process.env["LANEWISE_SEED"] ?? 1),
      numRuns: Number(process.env["LANEWISE_RUNS"] ?? 30),
    },
  );
});
