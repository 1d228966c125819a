/** A worker, as the pool needs it from a browser or from Node. */
export interface Thread {
  post(message: unknown): void;
  /** Whether the process should stay alive for this thread's sake. */
  keepAlive(needed: boolean): void;
  stop(): void;
}

export interface ThreadEvents {
  onMessage(): void;
  onFailure(reason: string): void;
}
