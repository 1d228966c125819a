import { randomFloats, type Workload } from "./workload.ts";

function plain(size: number, source: Float32Array, blurred: Float32Array): Float32Array {
  for (let y = 0; y < size; y++) {
    const above = Math.max(y - 1, 0) * size;
    const row = y * size;
    const below = Math.min(y + 1, size - 1) * size;
    for (let x = 0; x < size; x++) {
      const left = Math.max(x - 1, 0);
      const right = Math.min(x + 1, size - 1);
      const corners =
        source[above + left]! +
        source[above + right]! +
        source[below + left]! +
        source[below + right]!;
      const sides =
        source[above + x]! + source[row + left]! + source[row + right]! + source[below + x]!;
      blurred[row + x] = 0.0625 * corners + 0.125 * sides + 0.25 * source[row + x]!;
    }
  }
  return blurred;
}

export const blur: Workload = {
  kernel: "blur",
  sizes: [150, 1100],
  prepare(size) {
    const source = randomFloats(size * size);
    const blurred = new Float32Array(size * size);
    return {
      bindings: { size: [size, size], source, blurred },
      dispatch: { threads: [size, size, 1] },
      output: "blurred",
      plain: () => plain(size, source, blurred),
      tolerance: { each: 1e-6 },
    };
  },
};
