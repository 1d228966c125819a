/** Only the active lanes take part. What an inactive or missing lane holds is unspecified. */
import { bool, i32, u32, vectorType } from "../../ir/types.ts";
import { define, forEach, INTEGERS, NUMBERS, only, signature } from "../define.ts";

const ON_LANES = { effect: "subgroup" } as const;
const ON_COMPONENTS = { effect: "subgroup", componentwise: true } as const;

export const subgroups = {
  subgroupElect: define("True in the lowest active lane alone.", [], only([], bool), ON_LANES),
  subgroupAll: vote("Whether the condition holds in every active lane."),
  subgroupAny: vote("Whether the condition holds in some active lane."),
  subgroupBallot: define(
    "128 bits, of which bit k is set if lane k is active and its condition holds.",
    ["condition"],
    only([bool], vectorType("u32", 4)),
    ON_LANES,
  ),

  subgroupBroadcast: exchange("The value in lane `id`, which is one lane for all callers.", "id"),
  subgroupBroadcastFirst: collective("The value in the lowest active lane."),
  subgroupShuffle: exchange("The value in lane `id`, which each caller chooses.", "id"),
  subgroupShuffleXor: exchange("The value in the lane numbered `own ^ mask`.", "mask"),
  subgroupShuffleUp: exchange("The value in the lane numbered `own - delta`.", "delta"),
  subgroupShuffleDown: exchange("The value in the lane numbered `own + delta`.", "delta"),

  subgroupAdd: collective("The sum over the active lanes."),
  subgroupMul: collective("The product over the active lanes."),
  subgroupMin: collective("The least value in the active lanes."),
  subgroupMax: collective("The greatest value in the active lanes."),
  subgroupAnd: collective("The bits that are set in every active lane.", INTEGERS),
  subgroupOr: collective("The bits that are set in some active lane.", INTEGERS),
  subgroupXor: collective("The bits that are set in an odd number of active lanes.", INTEGERS),
  subgroupExclusiveAdd: collective("The sum over the active lanes below the caller's."),
  subgroupExclusiveMul: collective("The product over the active lanes below the caller's."),
  subgroupInclusiveAdd: collective("The sum over the active lanes up to the caller's own."),
  subgroupInclusiveMul: collective("The product over the active lanes up to the caller's own."),

  quadBroadcast: exchange("The value in lane `id`, from 0 to 3, of the caller's quad.", "id"),
  quadSwapX: collective("The value in the quad's lane across: `own ^ 1`."),
  quadSwapY: collective("The value in the quad's lane above or below: `own ^ 2`."),
  quadSwapDiagonal: collective("The value in the quad's opposite lane: `own ^ 3`."),
};

export function vote(summary: string) {
  return define(summary, ["condition"], only([bool], bool), ON_LANES);
}

function collective(summary: string, types = NUMBERS) {
  const overloads = forEach(types, (T) => signature([T], T));
  return define(summary, ["value"], overloads, ON_COMPONENTS);
}

/** A plain number that chooses a lane is a `u32`, the one type that WGSL takes in every case. */
function exchange(summary: string, laneName: string) {
  const overloads = forEach(NUMBERS, (T) => [signature([T, u32], T), signature([T, i32], T)]);
  return define(summary, ["value", laneName], overloads, ON_COMPONENTS);
}
