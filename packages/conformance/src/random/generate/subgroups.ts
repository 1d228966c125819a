/** Subgroup functions, used so that no result is unspecified however the lanes have diverged. */
import { bool, u32, vectorType, type Type } from "@lanewise/core";
import { code, joined, removable, type Part, type Piece } from "../piece.ts";
import { any, small } from "./operands.ts";
import type { Plan } from "./plan.ts";
import { spend, type Scope } from "./scope.ts";

/** Each function that reads a lane, with the lane that it reads. `k` is its second operand. */
const SOURCES = {
  subgroupShuffle: "k",
  subgroupBroadcast: "k",
  subgroupShuffleXor: "lane ^ k",
  subgroupShuffleUp: "lane - k",
  subgroupShuffleDown: "lane + k",
  quadBroadcast: "lane - lane % 4 + k",
  quadSwapX: "lane ^ 1",
  quadSwapY: "lane ^ 2",
  quadSwapDiagonal: "lane ^ 3",
};

const takesLane = (name: string) => !name.startsWith("quadSwap");

/**
 * For each of those, functions that give the caller's own value where the lane is inactive. One takes
 * `k`, and in the other it is a constant, which targets have instructions of their own for.
 */
export function guardedReads({ chance }: Plan): Piece {
  const guarded = Object.entries(SOURCES).flatMap(([name, source]) => {
    const body = `const read = ${name}(${takesLane(name) ? "x, k" : "x"});
return isActive(u32(${source})) ? read : x;`;
    return [
      removable(`function ${name}OrOwn<T>(x: T, k: u32): T {\n${body}\n}`),
      removable(
        `function ${name}Fixed<T>(x: T): T {\nconst k = ${chance.between(0, 3)};\n${body}\n}`,
      ),
    ];
  });
  const isActive = `function isActive(other: u32): bool {
const lanes = subgroupBallot(true);
return other < 128 && ((lanes[other / 32] >> other) & 1) === 1;
}`;
  return joined([removable(isActive), ...guarded], "");
}

/** Emulation is long, so each call counts for more than one expression. */
const COST = { size: 12, steps: 12 };

export function subgroupCall(scope: Scope, type: Type, depth: number): Part | undefined {
  if (type.kind !== "scalar" && type.kind !== "vector") return undefined;
  if (type.scalar === "bool" && type !== bool) return undefined;
  const { chance } = scope.plan;
  spend(scope, COST);
  if (type === bool) {
    if (chance.happens(0.25)) return "subgroupElect()";
    return code`subgroup${chance.oneOf(["Any", "All"])}(${any(scope, bool, depth)})`;
  }
  const names = ["Add", "Min", "Max", "InclusiveAdd", "ExclusiveAdd", "BroadcastFirst"];
  if (type.scalar !== "f32") names.push("Mul", "InclusiveMul", "ExclusiveMul", "And", "Or", "Xor");
  const ballot = () => code`subgroupBallot(${any(scope, bool, depth)})`;
  return chance.choose([
    [6, () => code`subgroup${chance.oneOf(names)}(${small(scope, type, depth)})`],
    [3, () => laneRead(scope, type, depth)],
    [type === u32 && 1, () => code`${ballot()}.${chance.oneOf(["x", "x", "y"])}`],
    [type === vectorType("u32", 4) && 3, ballot],
  ]);
}

function laneRead(scope: Scope, type: Type, depth: number): Part {
  const { chance } = scope.plan;
  const name = chance.oneOf(Object.keys(SOURCES));
  spend(scope, COST);
  if (chance.happens(0.4)) return code`${name}Fixed(${any(scope, type, depth)})`;
  const k =
    name === "subgroupShuffle"
      ? code`${any(scope, u32, depth)} % ${chance.oneOf([4, 8, 40])}`
      : chance.oneOf([chance.between(0, 3), `uints[${chance.between(0, 3)}] % 4`]);
  return code`${name}OrOwn(${any(scope, type, depth)}, ${k})`;
}
