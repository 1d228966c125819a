import fc from "fast-check";
import { expect, test } from "vitest";
import { recordAccess, type Access, type AccessHistory } from "../src/interpreter/races.ts";

const step = fc.record({
  writes: fc.nat(9).map((roll) => roll < 2),
  invocation: fc.nat(3),
  before: fc.constantFrom(
    "nothing",
    "nothing",
    "nothing",
    "nothing",
    "barrier",
    "barrier",
    "workgroup",
  ),
});

test("Rule 9.1: the short history finds a race exactly when the whole one would", () => {
  const property = fc.property(fc.array(step, { maxLength: 24, size: "max" }), (steps) => {
    const history: AccessHistory = new Map();
    const whole: Access[] = [];
    const newWorkgroup = () => ({ id: [], members: [[], [], [], []], phase: 0 });
    let workgroup = newWorkgroup();

    for (const { writes, invocation, before } of steps) {
      if (before === "barrier") workgroup.phase++;
      if (before === "workgroup") workgroup = newWorkgroup();
      const { id, members, phase } = workgroup;
      const access = {
        writes,
        globalId: members[invocation],
        workgroupId: id,
        phase,
      } as never as Access;
      const isOrdered = (earlier: Access) =>
        earlier.globalId === access.globalId ||
        (earlier.workgroupId === access.workgroupId && earlier.phase < phase);
      const races = whole.some((earlier) => (earlier.writes || writes) && !isOrdered(earlier));

      expect(recordAccess(history, 0, access) !== undefined).toBe(races);
      expect(history.get(0)!.length).toBeLessThanOrEqual(6);
      whole.push(access);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
