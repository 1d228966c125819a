import { createDevice, type Device } from "@lanewise/runtime";
import { requireClose } from "../check.ts";
import { loadEntry } from "../kernels.ts";
import { compare, type Contender, type Row } from "../measure.ts";
import { inJavaScript } from "../suite/plain.ts";
import { rayMarcher } from "../suite/ray-marcher.ts";
import { onDevice } from "../suite/workload.ts";

export const row: Row = {
  summary:
    "the ray marcher as a fragment on one CPU thread, beside plain JavaScript and the kernel",
  async run(wanted) {
    const device = await createDevice({ backend: "cpu", threads: 1 });
    for (const size of rayMarcher.sizes) {
      const title = `${rayMarcher.kernel} ${size}`;
      if (!wanted(title)) continue;
      await compare(title, [
        await asFragment(device, size),
        inJavaScript(rayMarcher, size),
        await onDevice("kernel", device, rayMarcher, size),
      ]);
    }
    device.destroy();
  },
};

async function asFragment(device: Device, size: number): Promise<Contender> {
  const pipeline = await device.pipeline({ fragment: await loadEntry("ray-marcher", "fragment") });
  const target = device.texture({ width: size, height: size, format: "r32float" });
  const { plain, tolerance } = rayMarcher.prepare(size);
  return {
    name: "fragment",
    run() {
      pipeline.draw({ size }, { target });
      return device.finish();
    },
    check: async () => requireClose("The fragment", await target.read(), plain(), tolerance),
  };
}
