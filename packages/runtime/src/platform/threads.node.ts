import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Thread, ThreadEvents } from "../cpu/thread.ts";

export function coreCount(): number {
  return availableParallelism();
}

export function threadsObstacle(): string | undefined {
  return undefined;
}

export function startThread(
  source: string,
  url: string | URL | undefined,
  events: ThreadEvents,
): Thread {
  const location = url ?? `data:text/javascript,${encodeURIComponent(source)}`;
  const script = /^(?:data|file):/.test(String(location)) ? new URL(location) : location;
  // The caller's flags may name loaders, which a worker has no use for.
  const worker = new Worker(script, { execArgv: [] });
  worker.on("message", events.onMessage);
  worker.on("error", (error: Error) => events.onFailure(error.message));
  worker.on("exit", (code) => events.onFailure(`it exited with code ${code}`));
  return {
    post: (message) => worker.postMessage(message),
    keepAlive: (needed) => (needed ? worker.ref() : worker.unref()),
    stop: () => void worker.terminate(),
  };
}
