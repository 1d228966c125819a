import { randomFloats, type Workload } from "./workload.ts";

const SIZE = 256;

function plain(values: Float32Array, sums: Float32Array): Float32Array {
  for (let group = 0; group < sums.length; group++) {
    const end = Math.min((group + 1) * SIZE, values.length);
    let sum = 0;
    for (let at = group * SIZE; at < end; at++) sum += values[at]!;
    sums[group] = sum;
  }
  return sums;
}

export const subgroupSum: Workload = {
  kernel: "subgroup-sum",
  sizes: [40_001, 1_000_003],
  prepare(length) {
    const workgroups = Math.ceil(length / SIZE);
    const bindings = { values: randomFloats(length), sums: new Float32Array(workgroups) };
    return {
      bindings,
      dispatch: { workgroups },
      output: "sums",
      plain: () => plain(bindings.values, bindings.sums),
      tolerance: { each: 1e-5 },
    };
  },
};
