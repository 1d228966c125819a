import { threadsObstacle } from "#threads";
import type { Job } from "../device/backend.ts";
import { Heap, type Block } from "./heap.ts";
import { Pool, type PoolOwner } from "./pool.ts";

/** What all the kernels of a CPU device share. */
export class Machine implements PoolOwner {
  readonly heap: Heap;
  /** Absent where only the caller's thread runs. */
  readonly pool: Pool | undefined;
  readonly lost: Promise<Error>;
  lose!: (cause: Error) => void;
  /** Holds the running job's buffers, which would be freed if the collector took them. */
  running: Job<Block> | undefined;

  constructor(threads: number, workerUrl: string | URL | undefined) {
    // Growing an unshared memory detaches its buffer, after which V8 checks every typed-array
    // access in the thread, the caller's own included. So even one thread shares where it can.
    this.heap = new Heap(!threadsObstacle());
    this.pool = threads > 1 ? new Pool(this, this.heap.memory, threads, workerUrl) : undefined;
    this.lost = new Promise((resolve) => (this.lose = resolve));
  }
}
