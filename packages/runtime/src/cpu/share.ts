/**
 * How threads share a job. Its workgroups are cut into chunks, and each chunk has a ticket. One
 * counter hands out the tickets of all jobs and never starts again, so a worker that wakes after its
 * job is over finds the counter past that job's tickets, and touches nothing.
 */
import type { WasmExports } from "@lanewise/format";

/** Indices into the counters that a device's threads share. */
export const NEXT_TICKET = 0;
export const CHUNKS_LEFT = 1;

export interface SharedJob {
  /** The address of the job record. */
  readonly job: number;
  readonly first: number;
  readonly end: number;
  readonly chunkSize: number;
  readonly firstTicket: number;
}

/** What a worker is sent once. It answers when it is ready. */
export interface Greeting {
  readonly memory: WebAssembly.Memory;
  readonly counters: Int32Array;
}

/** What a worker is sent for each job. It answers only if it is the one to complete it. */
export interface Invitation extends SharedJob {
  readonly module: WebAssembly.Module;
  /** Tells modules apart, since each message brings a new object. */
  readonly moduleId: number;
  readonly scratch: number;
}

export function chunkCount({ first, end, chunkSize }: SharedJob): number {
  return Math.ceil((end - first) / chunkSize);
}

/** Runs chunks until all are claimed, and gives how many this thread ran. */
export function runChunks(
  counters: Int32Array,
  shared: SharedJob,
  run: WasmExports["run"],
  scratch: number,
): number {
  const count = chunkCount(shared);
  for (let ran = 0; ;) {
    const ticket = Atomics.load(counters, NEXT_TICKET);
    const chunk = (ticket - shared.firstTicket) >>> 0;
    if (chunk >= count) return ran;
    if (Atomics.compareExchange(counters, NEXT_TICKET, ticket, ticket + 1) !== ticket) continue;
    const first = shared.first + chunk * shared.chunkSize;
    run(shared.job, scratch, first, Math.min(shared.end, first + shared.chunkSize));
    ran++;
  }
}

/** Reports a thread's chunks as done, and gives whether that completed the job. */
export function completes(counters: Int32Array, ran: number): boolean {
  return ran > 0 && Atomics.sub(counters, CHUNKS_LEFT, ran) === ran;
}
