/** The half of the WebGL2 row that runs in the page. */
import { createDevice, type Entry } from "@lanewise/runtime";
import gpuJs, { type GPU, type IGPUKernelSettings } from "gpu.js";
import { timeRuns, type Contender } from "../measure.ts";
import { PORTS } from "../suite/gpu-js.ts";
import { SUITE } from "../suite/index.ts";
import { onHost } from "../suite/workload.ts";

/** Which of gpu.js's two ways of packing its results is faster depends on the kernel. */
const PEERS: Readonly<Record<string, IGPUKernelSettings>> = {
  "gpu.js": {},
  "gpu.js packed": { optimizeFloatMemory: true },
};

const device = await createDevice({ backend: "webgl2" });
const gpu = new gpuJs.GPU({ mode: "webgl2" });
let contenders: readonly Contender[] = [];

/** Makes the contenders for one workload, and gives their names. */
export async function enter(name: string, size: number, entry: Entry): Promise<string[]> {
  const workload = SUITE.find(({ kernel }) => kernel === name)!;
  const kernel = await device.kernel(entry, { fallback: "error" });
  const ours = onHost("Lanewise", workload.prepare(size), ({ bindings, output }) => {
    const threads = (bindings[output] as Float32Array).length;
    // As in gpu.js, a result that is only written is not uploaded.
    const given = name === "saxpy" ? bindings : { ...bindings, [output]: threads };
    return async () => (await kernel.run(given, { threads }))[output];
  });
  const peers = Object.entries(PEERS).map(([peer, extra]) => {
    const createKernel = (source: () => number, settings: IGPUKernelSettings) =>
      gpu.createKernel(source, { ...settings, ...extra });
    return onHost(peer, workload.prepare(size), ({ bindings }) =>
      PORTS[name]!({ createKernel } as unknown as GPU, size, bindings),
    );
  });
  contenders = [ours, ...peers];
  return contenders.map((contender) => contender.name);
}

export async function check(position: number): Promise<void> {
  await contenders[position]!.check();
}

export function time(position: number, period: number): Promise<number> {
  return timeRuns(contenders[position]!, period);
}
