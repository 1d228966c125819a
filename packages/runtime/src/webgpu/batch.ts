import { COPY_SOURCE, COPY_TARGET, INDEX, UNIFORM, VERTEX } from "./flags.ts";
import type { Memory, Tracked } from "./memory.ts";
import { firstError, watch, type Outcome } from "./outcome.ts";

export const RING_BYTES = 2 ** 20;

/**
 * The commands of one submission, which goes out by the next microtask. Dispatches share a pass, and
 * their host values share a ring that is uploaded once.
 *
 * One invalid command voids a whole submission. So each buffer that it writes takes on its outcome,
 * and it takes on that of each buffer it uses. Whoever reads a buffer then gets either the right
 * value or the error that spoiled it.
 */
export class Batch {
  readonly device: GPUDevice;
  readonly ring: GPUBuffer;
  /** Counts submissions. */
  number = 1;
  /** Whoever last set the state of the open pass. */
  passOwner: object | undefined;
  /** The open pass, where it draws, and what it draws to. */
  drawing: { readonly pass: GPURenderPassEncoder; readonly to: object | undefined } | undefined;
  /** Gives the timestamps that a new pass writes, while `device.time` is at work. */
  timestamps: (() => GPUComputePassTimestampWrites) | undefined;
  readonly #ringWords = new Uint32Array(RING_BYTES / 4);
  readonly #alignment: number;
  /** The first error that nobody has been told of. */
  #untold: Outcome | undefined;
  #ringEnd = 0;
  #encoder: GPUCommandEncoder | undefined;
  #pass: GPUComputePassEncoder | undefined;
  #used: Tracked[] = [];
  #causes: (Outcome | undefined)[] = [];

  constructor(device: GPUDevice) {
    this.device = device;
    this.ring = device.createBuffer({
      size: RING_BYTES,
      usage: UNIFORM | VERTEX | INDEX | COPY_SOURCE | COPY_TARGET,
    });
    this.#alignment = device.limits.minUniformBufferOffsetAlignment;
  }

  /** The encoder, with no pass open. */
  commands(): GPUCommandEncoder {
    this.#endPass();
    if (!this.#encoder) queueMicrotask(() => this.submit());
    return (this.#encoder ??= this.device.createCommandEncoder());
  }

  pass(): GPUComputePassEncoder {
    return (this.#pass ??= this.commands().beginComputePass(
      this.timestamps && { timestampWrites: this.timestamps() },
    ));
  }

  use(memory: Memory, writes: boolean): GPUBuffer {
    this.track(memory, writes);
    return memory.buffer;
  }

  track(memory: Tracked, writes: boolean): void {
    if (memory.usedIn !== this.number) {
      memory.usedIn = this.number;
      this.#used.push(memory);
      this.#causes.push(memory.outcome);
    }
    if (writes) memory.writtenIn = this.number;
  }

  /** Makes driver calls whose failure would spoil this batch. */
  watch<Result>(calls: () => Result): Result {
    const [result, outcome] = watch(this.device, calls);
    this.#causes.push(outcome);
    return result;
  }

  /** Keeps an outcome for `finish`. */
  report(outcome: Outcome): Outcome {
    this.#untold = firstError([this.#untold, outcome]);
    return outcome;
  }

  /** Waits for some work, and throws the cause of a failure rather than its symptom. */
  async confirm(outcome: Outcome | undefined, work: Promise<unknown>): Promise<void> {
    const [cause] = await Promise.all([outcome, Promise.allSettled([work])]);
    if (cause) {
      this.#untold = this.#untold?.then((first) => (first === cause ? undefined : first));
      throw cause;
    }
    await work;
  }

  finish(): Promise<void> {
    this.submit();
    return this.confirm(this.#untold, this.device.queue.onSubmittedWorkDone());
  }

  /** Submits now, if `count` values of `bytes` in all might not fit in the ring. */
  reserve(bytes: number, count: number): void {
    if (this.#ringEnd + bytes + count * this.#alignment > RING_BYTES) this.submit();
  }

  /** Puts words in the ring and gives their offset, which is `known` if they are there already. */
  stage(words: Uint32Array, known = RING_BYTES): number {
    const ring = this.#ringWords;
    const count = words.length;
    if (known + 4 * count <= this.#ringEnd) {
      let index = 0;
      while (index < count && ring[known / 4 + index] === words[index]) index++;
      if (index === count) return known;
    }
    const offset = Math.ceil(this.#ringEnd / this.#alignment) * this.#alignment;
    for (let index = 0; index < count; index++) ring[offset / 4 + index] = words[index]!;
    this.#ringEnd = offset + 4 * count;
    return offset;
  }

  /** Submits now, if the batch uses a buffer that is about to change outside it. */
  settle(memory: Tracked): void {
    if (memory.usedIn === this.number) this.submit();
  }

  submit(): void {
    const encoder = this.#encoder;
    if (!encoder) return;
    const { queue } = this.device;
    this.watch(() => {
      this.#endPass();
      if (this.#ringEnd) queue.writeBuffer(this.ring, 0, this.#ringWords.buffer, 0, this.#ringEnd);
      queue.submit([encoder.finish()]);
    });
    const outcome = this.report(firstError(this.#causes));
    for (const memory of this.#used) if (memory.writtenIn === this.number) memory.outcome = outcome;
    this.number++;
    this.#encoder = undefined;
    this.#ringEnd = 0;
    this.#used = [];
    this.#causes = [];
  }

  #endPass(): void {
    this.#pass?.end();
    this.drawing?.pass.end();
    this.#pass = this.drawing = this.passOwner = undefined;
  }
}
