import { JOB, type WasmCode, type WasmExports } from "@lanewise/format";
import type { Job, KernelRequest, Pending, Program, Region } from "../device/backend.ts";
import { overrideBits } from "../device/override-bits.ts";
import { workgroupCount } from "../device/size.ts";
import { alignUp, type Block } from "./heap.ts";
import type { Machine } from "./machine.ts";

/** Waking other threads costs more than they save on work that takes less than this. */
const SHARING_MILLISECONDS = 0.25;

/** Work expected to take less than this is not worth cutting up to measure. */
const TRIFLING_MILLISECONDS = 0.01;

/** Engines switch to optimised WebAssembly only between calls, so no call should be much longer. */
const SLICE_MILLISECONDS = 1;

const SHARED_MEMORY_FLAG = 0x02;

export async function compileProgram(
  machine: Machine,
  request: KernelRequest,
  code: WasmCode,
  moduleId: number,
): Promise<Program<Block>> {
  const text = atob(code.module);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  if (machine.heap.isShared) bytes[code.memoryFlagsOffset]! |= SHARED_MEMORY_FLAG;
  const { module, instance } = await WebAssembly.instantiate(bytes, {
    env: { memory: machine.heap.memory },
  });
  const { run } = instance.exports as unknown as WasmExports;
  return new CpuProgram(machine, request, {
    module,
    moduleId,
    run,
    scratchBytes: alignUp(code.scratchBytes),
  });
}

interface Executable extends WasmExports {
  readonly module: WebAssembly.Module;
  readonly moduleId: number;
  readonly scratchBytes: number;
}

class CpuProgram implements Program<Block> {
  readonly subgroups: Program["subgroups"];
  readonly #machine: Machine;
  readonly #executable: Executable;
  readonly #overrides: Uint32Array;
  /** A dispatch takes one block: the job record, room for each uniform, then each thread's scratch. */
  readonly #uniformOffsets: readonly number[];
  readonly #scratchOffset: number;
  /** Milliseconds for a workgroup, as last measured. */
  #cost: number | undefined;

  constructor(machine: Machine, request: KernelRequest, executable: Executable) {
    const { entry, bindings, overrides } = request;
    this.subgroups = entry.requires.subgroups ? "native" : "none";
    this.#machine = machine;
    this.#executable = executable;
    this.#overrides = overrideBits(request);
    let end = alignUp(4 * (JOB.bindings + 2 * bindings.length + overrides.length));
    this.#uniformOffsets = bindings.map(({ kind, layout }) => {
      const offset = end;
      if (kind === "uniform") end += alignUp(layout.bytes);
      return offset;
    });
    this.#scratchOffset = end;
  }

  dispatch(job: Job<Block>): Promise<void> {
    const { heap, pool } = this.#machine;
    const scratchBytes = this.#executable.scratchBytes * (pool?.capacity ?? 1);
    const block = heap.allocate(this.#scratchOffset + scratchBytes);
    this.#record(job, block.address);
    return this.#execute(job, block);
  }

  #record({ threads, workgroups, resources, lengths }: Job<Block>, address: number): void {
    const { words } = this.#machine.heap;
    const record = address / 4;
    for (let axis = 0; axis < 3; axis++) {
      words[record + JOB.threads + axis] = threads[axis]!;
      words[record + JOB.workgroups + axis] = workgroups[axis]!;
    }
    words[record + JOB.concurrent] = 0;
    let at = record + JOB.bindings;
    resources.forEach((resource, index) => {
      const room = address + this.#uniformOffsets[index]!;
      if (resource instanceof Uint32Array) words.set(resource, room / 4);
      words[at++] = resource instanceof Uint32Array ? room : addressOf(resource);
      words[at++] = lengths[index]!;
    });
    words.set(this.#overrides, at);
  }

  async #execute(job: Job<Block>, block: Block): Promise<void> {
    this.#machine.running = job;
    // The call that queued the job returns before any of it runs.
    await undefined;
    const rest = this.#run(block.address, workgroupCount(job.workgroups));
    if (rest) await rest;
    this.#machine.heap.free(block);
    this.#machine.running = undefined;
  }

  /**
   * The cost of a workgroup depends on the data as much as on the kernel. So the caller runs growing
   * slices, measures them, and calls in the workers as soon as what is left looks worth it.
   */
  #run(job: number, count: number): Pending {
    const { pool, heap } = this.#machine;
    const { run } = this.#executable;
    const scratch = job + this.#scratchOffset;
    if (count === 1) return run(job, scratch, 0, 1);

    const start = performance.now();
    let first = 0;
    while (
      !pool ||
      count - first < 2 ||
      (this.#cost ?? 0) * (count - first) < SHARING_MILLISECONDS
    ) {
      const end = sliceEnd(first, count, this.#cost);
      run(job, scratch, first, end);
      this.#cost = (performance.now() - start) / end;
      if (end === count) return;
      first = end;
    }
    heap.words[job / 4 + JOB.concurrent] = 1;
    const { cost, rest } = pool.share({ ...this.#executable, job, scratch, first, end: count });
    this.#cost = cost ?? this.#cost;
    return rest;
  }
}

/** Where the slice that starts at `first` ends, given the milliseconds of a workgroup if known. */
function sliceEnd(first: number, count: number, cost: number | undefined): number {
  if (cost !== undefined && cost * (count - first) < TRIFLING_MILLISECONDS) return count;
  const grown = first * 8 || Math.ceil(count / 64);
  return Math.min(count, grown, first + Math.ceil(SLICE_MILLISECONDS / (cost ?? 0)));
}

export function addressOf({ memory, offset }: Region<Block>): number {
  return memory.address + offset;
}
