import { dawn } from "@lanewise/conformance";
import { createDevice, type Device } from "@lanewise/runtime";
import { withHandWritten } from "../by-hand.ts";
import { compare, report, type Row } from "../measure.ts";
import { blur } from "../suite/blur.ts";
import { mandelbrot } from "../suite/mandelbrot.ts";
import { matrixProduct } from "../suite/matrix-product.ts";
import { saxpy } from "../suite/saxpy.ts";
import { subgroupScan } from "../suite/subgroup-scan.ts";
import { subgroupSum } from "../suite/subgroup-sum.ts";
import { onDevice, type Workload } from "../suite/workload.ts";

export const row: Row = {
  summary: "emitted WGSL, subgroups included, beside hand-written WGSL with the same guards",
  async run(wanted) {
    const gpu = await dawn();
    report("driver", (await gpu.requestAdapter())?.info.description ?? "none");
    const native = await createDevice({ backend: "webgpu", gpu });
    const emulated = await createDevice({ backend: "webgpu", gpu, subgroups: "emulated" });

    async function contest(title: string, device: Device, workload: Workload, file: string) {
      if (!wanted(title)) return;
      const [, size] = workload.sizes;
      await compare(title, [
        await onDevice("emitted", device, workload, size),
        await onDevice("by hand", await withHandWritten(device, file), workload, size),
      ]);
    }

    for (const workload of [saxpy, blur, matrixProduct, mandelbrot]) {
      await contest(workload.kernel, native, workload, workload.kernel);
    }
    await contest("sum, native subgroups", native, subgroupSum, "subgroup-sum");
    await contest("scan, native subgroups", native, subgroupScan, "subgroup-scan");
    await contest("sum, emulated subgroups", emulated, subgroupSum, "workgroup-sum");
    await contest("scan, emulated subgroups", emulated, subgroupScan, "workgroup-scan");
    native.destroy();
    emulated.destroy();
  },
};
