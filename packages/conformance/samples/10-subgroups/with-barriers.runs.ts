import type { Run } from "../../src/index.ts";
import { range, scattered, sum } from "../answers.ts";

const xs = scattered(500, 100);
const small = xs.filter((x) => x < 30);

export const runs: Run[] = [
  {
    workgroups: 5,
    bindings: { xs, totals: 5, kept: { count: 0, slots: small.map(() => 0) } },
    expect: {
      totals: range(5).map((group) => sum(xs.slice(100 * group, 100 * (group + 1)))),
      kept: { count: small.length, slots: small.map(() => 1) },
    },
  },
];
