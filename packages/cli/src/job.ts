/** What `run` and `verify` run: an entry, a size and values, from a job file and the options. */
import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import type { Entry, Target } from "@lanewise/compiler";
import { decodeText } from "@lanewise/compiler/node";
import type {
  Bindings,
  Count,
  Device,
  DispatchSize,
  HostValue,
  KernelOptions,
} from "@lanewise/runtime";
import { badInput, Failure, onFile, STATUS, wrongCall } from "./failure.ts";
import { parseJson } from "./json.ts";
import { compileProject, type Project } from "./project.ts";

export interface JobOptions {
  readonly input?: string;
  readonly entry?: string;
  readonly threads?: Count;
  readonly workgroups?: Count;
}

export interface Job {
  readonly project: Project;
  readonly entry: Entry;
  readonly size: DispatchSize;
  readonly bindings: Bindings;
  readonly overrides: NonNullable<KernelOptions["overrides"]>;
  /** The job file's name, where there is one. */
  readonly origin: string | undefined;
}

/** The counts and the values are checked by the runtime, against the entry. */
type JobFile = Omit<JobOptions, "input"> & Partial<Pick<Job, "bindings" | "overrides">>;

const KEYS = ["entry", "threads", "workgroups", "bindings", "overrides"];
const EXAMPLE = 'A job looks like { "threads": 3, "bindings": { "xs": [1, 2, 3] } }.';

/** Options come before what the job file says. */
export async function loadJob(
  file: string,
  options: JobOptions,
  targets?: readonly Target[],
): Promise<Job> {
  const project = compileProject([file], targets);
  if (project.hasErrors) throw new Failure(STATUS.badInput, project.diagnostics, project.sources);

  const { input } = options;
  const origin = input === "-" ? "stdin" : input;
  const given = input === undefined ? {} : checkJob(await readJson(input, origin!), origin!);
  const entries = Object.values(project.files[0]!.entries);
  const entry = chooseEntry(file, entries, options.entry, given.entry);
  const size = sizeOf(options) ?? sizeOf(given);
  if (size === undefined) {
    throw origin === undefined
      ? wrongCall("Nothing says how much to run.", "Give --threads, --workgroups or --input.")
      : badInput(`${origin} has neither "threads" nor "workgroups".`, EXAMPLE);
  }
  const { bindings = {}, overrides = {} } = given;
  return { project, entry, size, bindings, overrides, origin };
}

/** Runs the job, and then destroys the device. */
export async function runJob(device: Device, job: Job): Promise<Record<string, HostValue>> {
  try {
    const kernel = await device.kernel(job.entry, { overrides: job.overrides });
    return await kernel.run(job.bindings, job.size);
  } catch (error) {
    throw blame(job, error as Error & { code?: unknown });
  } finally {
    device.destroy();
  }
}

function blame({ origin }: Job, error: Error & { code?: unknown }): Error {
  if (!["invalid-binding", "invalid-value", "invalid-option"].includes(`${error.code}`))
    return error;
  return origin === undefined
    ? badInput(error.message, `Give the values in a file, with --input. ${EXAMPLE}`)
    : badInput(`${origin}: ${error.message}`);
}

async function readJson(input: string, origin: string): Promise<unknown> {
  const bytes =
    input === "-" ? await buffer(process.stdin) : onFile("read", input, () => readFileSync(input));
  const text = decodeText(bytes);
  if (text.trim() === "") throw badInput(`${origin} is empty.`, EXAMPLE);
  return parseJson(text, origin);
}

function checkJob(job: unknown, origin: string): JobFile {
  if (!isRecord(job)) throw badInput(`${origin} must hold one object.`, EXAMPLE);
  const unknown = Object.keys(job).find((key) => !KEYS.includes(key));
  if (unknown !== undefined) {
    throw badInput(
      `${origin} has ${JSON.stringify(unknown)}, which is no part of a job.`,
      `The parts are ${KEYS.join(", ")}. ${EXAMPLE}`,
    );
  }
  if ("entry" in job && typeof job["entry"] !== "string") {
    throw badInput(`${origin}: "entry" must be a name in quotes.`);
  }
  if ("threads" in job && "workgroups" in job) {
    throw badInput(`${origin} has both "threads" and "workgroups". Keep one.`);
  }
  for (const key of ["bindings", "overrides"]) {
    if (key in job && !isRecord(job[key])) {
      throw badInput(`${origin}: "${key}" must be an object, with a value for each name.`, EXAMPLE);
    }
  }
  return job;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function sizeOf({ threads, workgroups }: JobOptions): DispatchSize | undefined {
  if (threads !== undefined) return { threads };
  return workgroups === undefined ? undefined : { workgroups };
}

function chooseEntry(
  file: string,
  entries: readonly Entry[],
  fromOption: string | undefined,
  fromJob: string | undefined,
): Entry {
  const kernels = entries.filter(({ stage }) => stage === "compute");
  if (kernels.length === 0) {
    throw badInput(`${file} has no kernel.`, "A kernel is an exported function under `@compute`.");
  }
  const names = kernels.map(({ name }) => name).join(", ");
  const wanted = fromOption ?? fromJob;
  if (wanted === undefined) {
    if (kernels.length === 1) return kernels[0]!;
    throw wrongCall(`${file} has several kernels: ${names}.`, "Choose one with --entry.");
  }
  const entry = kernels.find(({ name }) => name === wanted);
  if (entry) return entry;
  const failure = fromOption === undefined ? badInput : wrongCall;
  throw failure(`${file} has no kernel ${JSON.stringify(wanted)}.`, `It has ${names}.`);
}
