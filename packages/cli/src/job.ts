/** What `run`, `verify` and `render` run: an entry, a size and values, from a job file and the options. */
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

export interface Job extends Task {
  readonly size: DispatchSize;
}

/** An entry and its values. */
export interface Task {
  readonly project: Project;
  readonly entry: Entry;
  readonly bindings: Bindings;
  readonly overrides: NonNullable<KernelOptions["overrides"]>;
  /** The job file's name, where there is one. */
  readonly origin: string | undefined;
}

/** The counts and the values are checked by the runtime, against the entry. */
type JobFile = Omit<JobOptions, "input"> & Partial<Pick<Job, "bindings" | "overrides">>;

const STAGES = {
  compute: {
    one: "kernel",
    several: "kernels",
    keys: ["entry", "threads", "workgroups", "bindings", "overrides"],
    example: 'A job looks like { "threads": 3, "bindings": { "xs": [1, 2, 3] } }.',
  },
  fragment: {
    one: "fragment entry",
    several: "fragment entries",
    keys: ["entry", "bindings", "overrides"],
    example: 'A job looks like { "bindings": { "time": 1.5, "photo": "photo.png" } }.',
  },
};

type Stage = keyof typeof STAGES;

/** Options come before what the job file says. */
export async function loadTask(
  file: string,
  stage: Stage,
  options: JobOptions,
  targets?: readonly Target[],
): Promise<Task & { readonly size: DispatchSize | undefined }> {
  const project = compileProject([file], targets);
  if (project.hasErrors) throw new Failure(STATUS.badInput, project.diagnostics, project.sources);

  const { input } = options;
  const origin = input === "-" ? "stdin" : input;
  const given =
    input === undefined ? {} : checkJob(await readJson(input, origin!, stage), origin!, stage);
  const entries = Object.values(project.files[0]!.entries);
  const entry = chooseEntry(file, stage, entries, options.entry, given.entry);
  const { bindings = {}, overrides = {} } = given;
  return { project, entry, size: sizeOf(options) ?? sizeOf(given), bindings, overrides, origin };
}

export async function loadJob(
  file: string,
  options: JobOptions,
  targets?: readonly Target[],
): Promise<Job> {
  const { size, ...task } = await loadTask(file, "compute", options, targets);
  if (size) return { ...task, size };
  throw task.origin === undefined
    ? wrongCall("Nothing says how much to run.", "Give --threads, --workgroups or --input.")
    : badInput(`${task.origin} has neither "threads" nor "workgroups".`, STAGES.compute.example);
}

/** Runs the job, and then destroys the device. */
export function runJob(device: Device, job: Job): Promise<Record<string, HostValue>> {
  return perform(device, job, async (bindings) => {
    const kernel = await device.kernel(job.entry, { overrides: job.overrides });
    return kernel.run(bindings, job.size);
  });
}

/** Does some work with a task's bindings, blames its job file for bad ones, and destroys the device. */
export async function perform<Result>(
  device: Device,
  task: Task,
  work: (bindings: Bindings) => Promise<Result>,
): Promise<Result> {
  try {
    return await work(await withHandles(device, task));
  } catch (error) {
    throw blame(task, error as Error & { code?: unknown });
  } finally {
    device.destroy();
  }
}

function blame({ origin, entry }: Task, error: Error & { code?: unknown }): Error {
  if (!["invalid-binding", "invalid-value", "invalid-option"].includes(`${error.code}`)) {
    return error;
  }
  const { example } = STAGES[entry.stage as Stage];
  return origin === undefined
    ? badInput(error.message, `Give the values in a file, with --input. ${example}`)
    : badInput(`${origin}: ${error.message}`);
}

async function withHandles(device: Device, task: Task): Promise<Bindings> {
  if (!task.entry.handles) return task.bindings;
  const { openHandles } = await import("./handles.ts");
  return { ...task.bindings, ...openHandles(device, task) };
}

async function readJson(input: string, origin: string, stage: Stage): Promise<unknown> {
  const bytes =
    input === "-" ? await buffer(process.stdin) : onFile("read", input, () => readFileSync(input));
  const text = decodeText(bytes);
  if (text.trim() === "") throw badInput(`${origin} is empty.`, STAGES[stage].example);
  return parseJson(text, origin);
}

function checkJob(job: unknown, origin: string, stage: Stage): JobFile {
  const { keys, example } = STAGES[stage];
  if (!isRecord(job)) throw badInput(`${origin} must hold one object.`, example);
  const unknown = Object.keys(job).find((key) => !keys.includes(key));
  if (unknown !== undefined) {
    throw badInput(
      `${origin} has ${JSON.stringify(unknown)}, which is no part of a job.`,
      `The parts are ${keys.join(", ")}. ${example}`,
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
      throw badInput(`${origin}: "${key}" must be an object, with a value for each name.`, example);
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
  stage: Stage,
  entries: readonly Entry[],
  fromOption: string | undefined,
  fromJob: string | undefined,
): Entry {
  const { one, several } = STAGES[stage];
  const candidates = entries.filter((entry) => entry.stage === stage);
  if (candidates.length === 0) {
    throw badInput(
      `${file} has no ${one}.`,
      `A ${one} is an exported function under \`@${stage}\`.`,
    );
  }
  const names = candidates.map(({ name }) => name).join(", ");
  const wanted = fromOption ?? fromJob;
  if (wanted === undefined) {
    if (candidates.length === 1) return candidates[0]!;
    throw wrongCall(`${file} has several ${several}: ${names}.`, "Choose one with --entry.");
  }
  const entry = candidates.find(({ name }) => name === wanted);
  if (entry) return entry;
  const failure = fromOption === undefined ? badInput : wrongCall;
  throw failure(`${file} has no ${one} ${JSON.stringify(wanted)}.`, `It has ${names}.`);
}
