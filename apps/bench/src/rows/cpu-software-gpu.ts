import { dawn } from "@lanewise/conformance";
import { createDevice } from "@lanewise/runtime";
import { report, type Row } from "../measure.ts";
import { contest } from "../suite/contest.ts";
import { onDevice } from "../suite/workload.ts";

export const row: Row = {
  summary: "the CPU backend on two threads, beside the same kernels on Dawn",
  async run(wanted) {
    const gpu = await dawn();
    report("driver", (await gpu.requestAdapter())?.info.description ?? "none");
    const cpu = await createDevice({ backend: "cpu", threads: 2 });
    const webgpu = await createDevice({ backend: "webgpu", gpu });
    await contest(
      wanted,
      (workload, size) => onDevice("CPU", cpu, workload, size),
      (workload, size) => onDevice("WebGPU", webgpu, workload, size),
    );
    cpu.destroy();
    webgpu.destroy();
  },
};
