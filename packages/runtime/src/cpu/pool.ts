import { startThread } from "#threads";
import type { WasmExports } from "@lanewise/format";
import {
  chunkCount,
  CHUNKS_LEFT,
  completes,
  NEXT_TICKET,
  runChunks,
  type Greeting,
  type Invitation,
} from "./share.ts";
import type { Thread } from "./thread.ts";

/** The text of worker.ts as a script. The build supplies it. */
declare const WORKER_SOURCE: string;

/** Enough chunks that uneven work evens out, and few enough that each is a long run of memory. */
const CHUNKS_PER_THREAD = 32;

/** Waiting for a message takes about this long, so a shorter wait is better spent spinning. */
const SPIN_MILLISECONDS = 0.2;

export interface Task {
  readonly module: WebAssembly.Module;
  readonly moduleId: number;
  readonly run: WasmExports["run"];
  readonly job: number;
  /** The first thread's working memory. Each other thread's follows, `scratchBytes` further on. */
  readonly scratch: number;
  readonly scratchBytes: number;
  readonly first: number;
  readonly end: number;
}

export interface PoolOwner {
  /** Called if a worker dies, since the chunks that it had claimed die with it. */
  lose(cause: Error): void;
}

export function warnOfOneThread(reason: string): void {
  console.warn(`Lanewise runs on one CPU thread, because ${reason}.`);
}

/** The workers of a device. The caller's thread works beside them, and never waits for one to start. */
export class Pool {
  /** The most threads that a job may run on, the caller's included. */
  readonly capacity: number;
  readonly #greeting: Greeting;
  readonly #url: string | URL | undefined;
  /** Running workers keep the pool alive, so it must not keep its device alive in turn. */
  readonly #owner: WeakRef<PoolOwner>;
  readonly #abandoned = new FinalizationRegistry(() => this.stop());
  readonly #threads = new Set<Thread>();
  #started: Promise<unknown> | undefined;
  #onCompleted: (() => void) | undefined;
  #stopped = false;

  constructor(
    owner: PoolOwner,
    memory: WebAssembly.Memory,
    capacity: number,
    url: string | URL | undefined,
  ) {
    this.capacity = capacity;
    this.#greeting = { memory, counters: new Int32Array(new SharedArrayBuffer(8)) };
    this.#url = url;
    this.#owner = new WeakRef(owner);
    this.#abandoned.register(owner, undefined);
  }

  /** How many threads run kernels, or will once a job is large enough to start them. */
  get size(): number {
    return this.#started ? this.#threads.size + 1 : this.capacity;
  }

  /** Starts the workers, and resolves when each is ready or has failed to start. */
  async start(): Promise<void> {
    const started = this.#launch();
    this.#keepAlive(true);
    await started;
    this.#keepAlive(false);
  }

  /**
   * Runs a task on all threads. Gives the milliseconds that a workgroup took on the caller's, if it
   * got any, and a promise of the end, if others are still at theirs.
   */
  share({ run, scratchBytes, ...task }: Task): { cost?: number; rest?: Promise<void> } {
    void this.#launch();
    const { counters } = this.#greeting;
    const invitation: Invitation = {
      ...task,
      chunkSize: Math.ceil((task.end - task.first) / (this.size * CHUNKS_PER_THREAD)),
      firstTicket: Atomics.load(counters, NEXT_TICKET),
    };
    Atomics.store(counters, CHUNKS_LEFT, chunkCount(invitation));
    let { scratch } = task;
    for (const thread of this.#threads) {
      thread.post({ ...invitation, scratch: (scratch += scratchBytes) });
    }
    const start = performance.now();
    const chunks = runChunks(counters, invitation, run, task.scratch);
    const cost = chunks ? (performance.now() - start) / (chunks * invitation.chunkSize) : undefined;
    const rest = completes(counters, chunks) ? undefined : this.#completion();
    return { cost, rest };
  }

  stop(): void {
    this.#stopped = true;
    for (const thread of this.#threads) thread.stop();
    this.#threads.clear();
  }

  async #completion(): Promise<void> {
    const isComplete = () => Atomics.load(this.#greeting.counters, CHUNKS_LEFT) === 0;
    const deadline = performance.now() + SPIN_MILLISECONDS;
    while (performance.now() < deadline) if (isComplete()) return;
    this.#keepAlive(true);
    // A message may be about an earlier job, whose end was seen while spinning.
    while (!isComplete()) await new Promise<void>((resolve) => (this.#onCompleted = resolve));
    this.#keepAlive(false);
  }

  #launch(): Promise<unknown> {
    return (this.#started ??= Promise.allSettled(
      Array.from({ length: this.capacity - 1 }, () => this.#launchOne()),
    ).then((outcomes) => {
      const failure = outcomes.find((outcome) => outcome.status === "rejected");
      if (failure && this.#threads.size === 0 && !this.#stopped) {
        warnOfOneThread(
          `its workers could not start (${(failure.reason as Error).message}). Serve @lanewise/runtime/worker.js and give its address as workerUrl`,
        );
      }
    }));
  }

  #launchOne(): Promise<void> {
    return new Promise((resolve, reject) => {
      let isReady = false;
      const thread = startThread(WORKER_SOURCE, this.#url, {
        onMessage: () => {
          isReady = true;
          resolve();
          this.#onCompleted?.();
        },
        onFailure: (reason) => {
          if (isReady) this.#owner.deref()?.lose(new Error(`A CPU worker died: ${reason}.`));
          this.#threads.delete(thread);
          thread.stop();
          reject(new Error(reason));
        },
      });
      this.#threads.add(thread);
      thread.keepAlive(false);
      thread.post(this.#greeting);
    });
  }

  #keepAlive(needed: boolean): void {
    for (const thread of this.#threads) thread.keepAlive(needed);
  }
}
