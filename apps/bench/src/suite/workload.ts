import type { Device, DeviceBuffer, DispatchSize, HostValue } from "@lanewise/runtime";
import { requireClose, type Tolerance } from "../check.ts";
import { loadEntry } from "../kernels.ts";
import type { Contender } from "../measure.ts";

/** A kernel of `kernels/`, and the same work in plain JavaScript. */
export interface Workload {
  readonly kernel: string;
  /** A small and a large one. Neither is a power of two. */
  readonly sizes: readonly [small: number, large: number];
  readonly prepare: (size: number) => Task;
}

export interface Task {
  /** Every binding, as it is before the first run. */
  readonly bindings: Readonly<Record<string, HostValue>>;
  readonly dispatch: DispatchSize;
  /** The binding that holds the result. */
  readonly output: string;
  /** Does the work in JavaScript, into arrays made beforehand. */
  readonly plain: () => ArrayLike<number>;
  readonly tolerance?: Tolerance;
}

/** The same numbers every time, evenly spread from `low` up to `high`. */
export function randomFloats(count: number, low = 0, high = 1): Float32Array {
  let state = count + 1000 * high;
  return Float32Array.from({ length: count }, () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + (high - low) * ((state >>> 8) / 2 ** 24);
  });
}

/** The kernel on a device, with its storage resident there. Its result must match JavaScript's. */
export async function onDevice(
  name: string,
  device: Device,
  workload: Workload,
  size: number,
): Promise<Contender> {
  const task = workload.prepare(size);
  const entry = await loadEntry(workload.kernel);
  const kernel = await device.kernel(entry);
  const buffers: Record<string, DeviceBuffer> = {};
  for (const { name, kind } of entry.bindings) {
    if (kind === "storage") buffers[name] = kernel.buffer(name, task.bindings[name]);
  }
  const bindings = { ...task.bindings, ...buffers };
  return {
    name,
    run() {
      kernel.dispatch(bindings, task.dispatch);
      return device.finish();
    },
    async check() {
      const result = numbersOf(await buffers[task.output]!.read());
      requireClose(`${workload.kernel} on ${name}`, result, task.plain(), task.tolerance);
    },
  };
}

/**
 * A contender that takes the task's host values each time, leaves them alone, and returns the
 * result.
 */
export function onHost(
  name: string,
  task: Task,
  prepare: (task: Task) => () => unknown,
): Contender {
  const run = prepare(task);
  async function check(): Promise<void> {
    const result = numbersOf(await run());
    // Plain JavaScript may work in place, so it goes last.
    requireClose(name, result, task.plain(), task.tolerance);
  }
  return { name, run, check };
}

function numbersOf(value: unknown): ArrayLike<number> {
  if (ArrayBuffer.isView(value)) return value as Float32Array;
  if (typeof value === "number") return [value];
  return Object.values(value as object).flatMap((part) => Array.from(numbersOf(part)));
}
