import type { Thread, ThreadEvents } from "../cpu/thread.ts";

export function coreCount(): number {
  return navigator.hardwareConcurrency;
}

/** Why threads cannot share memory here, if they cannot. */
export function threadsObstacle(): string | undefined {
  return globalThis.crossOriginIsolated ? undefined : "the page is not cross-origin isolated";
}

export function startThread(
  source: string,
  url: string | URL | undefined,
  events: ThreadEvents,
): Thread {
  const blobUrl = url ? "" : URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(url ?? blobUrl);
  // A worker takes hold of its blob as it is made.
  URL.revokeObjectURL(blobUrl);
  worker.onmessage = events.onMessage;
  worker.onerror = (event) => {
    event.preventDefault();
    events.onFailure(event.message ?? "its script did not load");
  };
  return {
    post: (message) => worker.postMessage(message),
    keepAlive() {},
    stop: () => worker.terminate(),
  };
}
