import { expect, test } from "vitest";
import { run } from "./run.ts";

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

test.each([4, 8, 16, 32, 64, 128])(
  "Rule 10.3: lanes are dense at width %i",
  async (subgroupSize) => {
    const setup = { subgroupSize, workgroup: 130 };
    const linear = await run("out[i] = lane;", setup);
    const shuffled = await run("out[i] = lane;", { ...setup, lanes: "shuffled" });
    expect(linear.out).toEqual(upTo(130).map((index) => index % subgroupSize));
    expect(shuffled.out).not.toEqual(linear.out);
    expect(shuffled.out.toSorted()).toEqual(linear.out.toSorted());
  },
);

test("Rule 10.4: @subgroupSize overrides the device's width and order", async () => {
  const setup = { top: "@subgroupSize(4)", subgroupSize: 64, lanes: "shuffled" } as const;
  expect((await run("out[i] = subgroupInclusiveAdd(i);", setup)).out).toEqual([
    0, 1, 3, 6, 4, 9, 15, 22,
  ]);
});

test("Rule 10.1: a ballot has a bit for each of 128 lanes", async () => {
  const body = "const bits = subgroupBallot(lane % 33 === 31); if (i < 4) out[i] = bits[i];";
  const { out } = await run(body, { subgroupSize: 128, workgroup: 128 });
  expect(out.slice(0, 4)).toEqual([2 ** 31, 0, 1, 2]);
});

// In each of these, `who()` has a bit for each active lane.
test.each([
  ["a branch", "if (i % 2 === 0) out[i] = who(); else out[i] = who();", [5, 10, 5, 10]],
  ["the end of a branch", "if (i === 1) out[i] = 1; out[i] = who();", [15, 15, 15, 15]],
  ["&& and ?:", "out[i] = i > 0 && who() === 14 ? who() : who();", [1, 14, 14, 14]],
  ["an early return", "if (i === 2) return; out[i] = who();", [11, 11, 0, 11]],
  ["loop iterations", "for (let n = 0; n < i; n++) out[i] = who();", [0, 14, 12, 8]],
  ["a break", "for (let n = 0; ; n++) if (n === i / 2) { out[i] = who(); break; }", [3, 3, 12, 12]],
  ["the end of a loop", "for (let n = 0; n < i; n++) {} out[i] = who();", [15, 15, 15, 15]],
  ["a continue", "for (; out[i] === 0; out[i] = who()) if (i === 0) continue;", [15, 15, 15, 15]],
  [
    "a fall through",
    "switch (i) { case 0: out[i] = 1; case 1: out[i] = who(); break; default: out[i] = who(); }",
    [3, 3, 12, 12],
  ],
  ["a return from a call", "out[i] = unless(i === 1); out[i] += 16 * who();", [253, 240, 253, 253]],
])("Rule 10.2: the active lanes at %s", async (_, body, expected) => {
  const top = `function who() { return subgroupBallot(true).x; }
    function unless(leave: bool): u32 { if (leave) return 0; return who(); }`;
  const { out, findings } = await run(body, { top, workgroup: 4 });
  expect(out).toEqual(expected);
  expect(findings).toEqual([]);
});

test("Rule 10.2: the spare invocations of a ragged count are inactive", async () => {
  const { out } = await run("out[i] = subgroupAdd(u32(1));", { workgroup: 4, threads: 6 });
  expect(out).toEqual([4, 4, 4, 4, 2, 2]);
});
