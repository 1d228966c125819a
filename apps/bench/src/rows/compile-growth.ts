import { leastCosts, writeModule } from "../compiling/modules.ts";
import { lanewiseModule, shadeSource } from "../compiling/programs.ts";
import { report, type Row } from "../measure.ts";

const SIZES = [500, 1000, 2000, 4000];

export const row: Row = {
  summary: "time and memory as the source doubles, to all targets in a fresh process",
  async run() {
    for (const functions of SIZES) {
      const lines = shadeSource(functions).split("\n").length;
      const module = await writeModule("growth", lanewiseModule(functions));
      const { cpuMilliseconds, megabytes } = leastCosts([module], 2)[0]!;
      const perLine = ((cpuMilliseconds * 1000) / lines).toFixed(0);
      report(
        `${lines} lines`,
        `${cpuMilliseconds.toFixed(0)} ms of CPU, ${perLine} µs a line, ${megabytes.toFixed(0)} MB at most`,
      );
    }
  },
};
