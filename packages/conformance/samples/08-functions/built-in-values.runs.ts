import type { Run } from "../../src/index.ts";
import { range } from "../answers.ts";

const groups = [2, 3, 2];
const out = range(6 * 6 * 4).map((at) => {
  const [x, y, z] = [at % 6, Math.floor(at / 6) % 6, Math.floor(at / 36)];
  return {
    global: [x, y, z],
    local: [x % 3, y % 2, z % 2],
    group: [Math.floor(x / 3), y >> 1, z >> 1],
    groups,
    index: (x % 3) + 3 * (y % 2) + 6 * (z % 2),
  };
});

export const runs: Run[] = [
  { workgroups: [2, 3, 2], bindings: { out: out.length }, expect: { out } },
];
