import type { Run } from "../../src/index.ts";
import { range, scattered, sum } from "../answers.ts";

const size = 16;
const a = scattered(size * size, 10);
const b = scattered(size * size, 7);
const out = range(size).flatMap((row) =>
  range(size).map((column) =>
    sum(range(size).map((k) => a[row * size + k]! * b[k * size + column]!)),
  ),
);

export const runs: Run[] = [
  { workgroups: [3, 3, 1], bindings: { size, a, b, out: out.length }, expect: { out } },
];
