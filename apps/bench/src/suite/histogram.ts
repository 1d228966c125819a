import { randomFloats, type Workload } from "./workload.ts";

const BINS = 256;
const PER_WORKGROUP = 16 * BINS;

function plain(values: Float32Array, counts: Uint32Array): Uint32Array {
  for (let at = 0; at < values.length; at++) {
    counts[Math.min(Math.max((values[at]! * BINS) | 0, 0), BINS - 1)]!++;
  }
  return counts;
}

export const histogram: Workload = {
  kernel: "histogram",
  sizes: [40_001, 1_000_003],
  prepare(length) {
    const bindings = { values: randomFloats(length), counts: new Uint32Array(BINS) };
    return {
      bindings,
      dispatch: { workgroups: Math.ceil(length / PER_WORKGROUP) },
      output: "counts",
      plain: () => plain(bindings.values, bindings.counts),
    };
  },
};
