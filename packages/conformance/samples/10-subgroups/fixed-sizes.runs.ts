import type { Run } from "../../src/index.ts";
import { scattered, sum } from "../answers.ts";

function run(entry: string, size: number, workgroupSize: number, count: number): Run {
  const xs = scattered(count, 50);
  const out = xs.map((x, at) => {
    const index = at % workgroupSize;
    const lane = index % size;
    const end = Math.min(at - lane + size, at - index + workgroupSize);
    const before = xs.slice(at - lane, at).filter((other) => other > 9);
    const place = [size, lane, Math.floor(index / size), Math.ceil(workgroupSize / size)];
    return [...place, sum(xs.slice(at - lane, end)), x > 9 ? sum(before) : 0];
  });
  const workgroups = count / workgroupSize;
  const extent = Number.isInteger(workgroups) ? { workgroups } : { threads: count };
  return { entry, ...extent, bindings: { xs, out: count }, expect: { out } };
}

export const runs: Run[] = [
  run("four", 4, 12, 29),
  run("eight", 8, 24, 48),
  run("sixteen", 16, 36, 72),
  run("thirtyTwo", 32, 80, 201),
  run("widest", 128, 256, 400),
];
