import { describe, test } from "vitest";
import { expectAgreement, INPUTS, scrambled } from "./agreement.ts";

const BUFFERS = `
  declare const xs: storage<array<u32>>;
  declare const out: storage<array<u32>, "read_write">;`;

const SHAPES = [
  [1, 1, 1],
  [3, 1, 1],
  [1, 5, 1],
  [4, 3, 1],
  [8, 2, 2],
  [10, 3, 2],
  [16, 4, 1],
  [3, 3, 3],
  [100, 1, 1],
] as const;

describe.for(SHAPES.map((shape) => ({ shape })))(
  "a workgroup of $shape on the CPU",
  ({ shape }) => {
    const [width, height, depth] = shape;
    const invocations = width * height * depth;
    const ids =
      "(own << 24) + (lid.x << 16) + (lid.y << 13) + (lid.z << 11) + dot(group, vec3u(1, 8, 64)) + 1";

    test.for([
      { name: "alone", extra: "0" },
      { name: "in subgroups", extra: "subgroupAdd(own)" },
    ])("Rule 8.8: runs exactly the threads asked for, $name", ({ extra }) => {
      const threads = [2 * width + 1, height + 2, depth + 1] as const;
      return expectAgreement(
        `${BUFFERS}
      @compute([${shape.join()}]) export function main(${INPUTS}) {
        out[(gid.z * 8 + gid.y) * ${3 * width} + gid.x] += ${ids} + ${extra};
      }`,
        { out: 3 * width * 8 * 6 },
        { threads },
      );
    });

    test("Rule 9.1: values of every shape outlast barriers in loops and branches", () =>
      expectAgreement(
        `${BUFFERS}
      let tile: workgroup<array<u32, ${invocations}>>;
      let tally: u32 = 5;
      function neighbour(own: u32, value: u32): u32 {
        tile[own] += value;
        workgroupBarrier();
        const seen = tile[(own + 1) % ${invocations}];
        workgroupBarrier();
        tally += seen;
        return seen;
      }
      @compute([${shape.join()}]) export function main(${INPUTS}) {
        const at = (group.y * 3 + group.x) * ${invocations} + own;
        const hashed = (at * at * 31) ^ (at >> 1);
        let history: array<u32, 20>;
        let [row, a, b, odd] = [lid.y, xs[at], ${ids}, own % 2 === 1];
        if (group.x !== 1) a += neighbour(own, hashed);
        for (let round: u32 = 0; round < 3 + group.x; round++) {
          [a, b] = [b, a + neighbour(own, b ^ hashed)];
          history[(own + round) % 20] = a;
          if (xs[round] % 7 === group.y) break;
          row += round;
          odd = !odd;
        }
        b += neighbour(own, hashed);
        if (lid.y === 1) return;
        out[at] = a + 3 * b + row + u32(odd) + history[(own + 1) % 20] + tally + hashed;
      }`,
        { xs: scrambled(6 * invocations), out: 6 * invocations },
        { workgroups: [3, 2, 1] },
      ));
  },
);

/** Each level calls the one below twice, so most levels are too costly to inline. */
function callTree(levels: number, leaf: string, guard: string): string {
  const above = Array.from(
    { length: levels },
    (_, level) => `
    function level${level + 1}(x: u32, @inout state: State, budget: u32): u32 {
      const first = level${level}(x + 1, state, budget);
      if (${guard}) return first;
      return first * 3 + level${level}(first ^ x, state, budget >> 1);
    }`,
  );
  return `interface State { count: u32; flag: bool; recent: array<u32, 70> }
    let calls: u32;
    function level0(x: u32, @inout state: State, budget: u32): u32 {
      calls++;
      state.recent[state.count++ % 70] += x;
      state.flag = !state.flag;
      ${leaf}
    }
    ${above.join("")}
    @compute([12]) export function main(${INPUTS}) {
      seat = own;
      let state: State;
      const result = level${levels}(xs[gid.x], state, 2 + group.x);
      out[gid.x] = result + calls + state.recent[own] + u32(state.flag);
    }`;
}

describe("functions that are not inlined on the CPU", () => {
  test("Rule 6.3: keep masks, @inout arguments and private variables", () =>
    expectAgreement(
      `${BUFFERS} let seat: u32; ${callTree(24, "return x * 7 + seat;", "budget === 0 || first % 3 === 0")}`,
      { xs: scrambled(29), out: 29 },
      { threads: 29 },
    ));

  test("Rule 9.1: may hold barriers", () => {
    const leaf =
      "tile[seat] = x; workgroupBarrier(); const seen = tile[11 - seat]; workgroupBarrier(); return seen + x;";
    return expectAgreement(
      `${BUFFERS} let seat: u32; let tile: workgroup<array<u32, 12>>; ${callTree(24, leaf, "budget === 0")}`,
      { xs: scrambled(24), out: 24 },
      { workgroups: 2 },
    );
  });
});

test("Rule 7.2: work on the way out of a loop sees the round in which its lane left", () => {
  const work = (value: string) =>
    Array.from(
      { length: 8 },
      (_, at) => `total = (total ^ (total >> ${at + 3})) * 31 + ${value};`,
    ).join("");
  return expectAgreement(
    `${BUFFERS}
    @compute export function main(${INPUTS}) {
      let total = xs[gid.x];
      let state = total;
      outer: for (let row: u32 = 0; row < 20; row++) {
        for (let column: u32 = 0; column < 20 + row; column++) {
          const probe = state + xs[column];
          if (probe % 41 === 0) { ${work("probe + column")} break; }
          if (probe % 97 === 0) { ${work("state * row")} continue outer; }
          if (probe % 331 === 0) { ${work("column - row")} out[gid.x] = total; return; }
          state = state * 5 + 1;
        }
        state ^= total;
      }
      out[gid.x] = total + state;
    }`,
    { xs: scrambled(101), out: 101 },
    { threads: 101 },
  );
});

test("Rule 7.2: variables outlast a long series of early returns", () => {
  const steps = Array.from(
    { length: 80 },
    (_, at) => `
    const step${at + 1} = step${at} * 3 + xs[gid.x + ${at}];
    if (step${at + 1} % 53 === 0) return;
    for (; rounds <= ${at}; rounds++) out[gid.x] += step${at >> 1} + rounds;`,
  );
  return expectAgreement(
    `${BUFFERS}
    @compute export function main(${INPUTS}) {
      if (gid.x === 3) return;
      const step0 = gid.x;
      if (gid.x === 5) return;
      let rounds = xs.length - 200;
      ${steps.join("")}
    }`,
    { xs: scrambled(200), out: 70 },
    { threads: 70 },
  );
});
