/**
 * Plain JavaScript runs in a fresh thread for each comparison. Once any buffer has been detached,
 * as growing a WebAssembly memory does, V8 slows every typed array of that thread, and code that
 * has seen other arrays is slower than code that has seen only these.
 */
import { once } from "node:events";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { timeRuns, type Contender } from "../measure.ts";
import { SUITE } from "./index.ts";
import type { Workload } from "./workload.ts";

interface Assignment {
  readonly kernel: string;
  readonly size: number;
}

/** Its results are what the other contenders are checked against. */
export function inJavaScript({ kernel }: Workload, size: number): Contender {
  const worker = new Worker(new URL(import.meta.url), {
    workerData: { kernel, size } satisfies Assignment,
  });
  async function time(period: number): Promise<number> {
    worker.ref();
    worker.postMessage(period);
    const [least] = await once(worker, "message");
    worker.unref();
    return least as number;
  }
  return { name: "JavaScript", run: () => time(0), check() {}, time };
}

if (!isMainThread) {
  const { kernel, size } = workerData as Assignment;
  const { plain } = SUITE.find((workload) => workload.kernel === kernel)!.prepare(size);
  parentPort!.on("message", async (period: number) => {
    parentPort!.postMessage(await timeRuns({ name: kernel, run: plain, check() {} }, period));
  });
}
