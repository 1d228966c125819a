import type { Run } from "../../src/index.ts";
import { laneRun, valuesOf } from "./lanes.ts";

export const runs: Run[] = [
  laneRun(128, 256, ({ lane, size, x }, subgroup) => {
    const of = (other: number) => valuesOf(subgroup)[other] ?? 99;
    const swaps = [of(lane ^ 1), of(lane ^ 2), of(lane ^ 3)];
    return {
      broadcast: [of(2), of(size - 1)],
      reversed: [of(size - 1 - lane), -0.5],
      chosen: of(x % size),
      mirrored: [-of(lane ^ 1), of(lane ^ (size - 1))],
      shifted: [of(lane - 1), of(lane + size / 2)],
      quad: [of(lane | 3), ...swaps],
      swizzled: swaps,
    };
  }),
];
