import type { Run } from "../../src/index.ts";
import { range, sum } from "../answers.ts";
import { laneRun, valuesOf, type Answer } from "./lanes.ts";

const sign = (x: number) => (x % 2 === 0 ? 1 : -1);
const product = (values: readonly number[]) => values.reduce((a, b) => Math.imul(a, b), 1);

const collect: Answer = (self, active) => {
  const all = valuesOf(active);
  const before = all.slice(0, active.indexOf(self));
  const through = [...before, self.x];
  const odd = active.filter(({ x }) => x % 2 === 1).map(({ lane }) => lane);
  return {
    votes: [before.length === 0, all.every((x) => x > 2), all.some((x) => x > 45)],
    ballot: range(4).map((word) =>
      sum(odd.filter((lane) => lane >> 5 === word).map((lane) => 2 ** (lane % 32))),
    ),
    first: -all[0]!,
    sum: sum(all),
    product: product(all.map((x) => x | 1)) >>> 0,
    least: Math.min(...all) + 1,
    greatest: -1.5 - Math.min(...all),
    bits: [
      (all.reduce((a, b) => a & b) | 0x80000022) >>> 0,
      all.reduce((a, b) => a | b) & 0x15,
      all.reduce((a, b) => a ^ b),
    ],
    sumBefore: [sum(before), before.length / 2],
    sumThrough: sum(through) - 25 * through.length,
    productBefore: product(before.map(sign)),
    productThrough: [product(through.map(sign)), product(through.map(() => 3))],
  };
};

const collectApart: Answer = (self, subgroup) =>
  collect(
    self,
    subgroup.filter(({ x }) => (x % 3 === 0) === (self.x % 3 === 0)),
  );

export const runs: Run[] = [
  { entry: "together", ...laneRun(70, 140, collect) },
  { entry: "together", ...laneRun(70, 93, collect) },
  { entry: "apart", ...laneRun(70, 163, collectApart) },
];
