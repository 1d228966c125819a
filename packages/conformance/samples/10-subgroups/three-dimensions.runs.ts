import type { Run } from "../../src/index.ts";
import { sum } from "../answers.ts";
import { laneRun, valuesOf } from "./lanes.ts";

const run = laneRun(30, 30, ({ lane }, subgroup) => sum(valuesOf(subgroup).slice(0, lane + 1)));

export const runs: Run[] = [{ ...run, threads: [5, 3, 2] }];
