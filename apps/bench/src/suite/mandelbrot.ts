import type { Workload } from "./workload.ts";

const LIMIT = 256;

function plain(size: number, limit: number, counts: Uint32Array): Uint32Array {
  for (let row = 0; row < size; row++) {
    const cy = (row / size) * 3 - 1.5;
    for (let column = 0; column < size; column++) {
      const cx = (column / size) * 3 - 2.25;
      let x = 0;
      let y = 0;
      let count = 0;
      for (; count < limit && x * x + y * y <= 4; count++) {
        const next = x * x - y * y + cx;
        y = 2 * x * y + cy;
        x = next;
      }
      counts[row * size + column] = count;
    }
  }
  return counts;
}

export const mandelbrot: Workload = {
  kernel: "mandelbrot",
  sizes: [100, 500],
  prepare(size) {
    const counts = new Uint32Array(size * size);
    return {
      bindings: { view: { size, limit: LIMIT }, counts },
      dispatch: { threads: [size, size, 1] },
      output: "counts",
      plain: () => plain(size, LIMIT, counts),
      tolerance: { outliers: 0.01 },
    };
  },
};
