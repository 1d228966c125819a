import type { Run } from "../../src/index.ts";
import { scattered, sum } from "../answers.ts";

const xs = scattered(50 * 7, 100);
const out = xs.map((x, at) => {
  const index = at % 50;
  return sum(xs.slice(at - index, at + 1)) * 100 + (index % 2 === 0 ? x : index);
});

export const runs: Run[] = [{ workgroups: 7, bindings: { xs, out: xs.length }, expect: { out } }];
