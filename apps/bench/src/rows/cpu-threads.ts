import { createDevice } from "@lanewise/runtime";
import type { Row } from "../measure.ts";
import { contest } from "../suite/contest.ts";
import { onDevice } from "../suite/workload.ts";

export const row: Row = {
  summary: "the CPU backend on two threads, beside itself on one",
  async run(wanted) {
    const two = await createDevice({ backend: "cpu", threads: 2 });
    const one = await createDevice({ backend: "cpu", threads: 1 });
    await contest(
      wanted,
      (workload, size) => onDevice("two", two, workload, size),
      (workload, size) => onDevice("one", one, workload, size),
    );
    two.destroy();
    one.destroy();
  },
};
