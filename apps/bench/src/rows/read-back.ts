import { dawnDevice } from "@lanewise/conformance";
import { createDevice } from "@lanewise/runtime";
import { requireClose } from "../check.ts";
import { compare, type Contender, type Row } from "../measure.ts";
import { rawReader } from "../host/raw-reader.ts";

const COUNT = 1_000_000;

export const row: Row = {
  summary:
    "reading back 1M floats on WebGPU, beside a raw copy and map that keeps its staging buffer",
  async run() {
    const raw = await dawnDevice();
    const device = await createDevice({ device: raw });
    const values = Float32Array.from({ length: COUNT }, (_, index) => index);
    const buffer = device.buffer(values);
    const reading = (name: string, run: () => Promise<Float32Array>): Contender => ({
      name,
      run,
      check: async () => requireClose(name, await run(), values),
    });
    await compare("1M floats", [
      reading("Lanewise", () => buffer.read()),
      reading("raw", rawReader(raw, buffer.raw!)),
    ]);
    device.destroy();
    raw.destroy();
  },
};
