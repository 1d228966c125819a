import { createDevice } from "@lanewise/runtime";
import type { Row } from "../measure.ts";
import { contest } from "../suite/contest.ts";
import { inJavaScript } from "../suite/plain.ts";
import { onDevice } from "../suite/workload.ts";

export const row: Row = {
  summary: "the CPU backend on one thread, data resident, beside plain typed-array JavaScript",
  async run(wanted) {
    const device = await createDevice({ backend: "cpu", threads: 1 });
    await contest(
      wanted,
      (workload, size) => onDevice("Lanewise", device, workload, size),
      inJavaScript,
    );
    device.destroy();
  },
};
