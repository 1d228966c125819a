import { compare, formatRatio, geometricMean, report, type Contender } from "../measure.ts";
import { SUITE } from "./index.ts";
import type { Workload } from "./workload.ts";

type Enter = (workload: Workload, size: number) => Contender | Promise<Contender>;

/** Times two contenders over the whole suite, and sums up how far the first is ahead. */
export async function contest(
  wanted: (title: string) => boolean,
  ours: Enter,
  peer: Enter,
): Promise<void> {
  const ratios: number[] = [];
  for (const workload of SUITE) {
    for (const size of workload.sizes) {
      const title = `${workload.kernel} ${size}`;
      if (!wanted(title)) continue;
      const [ourTime, peerTime] = await compare(title, [
        await ours(workload, size),
        await peer(workload, size),
      ]);
      ratios.push(peerTime! / ourTime!);
    }
  }
  if (ratios.length === 0) return;
  report(
    "geometric mean",
    `${formatRatio(geometricMean(ratios))}, least ${formatRatio(Math.min(...ratios))}`,
  );
}
