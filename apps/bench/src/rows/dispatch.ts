import { dawn, dawnDevice } from "@lanewise/conformance";
import { requireClose } from "../check.ts";
import {
  DISPATCHES,
  LENGTH,
  withLanewise,
  withRawWebGpu,
  withThree,
  withTypeGpu,
} from "../host/dispatchers.ts";
import { compare, type Row } from "../measure.ts";

export const row: Row = {
  summary: "the host's cost of 1,000 small dispatches on WebGPU, each with a new uniform",
  async run() {
    const device = await dawnDevice();
    const dispatchers = [
      await withLanewise(device),
      withRawWebGpu(device),
      withTypeGpu(device),
      await withThree(device, await dawn()),
    ];
    const sums = new Float32Array(LENGTH).fill((DISPATCHES * (DISPATCHES - 1)) / 2);
    await compare(
      "up to the submission",
      dispatchers.map(({ name, run, read }) => ({
        name,
        run,
        check: async () => requireClose(name, await read(), sums),
        settle: () => device.queue.onSubmittedWorkDone(),
      })),
    );
  },
};
