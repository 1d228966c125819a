import { createDevice } from "@lanewise/runtime";
import { compare, type Row } from "../measure.ts";
import { rayMarcher } from "../suite/ray-marcher.ts";
import { onDevice } from "../suite/workload.ts";

export const row: Row = {
  summary: "a kernel written with classes, closures and generics, beside its flat twin, on the CPU",
  async run(wanted) {
    const device = await createDevice({ backend: "cpu", threads: 1 });
    const withClasses = { ...rayMarcher, kernel: "ray-marcher-with-classes" };
    for (const size of rayMarcher.sizes) {
      const title = `${rayMarcher.kernel} ${size}`;
      if (!wanted(title)) continue;
      await compare(title, [
        await onDevice("classes", device, withClasses, size),
        await onDevice("flat", device, rayMarcher, size),
      ]);
    }
    device.destroy();
  },
};
