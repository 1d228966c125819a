import { randomFloats, type Workload } from "./workload.ts";

const SIZE = 256;

function plain(values: Uint32Array, sums: Uint32Array): Uint32Array {
  for (let at = 0; at < values.length; at++) {
    sums[at] = values[at]! + (at % SIZE === 0 ? 0 : sums[at - 1]!);
  }
  return sums;
}

export const subgroupScan: Workload = {
  kernel: "subgroup-scan",
  sizes: [40_001, 1_000_003],
  prepare(length) {
    const values = Uint32Array.from(randomFloats(length, 0, 1000));
    const sums = new Uint32Array(length);
    return {
      bindings: { values, sums },
      dispatch: { workgroups: Math.ceil(length / SIZE) },
      output: "sums",
      plain: () => plain(values, sums),
    };
  },
};
