import { describe, expect, test } from "vitest";
import { createReferenceDevice } from "../src/index.ts";
import { entriesOf, run } from "./run.ts";

const TILE = "let tile: workgroup<array<u32, 8>>;";

describe("out of range", () => {
  test("Rule 5.5: a read gives zero and is reported once, with its line", async () => {
    const { out, findings, messages } = await run("const x = 1.0;\nout[i] = u32(x + xs[i + 1]);");
    expect(out).toEqual([2, 0, 1, 1, 1, 1, 1, 1]);
    expect(findings).toEqual(["out-of-range at 3"]);
    expect(messages).toEqual([
      "Invocation 2 reads `xs[i + 1]` at index 3, but the length is 3. The read gives zero.",
    ]);
  });

  test.each([
    ["a write", "out[i + 8] = 1;"],
    ["a negative index", "out[i32(i) - 8] = 1;"],
    ["a local array", "let a = array<u32, 2>(); a[i + 2] = 1; out[i] = a[0] + a[1];"],
    ["a vector", "out[i] = vec2u(1, 1)[i + 2];"],
    ["an atomic", "out[i] = atomicAdd(counts[i + 2], 1);"],
  ])("Rule 5.5: %s", async (_, body) => {
    const { out, findings } = await run(body, {
      top: "let counts: workgroup<array<atomic<u32>, 2>>;",
    });
    expect(out).toEqual([0, 0, 0, 0, 0, 0, 0, 0]);
    expect(findings).toEqual(["out-of-range at 2"]);
  });

  test.each([
    "if (i < xs.length) out[i] = u32(xs[i]);",
    "out[i] = u32(i < xs.length && xs[i] > 0);",
    "out[i] = u32(i >= xs.length || xs[i] > 0);",
    "out[i] = u32(i < xs.length ? xs[i] : 0);",
    "out[i] = u32(select(0, xs[i], i < xs.length));",
  ])("a guarded read is no finding: %s", async (body) => {
    expect((await run(body)).findings).toEqual([]);
  });
});

describe("data races", () => {
  test.each([
    ["two writes", "out[0] = i;", 2],
    ["an update", "out[0] += 1;", 2],
    ["a write, then a read", "tile[local] = i;\nout[i] = tile[7 - local];", 3],
    ["a read, then a write", "out[i] = tile[7 - local];\ntile[local] = i;", 3],
    ["all read, then one writes", "out[i] = tile[0];\nif (local === 0) tile[0] = 1;", 3],
    [
      "the wrong barrier for storage",
      "out[i] = i; workgroupBarrier();\ntile[local] = out[7 - i];",
      3,
    ],
    [
      "the wrong barrier for a tile",
      "tile[local] = i; storageBarrier();\nout[i] = tile[7 - local];",
      3,
    ],
  ])("Rule 9.1: %s", async (_, body, line) => {
    expect((await run(body, { top: TILE })).findings).toEqual([`data-race at ${line}`]);
  });

  test("Rule 9.1: a loop that lacks its second barrier", async () => {
    const body = `for (let round = 0; round < 2; round++) {
      tile[local] = i;
      workgroupBarrier();
      out[i] += tile[7 - local];
    }`;
    const { findings, messages } = await run(body, { top: TILE });
    expect(findings).toEqual(["data-race at 3"]);
    expect(messages).toEqual([
      "Invocation 0 writes `tile[0]`, which invocation 7 reads at line 5. No `workgroupBarrier()` lies between them.",
    ]);
  });

  test("Rule 9.1: no barrier orders two workgroups", async () => {
    const body = "if (i === 0) out[0] = 1;\nstorageBarrier();\nif (i === 8) out[8] = out[0];";
    const { findings, messages } = await run(body, { threads: 16 });
    expect(findings).toEqual(["data-race at 4"]);
    expect(messages[0]).toContain("different workgroups");
  });

  test.each([
    "tile[local] = i; workgroupBarrier(); out[i] = tile[7 - local];",
    "out[i] = i; storageBarrier(); const x = out[i ^ 1]; storageBarrier(); out[i] = x;",
    "if (local === 0) tile[0] = i; out[i] = workgroupUniformLoad(tile[0]); tile[local] = 1;",
    "out[i] = tile[0] + tile[1]; out[i] += 1;",
    "out[i] = atomicAdd(count, 1) + atomicLoad(count);",
    "points[local].w = 1; out[i] = u32(length(points[7 - local].xyz));",
  ])("ordered or separate accesses are no finding: %s", async (body) => {
    const top = `${TILE} let count: workgroup<atomic<u32>>; let points: workgroup<array<vec4, 8>>;`;
    expect((await run(body, { top, threads: 16 })).findings).toEqual([]);
  });
});

