import type { Run } from "../../src/index.ts";
import { laneRun } from "./lanes.ts";

export const runs: Run[] = [
  laneRun(32, 96, ({ lane }, subgroup) =>
    [1, 3, 2].map((mask) => 10 * (32 - Math.clz32(subgroup[lane ^ mask]!.x))),
  ),
];
