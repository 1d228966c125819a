import type { Run } from "../../src/index.ts";
import { laneRun, valuesOf } from "./lanes.ts";

const clauseOf = (x: number) => [1, 1, x > 25 ? 0 : 2, 3, 3][x % 5]!;

export const runs: Run[] = [
  laneRun(48, 131, (self, subgroup) => {
    const all = valuesOf(subgroup);
    /** How many lanes take the same way as this one. The way 0 passes no call. */
    const sameWay = (wayOf: (x: number) => number | boolean) =>
      wayOf(self.x) ? all.filter((x) => wayOf(x) === wayOf(self.x)).length : 0;
    return [
      sameWay((x) => x % 4 === 0),
      sameWay((x) => x % 2 === 0),
      sameWay((x) => (x > 20 ? 1 : 2)) + (self.x > 20 ? 0 : 100),
      sameWay((x) => (x > 10 ? 1 : 2)),
      sameWay(clauseOf),
      all.length,
      all.includes(7) ? all.length : 0,
      sameWay((x) => x % 3 !== 0),
    ];
  }),
];