describe("inactive lanes", () => {
  test.each([
    ["that returned", "if (lane === 3) return;\nout[i] = subgroupShuffle(i, 3);", {}],
    ["in another branch", "if (lane % 2 === 0)\nout[i] = quadSwapX(i) + 1;", {}],
    ["past a ragged count", "\nout[i] = subgroupShuffleXor(i, 1);", { threads: 7 }],
    ["past the width", "\nout[i] = subgroupBroadcast(i, 5);", { subgroupSize: 4 }],
    ["that decides a branch", "\nconst x = subgroupShuffleUp(i, 1);\nif (x > 2) out[i] = 1;", {}],
    [
      "that another lane passes on",
      "\nconst x = subgroupShuffleUp(i, 1);\nout[i] = subgroupAdd(x);",
      {},
    ],
  ])("Rule 10.3: reading a lane %s", async (_, body, setup) => {
    expect((await run(body, setup)).findings).toEqual(["inactive-lane at 3"]);
  });

  test.each([
    "const x = subgroupShuffleDown(i, 1); if (lane < 7) out[i] = x;",
    "const x = subgroupShuffleDown(i, 1); out[i] = select(0, x, lane < 7);",
    "const x = subgroupShuffleDown(i, 1); out[i] = x * u32(lane < 7);",
    "const x = subgroupShuffleDown(i, 1); if (x > 0 && lane < 7) out[i] = 1;",
    "const v = vec2u(subgroupShuffleDown(i, 1), i) + 1; out[i] = v.y;",
    "let sum = i; for (let d = 4; d > 0; d >>= 1) sum += subgroupShuffleDown(sum, d); if (lane === 0) out[i] = sum;",
  ])("a value that nothing uses is no finding: %s", async (body) => {
    expect((await run(body, { subgroupSize: 8 })).findings).toEqual([]);
  });
});

describe("arithmetic", () => {
  test("Rule 4.4: dividing by zero gives the dividend, and the remainder is zero", async () => {
    const { out, findings } = await run("out[i] = 7 / i;\nout[i] += 10 * (7 % i);", {
      workgroup: 3,
    });
    expect(out).toEqual([7, 7, 13]);
    expect(findings).toEqual(["division-by-zero at 2", "division-by-zero at 3"]);
  });

  test.each([
    "1 / xs[0]",
    "sqrt(xs[2])",
    "pow(xs[2], 2)",
    "exp(xs[1] * 100)",
    "normalize(vec2(xs[0])).x",
  ])("Rule 4.10: %s is reported where it arises, and not in what follows", async (expression) => {
    const { findings } = await run(`const x = ${expression};\nout[i] = u32(x * 2 + 1);`);
    expect(findings).toEqual(["not-finite at 2"]);
  });

  test("Rule 4.10: the host's infinity is reported in arithmetic, but not when it is only moved", async () => {
    const xs = [Infinity];
    expect((await run("out[i] = bitcast<u32>(xs[0]);", { xs })).findings).toEqual([]);
    expect((await run("out[i] = u32(xs[0] - 1);", { xs })).findings).toEqual(["not-finite at 2"]);
  });
});

describe("the list", () => {
  test("is bounded for each kind, so that one kind cannot hide another", async () => {
    const { findings } = await run(`${"out[i + 8] = 1;\n".repeat(150)}out[i] = 1 / i;`);
    expect(findings).toHaveLength(101);
    expect(findings.at(-1)).toBe("division-by-zero at 152");
  });

  test("names the file of an import, holds each finding once, and starts afresh when emptied", async () => {
    const library = "\nexport function ratio(a: u32, b: u32) { return a / b; }";
    const source =
      'import { ratio } from "./b.shade"; export function f(b: u32) { return ratio(1, b); }';
    const { f } = entriesOf(source, () => ({ fileName: "b.shade", source: library }));
    const device = await createReferenceDevice();
    const finding = { kind: "division-by-zero", fileName: "b.shade", line: 2 };
    device.call(f!, 0);
    device.call(f!, 0);
    expect(device.findings).toMatchObject([finding]);
    device.findings.length = 0;
    device.call(f!, 0);
    expect(device.findings).toMatchObject([finding]);
  });
});
