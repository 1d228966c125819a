import { asLanewiseError, fail, LanewiseError } from "../error.ts";
import type { Graphics } from "../graphics/backend.ts";
import type { Backend, Pending, Region } from "./backend.ts";

/** Why a device stopped working. */
export interface DeviceLoss {
  readonly reason: "destroyed" | "unknown";
  readonly message: string;
}

type Step = () => Pending;

/**
 * A device's one ordered queue, which also holds its lifetime. A step runs as it is pushed, unless
 * an earlier one is still pending. So host data needs a snapshot only while the queue is `blocked`.
 */
export class Queue {
  readonly backend: Backend;
  readonly lost: Promise<DeviceLoss>;
  /** The backend's graphics, once they have loaded. */
  graphics: Graphics | undefined;
  /** What the device's pipelines share. */
  targets: object | undefined;
  #loadingGraphics: Promise<Graphics> | undefined;
  #announceLoss!: (loss: DeviceLoss) => void;
  #failure: LanewiseError | undefined;
  #waiting: Step[] | undefined;
  /** The answers still owed, each with the way to refuse it. */
  readonly #owed = new Map<Promise<unknown>, (error: LanewiseError) => void>();

  constructor(backend: Backend) {
    this.backend = backend;
    this.lost = new Promise((resolve) => (this.#announceLoss = resolve));
    void backend.lost?.then((cause) => this.#lose(cause));
  }

  get blocked(): boolean {
    return !!this.#waiting;
  }

  checkAlive(): void {
    if (this.#failure) throw this.#failure;
  }

  push(step: Step): void {
    if (this.#waiting) {
      this.#waiting.push(step);
    } else if (!this.#failure) {
      const pending = step();
      if (pending) void this.#drain(pending);
    }
  }

  /** Queues a step for its answer, which later steps do not wait for. */
  ask<Answer>(question: () => Answer | Promise<Answer>): Promise<Answer> {
    this.checkAlive();
    let refuse!: (error: LanewiseError) => void;
    const answer = new Promise<Answer>((resolve, reject) => {
      refuse = reject;
      const attempt = async () => question();
      this.push(
        () => void attempt().then(resolve, (error) => reject(asLanewiseError("driver", error))),
      );
    });
    const settle = () => this.#owed.delete(answer);
    this.#owed.set(answer, refuse);
    answer.then(settle, settle);
    return answer;
  }

  read<Result>(source: Region, take: (words: Uint32Array) => Result): Promise<Result> {
    return this.ask(() =>
      source.bytes ? this.backend.read(source, take) : take(new Uint32Array()),
    );
  }

  copy(target: Region, source: Region): void {
    this.push(() => this.backend.copy(target, source));
  }

  release(region: Region): void {
    this.push(() => this.backend.release(region));
  }

  loadGraphics(): Promise<Graphics> {
    const { backend } = this;
    if (!backend.graphics) fail("unavailable", `The ${backend.name} backend has no textures.`);
    return (this.#loadingGraphics ??= backend.graphics().then((each) => (this.graphics = each)));
  }

  /** Holds back later steps until they can use `graphics`. */
  awaitGraphics(): void {
    if (!this.graphics) this.push(() => this.loadGraphics().then(() => {}));
  }

  pushGraphics(step: (graphics: Graphics) => Pending): void {
    this.awaitGraphics();
    this.push(() => step(this.graphics!));
  }

  async finish(): Promise<void> {
    const earlier = Promise.allSettled(this.#owed.keys());
    await this.ask(() => this.backend.finish?.());
    await earlier;
    this.checkAlive();
  }

  destroy(): void {
    this.#end("destroyed", new LanewiseError("destroyed", "The device is destroyed."));
  }

  async #drain(first: Promise<void>): Promise<void> {
    const waiting: Step[] = (this.#waiting = []);
    try {
      await first;
      while (waiting.length > 0) {
        for (const step of waiting.splice(0)) {
          const pending = this.#failure ? undefined : step();
          if (pending) await pending;
        }
      }
    } catch (error) {
      this.#lose(error);
    }
    this.#waiting = undefined;
  }

  #lose(cause: unknown): void {
    const message = `The device is lost: ${asLanewiseError("driver", cause).message}`;
    this.#end("unknown", new LanewiseError("device-lost", message, { cause }));
  }

  #end(reason: DeviceLoss["reason"], failure: LanewiseError): void {
    if (this.#failure) return;
    this.#failure = failure;
    for (const refuse of this.#owed.values()) refuse(failure);
    this.backend.destroy();
    this.#announceLoss({ reason, message: failure.message });
  }
}
