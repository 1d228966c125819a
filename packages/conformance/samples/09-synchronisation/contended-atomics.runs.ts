import type { Run } from "../../src/index.ts";
import { range, scattered, sum } from "../answers.ts";

const xs = scattered(32 * 600, 100);
const odd = xs.filter((x) => x % 2 === 1).length;
const taken = Array<number>(odd);

export const runs: Run[] = [
  {
    threads: xs.length,
    bindings: { xs, lowest: 1_000_000, tickets: { next: 0, taken: [...taken].fill(0) } },
    expect: {
      bins: range(8).map((bin) => xs.filter((x) => x % 8 === bin).length),
      lowest: 1_000_000 - sum(xs.filter((x) => x < 20)),
      tickets: { next: odd, taken: [...taken].fill(1) },
    },
  },
];
