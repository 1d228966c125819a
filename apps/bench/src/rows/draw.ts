import { dawnDevice } from "@lanewise/conformance";
import { requireClose } from "../check.ts";
import { DRAWS, SIDE, withLanewise, withRawWebGpu } from "../host/drawers.ts";
import { compare, type Row } from "../measure.ts";

export const row: Row = {
  summary: "the host's cost of 1,000 small draws on WebGPU, each with a new uniform",
  async run() {
    const device = await dawnDevice();
    const drawers = [await withLanewise(device), withRawWebGpu(device)];
    const picture = new Uint8Array(4 * SIDE * SIDE).fill(1, 0, 4 * DRAWS);
    await compare(
      "up to the submission",
      drawers.map(({ name, run, read }) => ({
        name,
        run,
        check: async () => requireClose(name, await read(), picture),
        settle: () => device.queue.onSubmittedWorkDone(),
      })),
    );
  },
};
