import type { Run } from "../../src/index.ts";
import { range } from "../answers.ts";

const [width, height] = [131, 101];

const out = range(width * height).map((pixel) => {
  const [real, imaginary] = [(pixel % width) * 20 - 2048, Math.floor(pixel / width) * 20 - 1024];
  let [x, y, step] = [0, 0, 0];
  for (; step < 24 && x * x + y * y <= 4 * 1024 ** 2; step++) {
    [x, y] = [
      Math.floor((x * x - y * y) / 1024) + real,
      Math.floor((2 * x * y) / 1024) + imaginary,
    ];
  }
  return step;
});

export const runs: Run[] = [
  { threads: [width, height, 1], bindings: { width, out: out.length }, expect: { out } },
];
