/** Answers in terms of the subgroups that a device chose, as imported/place.shade reports them. */
import assert from "node:assert/strict";
import type { Results, Run } from "../../src/index.ts";
import { range, scattered } from "../answers.ts";

export interface Lane {
  /** The invocation's place in the dispatch. */
  readonly at: number;
  readonly lane: number;
  readonly size: number;
  /** Its element of the binding `xs`. */
  readonly x: number;
}

/** Gives each lane's element of `out`, from all the lanes of its subgroup in order. */
export type Answer = (self: Lane, subgroup: readonly Lane[]) => unknown;

/** A run of `threads` invocations that read `xs` and write `out`. */
export function laneRun(workgroupSize: number, threads: number, answer: Answer): Run {
  const xs = scattered(threads, 50);
  return {
    threads,
    bindings: { xs, out: threads, places: threads },
    expect(results) {
      const out: unknown[] = [];
      for (const subgroup of subgroupsOf(results, workgroupSize, xs)) {
        for (const self of subgroup) out[self.at] = answer(self, subgroup);
      }
      return { out };
    },
  };
}

/** Also checks what Rule 10.3 promises of sizes, lanes and counts. */
function subgroupsOf(results: Results, workgroupSize: number, xs: readonly number[]): Lane[][] {
  const places = results["places"] as Uint32Array;
  const size = places[0]!;
  assert.ok([4, 8, 16, 32, 64, 128].includes(size), `${size} is not a subgroup size`);
  const count = Math.ceil(workgroupSize / size);

  const subgroups = new Map<number, Lane[]>();
  for (const [at, x] of xs.entries()) {
    const [ownSize, lane = 0, subgroup = 0, ownCount] = places.subarray(4 * at);
    assert.deepEqual([ownSize, ownCount], [size, count]);
    assert.ok(lane < size && subgroup < count);
    const key = Math.floor(at / workgroupSize) * count + subgroup;
    subgroups.set(key, [...(subgroups.get(key) ?? []), { at, lane, size, x }]);
  }
  return Array.from(subgroups, ([key, members]) => {
    const ordered = members.toSorted((a, b) => a.lane - b.lane);
    const lanes = ordered.map(({ lane }) => lane);
    const isRagged = (Math.floor(key / count) + 1) * workgroupSize > xs.length;
    assert.deepEqual(lanes, isRagged ? [...new Set(lanes)] : range(lanes.length));
    return ordered;
  });
}

export const valuesOf = (lanes: readonly Lane[]) => lanes.map(({ x }) => x);
