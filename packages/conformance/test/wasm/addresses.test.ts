import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { entryOf, expectAgreement, INPUTS, runOnCpu, scrambled } from "./agreement.ts";

/** Indices of the kinds that the backend takes, or guesses, to be evenly spaced. */
function indices(type: "i32" | "u32"): fc.Arbitrary<string> {
  const extremes = type === "i32" ? [-1, -9, 2 ** 31 - 5, -(2 ** 31)] : [2 ** 31 - 5, 2 ** 32 - 5];
  const number = fc.constantFrom(1, 2, 3, 7, 8, 15, 16, 24, 31, 50, 0, ...extremes);
  const uniform = fc.oneof(
    number.map((value) => `${type}(${value})`),
    fc.nat(5).map((at) => `${type}(given[${at}])`),
  );
  // The checker refuses some unsigned differences, unless their bits are plainly what is meant.
  const wrapped = (expression: string) => `((${expression}) ^ ${type}(0))`;
  return fc.letrec<{ index: string }>((tie) => ({
    index: fc.oneof(
      { maxDepth: 4, depthSize: "large" },
      fc.constantFrom("gid.x", "lid.x", "gid.x + 1").map((id) => `${type}(${id})`),
      fc
        .tuple(tie("index"), fc.constantFrom("+", "-", "*", "/", "%", "&", ">>", "<<"), uniform)
        .map(([left, operator, right]) => wrapped(`${left} ${operator} ${right}`)),
      fc
        .tuple(
          fc.constantFrom("min", "max"),
          fc.shuffledSubarray([0, 1], { minLength: 2 }),
          tie("index"),
          uniform,
        )
        .map(([name, order, ...operands]) => `${name}(${order.map((at) => operands[at]).join()})`),
      fc
        .tuple(tie("index"), fc.constantFrom("+", "-"), tie("index"))
        .map((parts) => wrapped(parts.join(" "))),
      fc
        .tuple(tie("index"), fc.constantFrom("<", "<=", ">", "==="), tie("index"), uniform)
        .map(
          ([left, test, whenTrue, whenFalse]) =>
            `(${left} ${test} ${type}(given[0]) ? ${whenTrue} : ${whenFalse})`,
        ),
    ),
  })).index;
}

describe("Rule 5.5: on the CPU", () => {
  test("every kind of index reads the right element, or zero", async () => {
    const uniforms = fc.constantFrom(
      0,
      1,
      3,
      8,
      13,
      40,
      61,
      2 ** 31 - 3,
      2 ** 31,
      2 ** 32 - 1,
      2 ** 32 - 6,
    );
    const kernels = fc.record({
      reads: fc.array(fc.oneof(indices("i32"), indices("u32")), {
        minLength: 1,
        maxLength: 24,
        size: "max",
      }),
      given: fc.array(uniforms, { minLength: 6, maxLength: 6 }),
      width: fc.constantFrom(64, 8, 5),
    });
    const property = fc.asyncProperty(kernels, ({ reads, given, width }) =>
      expectAgreement(
        `declare const given: uniform<array<u32, 6>>;
        declare const xs: storage<array<u32>>;
        declare const out: storage<array<array<u32, ${reads.length}>>, "read_write">;
        @compute([${width}]) export function main(${INPUTS}) {
          ${reads.map((index, at) => `out[gid.x][${at}] = xs[${index}];`).join("\n")}
        }`,
        { given, xs: scrambled(61), out: 77 },
        { threads: 77 },
      ),
    );
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  test.for(["vec2u", "vec3u", "vec4u", "Mixed"])(
    "a store of %s touches only the elements of active lanes",
    (type) =>
      expectAgreement(
        `interface Mixed { a: vec3u; b: bool; c: vec2u; d: array<u32, 5> }
        declare const words: storage<array<u32>>;
        declare const out: storage<array<${type}>, "read_write">;
        @compute([16]) export function main(${INPUTS}) {
          const w = words[gid.x];
          const made = ${type === "Mixed" ? "{ a: vec3u(w, 1, 2), b: w > 9999999, c: vec2u(3, w), d: [w, 4, 5, 6, w] }" : `${type}(w) + gid.x`};
          if (gid.x < 16 || w % 3 !== 0) out[gid.x] = made;
          out[100 - gid.x] = out[gid.x];
          out[110 + gid.x * 2] = out[gid.x];
        }`,
        { words: scrambled(45), out: 171 },
        { threads: 45 },
      ),
  );
});

test("Rule 4.4: dividing vectors by constants is exact on the CPU", async () => {
  const divisors = [3, 5, 6, 7, 10, 641, 65535, 2 ** 31 - 1];
  const xs = Uint32Array.of(
    0,
    1,
    6,
    7,
    2 ** 31 - 1,
    2 ** 31,
    2 ** 31 + 1,
    2 ** 32 - 1,
    ...scrambled(50).map((x) => x * 127),
  );
  const results = (by: number) => [
    `x / ${by}`,
    `x % ${by}`,
    `u32(i32(x) / ${by})`,
    `u32(i32(x) % ${-by})`,
    `x / ${2 ** 32 - by}`,
  ];
  const entry = entryOf(`
    declare const xs: storage<array<u32>>;
    declare const out: storage<array<u32>, "read_write">;
    @compute export function main(${INPUTS}) {
      const x = xs[gid.x];
      const all = [${divisors.flatMap(results).join()}];
      for (let at: u32 = 0; at < all.length; at++) out[gid.x * all.length + at] = all[at];
    }`);
  const { out } = await runOnCpu(
    entry,
    { xs, out: 5 * divisors.length * xs.length },
    { threads: xs.length },
  );
  const expected = [...xs].flatMap((x) =>
    divisors.flatMap((by) =>
      [x / by, x % by, (x | 0) / by, (x | 0) % -by, x / (2 ** 32 - by)].map((value) => value >>> 0),
    ),
  );
  expect([...(out as Uint32Array)]).toEqual(expected);
});

test("Rule 9.3: threads that share a job lose no update, and no neighbour's store", async () => {
  const threads = 400_003;
  const entry = entryOf(`
    declare const totals: storage<array<atomic<u32>, 12>, "read_write">;
    declare const tickets: storage<array<u32>, "read_write">;
    @compute([3]) export function main(${INPUTS}) {
      atomicAdd(totals[gid.x % 7], 1);
      atomicMax(totals[7], gid.x);
      atomicMax(totals[8 + (gid.x & 1)], gid.x);
      atomicSub(totals[10], 2);
      if (gid.x % 5 !== 0) tickets[atomicAdd(totals[11], 1)] += 1;
    }`);
  const { totals, tickets } = await runOnCpu(entry, { tickets: threads }, { threads }, 2);
  const takers = threads - Math.ceil(threads / 5);
  const counts = [0, 1, 2, 3, 4, 5, 6].map((rest) => Math.ceil((threads - rest) / 7));
  const last = threads - 1;
  expect([...(totals as Uint32Array)]).toEqual([
    ...counts,
    last,
    last,
    last - 1,
    (-2 * threads) >>> 0,
    takers,
  ]);
  expect((tickets as Uint32Array).findIndex((count, at) => count !== Number(at < takers))).toBe(-1);
});
