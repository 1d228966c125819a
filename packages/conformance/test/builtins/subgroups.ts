/** Every lane is active here. The random programs and the samples cover divergent flow. */
import type { Signature } from "@lanewise/core";
import { EDGES, scalarOf, wrapped, type Expectation } from "./expectation.ts";

/** The width that the kernels ask for. */
export const WIDTH = 4;

const SUBGROUPS = 16;
/** Their sums and products are exact in any order. */
const FLOATS = [1, -2, 0.5, 3, -0.25, 4, 0, -1, 1024];

type Answer = (this: Signature, values: number[], lane: number, k: number) => unknown;

/** `laneOperand` gives the second operand, for the functions that have one. */
function acrossLanes(
  answerOf: Answer,
  laneOperand?: (subgroup: number, lane: number) => number,
): Expectation {
  return (signature) => {
    const [type] = signature.parameters;
    const scalar = type ? scalarOf(type) : "bool";
    const components = Array.from(
      { length: type?.kind === "vector" ? type.size : 1 },
      (_, at) => at,
    );
    const pool = scalar === "f32" ? FLOATS : EDGES[scalar];
    const valueAt = (subgroup: number, lane: number, component: number) =>
      scalar === "bool"
        ? (subgroup >> lane) & 1
        : pool[(subgroup + lane * (1 + (subgroup % 3)) + 5 * component) % pool.length]!;

    return Array.from({ length: SUBGROUPS * WIDTH }, (_, number) => {
      const [subgroup, lane] = [Math.floor(number / WIDTH), number % WIDTH];
      const k = laneOperand?.(subgroup, lane) ?? 0;
      const answer = components.map((component) => {
        const values = Array.from({ length: WIDTH }, (_, other) =>
          valueAt(subgroup, other, component),
        );
        return answerOf.call(signature, values, lane, k);
      });
      const own = components.map((component) => valueAt(subgroup, lane, component));
      // Past either end of the subgroup the result is unspecified.
      const tolerance = answer.flat().map((part) => (part === undefined ? Infinity : 0));
      return { operands: [own, k].slice(0, signature.parameters.length), answer, tolerance };
    });
  };
}

function folded(
  identity: number,
  combine: <N extends number & bigint>(a: N, b: N) => number | bigint,
  end: (lane: number) => number = () => WIDTH,
): Expectation {
  return acrossLanes(function (values, lane) {
    const exactly = scalarOf(this.result) === "f32" ? Number : BigInt;
    const terms = values.slice(0, end(lane)).map((value) => exactly(value));
    return wrapped(
      this.result,
      terms.reduce((a, b) => combine(a as never, b as never), exactly(identity)),
    );
  });
}

const perSubgroup = (subgroup: number) => subgroup % WIDTH;
const some = acrossLanes((values) => values.includes(1));
const every = acrossLanes((values) => !values.includes(0));

/** A loose vote may be among any group that has the caller, so the answer may be the caller's own. */
function loosely(vote: Expectation): Expectation {
  return (signature) =>
    vote(signature).map((trial) => {
      const isSettled = Number(trial.operands[0]) === Number((trial.answer as boolean[])[0]);
      return { ...trial, tolerance: isSettled ? 0 : 1 };
    });
}

export const subgroups: Record<string, Expectation> = {
  subgroupElect: acrossLanes((_, lane) => lane === 0),
  subgroupAny: some,
  subgroupAll: every,
  anyInvocations: loosely(some),
  allInvocations: loosely(every),
  subgroupBallot: acrossLanes((values) => [parseInt(values.toReversed().join(""), 2), 0, 0, 0]),

  subgroupBroadcastFirst: acrossLanes((values) => values[0]),
  subgroupBroadcast: acrossLanes((values, _, k) => values[k], perSubgroup),
  subgroupShuffle: acrossLanes(
    (values, _, k) => values[k],
    (subgroup, lane) => (subgroup + 3 * lane) % WIDTH,
  ),
  subgroupShuffleXor: acrossLanes((values, lane, k) => values[lane ^ k], perSubgroup),
  subgroupShuffleUp: acrossLanes((values, lane, k) => values[lane - k], perSubgroup),
  subgroupShuffleDown: acrossLanes((values, lane, k) => values[lane + k], perSubgroup),
  quadBroadcast: acrossLanes((values, _, k) => values[k], perSubgroup),
  quadSwapX: acrossLanes((values, lane) => values[[1, 0, 3, 2][lane]!]),
  quadSwapY: acrossLanes((values, lane) => values[[2, 3, 0, 1][lane]!]),
  quadSwapDiagonal: acrossLanes((values, lane) => values[3 - lane]),

  subgroupMin: acrossLanes((values) => Math.min(...values)),
  subgroupMax: acrossLanes((values) => Math.max(...values)),
  subgroupAnd: folded(-1, (a, b) => a & b),
  subgroupOr: folded(0, (a, b) => a | b),
  subgroupXor: folded(0, (a, b) => a ^ b),
  subgroupAdd: folded(0, (a, b) => a + b),
  subgroupMul: folded(1, (a, b) => a * b),
  subgroupExclusiveAdd: folded(
    0,
    (a, b) => a + b,
    (lane) => lane,
  ),
  subgroupExclusiveMul: folded(
    1,
    (a, b) => a * b,
    (lane) => lane,
  ),
  subgroupInclusiveAdd: folded(
    0,
    (a, b) => a + b,
    (lane) => lane + 1,
  ),
  subgroupInclusiveMul: folded(
    1,
    (a, b) => a * b,
    (lane) => lane + 1,
  ),
};
