/** Runs a job on the reference as each kind of device might, and gathers what went wrong where. */
import type { Entry } from "@lanewise/compiler";
import { createReferenceDevice, type Finding } from "@lanewise/reference";
import type { HostValue } from "@lanewise/runtime";
import { compareBinding, type Difference, type Tolerances } from "./compare.ts";
import { runJob, type Job } from "./job.ts";

export interface Subgroups {
  readonly subgroupSize: number;
  readonly lanes: "linear" | "shuffled";
}

export interface Sweep {
  /** The first is the one that the others are compared with. */
  readonly runs: readonly Subgroups[];
  /** Each as it was first met, with all the runs that met it. */
  readonly findings: readonly (Finding & { readonly runs: readonly Subgroups[] })[];
  readonly differences: readonly (Difference & Subgroups & { readonly binding: string })[];
}

/** Most kernels are written on a device like this one, so it gives the answer that was meant. */
const USUAL: Subgroups = { subgroupSize: 32, lanes: "linear" };

const SIZES = [4, 8, 16, 32, 64, 128];

/** One run is enough without subgroups, and under `@subgroupSize`, which fixes size and order. */
function runsFor({ requires: { subgroups } }: Entry): Subgroups[] {
  if (!subgroups) return [USUAL];
  if (subgroups.size) return [{ subgroupSize: subgroups.size, lanes: "linear" }];
  const others = (["linear", "shuffled"] as const)
    .flatMap((lanes) => SIZES.map((subgroupSize) => ({ subgroupSize, lanes })))
    .filter((run) => run.subgroupSize !== USUAL.subgroupSize || run.lanes !== USUAL.lanes);
  return [USUAL, ...others];
}

/** `log` takes the `console.log` lines of the first run alone. */
export async function sweep(
  job: Job,
  tolerances: Tolerances,
  log: (line: string) => void,
): Promise<Sweep> {
  const runs = runsFor(job.entry);
  const writable = job.entry.bindings.filter(({ access }) => access === "read_write");
  const findings = new Map<string, Finding & { runs: Subgroups[] }>();
  const differences: Sweep["differences"][number][] = [];
  let expected: Record<string, HostValue> | undefined;

  for (const run of runs) {
    const device = await createReferenceDevice({ ...run, log: expected ? () => {} : log });
    const outputs = await runJob(device, job);
    for (const finding of device.findings) {
      const key = JSON.stringify({ ...finding, message: undefined });
      if (!findings.has(key)) findings.set(key, { ...finding, runs: [] });
      findings.get(key)!.runs.push(run);
    }
    expected ??= outputs;
    if (expected === outputs) continue;
    for (const binding of writable) {
      const { name } = binding;
      const difference = compareBinding(binding, expected[name]!, outputs[name]!, tolerances);
      if (difference) differences.push({ binding: name, ...run, ...difference });
    }
  }
  return { runs, findings: [...findings.values()], differences };
}
