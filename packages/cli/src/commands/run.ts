import type { Target } from "@lanewise/compiler";
import { createDevice, type Device, type DeviceOptions } from "@lanewise/runtime";
import { STATUS, type Status } from "../failure.ts";
import { loadJob, runJob, type JobOptions } from "../job.ts";
import { printDiagnostics } from "../project.ts";
import { printJson, printMessage } from "../terminal.ts";

type Backend = NonNullable<DeviceOptions["backend"]> | "reference";

export interface RunOptions extends JobOptions {
  readonly backend: Backend;
}

export async function run(file: string, options: RunOptions): Promise<Status> {
  const { backend } = options;
  const targets: Target[] | undefined = backend === "reference" ? ["reference"] : undefined;
  const job = await loadJob(file, options, targets);
  printDiagnostics(job.project);
  printJson(await runJob(await openDevice(backend), job));
  return STATUS.ok;
}

/** A kernel's `console.log` goes to stderr, so that stdout is nothing but JSON. */
async function openDevice(backend: Backend): Promise<Device> {
  if (backend !== "reference") return createDevice({ backend, log: printMessage });
  const { createReferenceDevice } = await import("@lanewise/reference");
  return createReferenceDevice({ log: printMessage });
}
