import { randomFloats, type Workload } from "./workload.ts";

function plain(scale: number, xs: Float32Array, ys: Float32Array): Float32Array {
  for (let at = 0; at < xs.length; at++) ys[at]! += scale * xs[at]!;
  return ys;
}

export const saxpy: Workload = {
  kernel: "saxpy",
  sizes: [30_001, 1_000_003],
  prepare(threads) {
    const bindings = { scale: 1.5, xs: randomFloats(threads), ys: randomFloats(threads, 0, 2) };
    return {
      bindings,
      dispatch: { threads },
      output: "ys",
      plain: () => plain(bindings.scale, bindings.xs, bindings.ys),
      tolerance: { each: 1e-6 },
    };
  },
};
