import { createDevice } from "@lanewise/runtime";
import gpuJs from "gpu.js";
import { loadEntry } from "../kernels.ts";
import type { Row } from "../measure.ts";
import { contest } from "../suite/contest.ts";
import { PORTS } from "../suite/gpu-js.ts";
import { onHost } from "../suite/workload.ts";

export const row: Row = {
  summary:
    "the CPU backend on one thread, host arrays in and out, beside gpu.js in its WebAssembly mode",
  async run(wanted) {
    const device = await createDevice({ backend: "cpu", threads: 1 });
    const gpu = new gpuJs.GPU({ mode: "webasm" });
    await contest(
      (title) => wanted(title) && Object.hasOwn(PORTS, title.split(" ")[0]!),
      async (workload, size) => {
        const kernel = await device.kernel(await loadEntry(workload.kernel));
        return onHost(
          "Lanewise",
          workload.prepare(size),
          ({ bindings, dispatch, output }) =>
            async () =>
              (await kernel.run(bindings, dispatch))[output],
        );
      },
      (workload, size) =>
        onHost("gpu.js", workload.prepare(size), ({ bindings }) =>
          PORTS[workload.kernel]!(gpu, size, bindings),
        ),
    );
    device.destroy();
    await gpu.destroy();
  },
};
