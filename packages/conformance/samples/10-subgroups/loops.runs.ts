import type { Run } from "../../src/index.ts";
import { range, sum } from "../answers.ts";
import { laneRun, valuesOf } from "./lanes.ts";

/** The rounds of the first loop in which a lane makes its call. */
const roundsOf = (x: number) => range(x % 7).filter((round) => (x + round) % 3 !== 0);

/** The cells of the nested loops in which a lane makes its call. */
function cellsOf(x: number): number[] {
  const tested = range(9).filter((cell) => cell % 3 <= (x % 2) + 1);
  const end = tested.includes(x % 11) ? x % 11 : 9;
  return range(end).filter((cell) => cell % 3 <= x % 2);
}

export const runs: Run[] = [
  laneRun(40, 107, (self, subgroup) => {
    const all = valuesOf(subgroup);
    const count = (test: (x: number) => boolean) => all.filter(test).length;
    const met = (own: number) =>
      sum(roundsOf(own).map((round) => (round + 1) * count((x) => roundsOf(x).includes(round))));
    const keys = [...new Set(all.map((x) => x % 5))];
    return [
      met(self.x),
      Math.max(...all.map(met)),
      (keys.indexOf(self.x % 5) + 1) * 1000 + count((x) => x % 5 === self.x % 5),
      sum(cellsOf(self.x).map((cell) => count((x) => cellsOf(x).includes(cell)))),
      sum(all.filter((x) => x % 4 === self.x % 4)) + (self.x % 4 === 3 ? 1000 : 0),
      all.length,
    ];
  }),
];
