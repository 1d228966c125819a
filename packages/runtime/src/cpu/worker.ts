/** The script of a CPU worker, in browsers and in Node. What it throws loses the device. */
import type { WasmExports } from "@lanewise/format";
import { completes, runChunks, type Greeting, type Invitation } from "./share.ts";

/** Workers are not told when a kernel is dropped, so they keep only the latest instances. */
const KEPT_INSTANCES = 64;

const port = (globalThis.process?.getBuiltinModule("node:worker_threads").parentPort ??
  globalThis) as unknown as MessagePort;

port.onmessage = ({ data: { memory, counters } }: MessageEvent<Greeting>) => {
  const instances = new Map<number, WasmExports>();

  function instanceOf({ module, moduleId }: Invitation): WasmExports {
    const instance =
      instances.get(moduleId) ??
      (new WebAssembly.Instance(module, { env: { memory } }).exports as unknown as WasmExports);
    instances.delete(moduleId);
    instances.set(moduleId, instance);
    if (instances.size > KEPT_INSTANCES) instances.delete(instances.keys().next().value!);
    return instance;
  }

  port.onmessage = ({ data: invitation }: MessageEvent<Invitation>) => {
    const ran = runChunks(counters, invitation, instanceOf(invitation).run, invitation.scratch);
    if (completes(counters, ran)) port.postMessage("completed");
  };
  port.postMessage("ready");
};
