/** Sets of a value's leaves, as bits. Those of a value with too many are all in, or all out. */
import type { ir, Type } from "@lanewise/core";
import { fixedPart, type Packing } from "./leaves.ts";

export type LeafSet = number;

export const EVERY_LEAF: LeafSet = -1;
const MOST_BITS = 30;

export function hasLeaf(set: LeafSet, position: number): boolean {
  return position < MOST_BITS ? ((set >> position) & 1) === 1 : set < 0;
}

/** Those of a whole value's set that lie in the part which starts at this leaf. */
export function narrow(packing: Packing, set: LeafSet, start: number, part: Type): LeafSet {
  return set < 0 ? set : (set >> Math.min(start, MOST_BITS)) & everyLeafOf(packing, part);
}

/** A part's set, as a set of the leaves of the whole. */
export function widen(packing: Packing, set: LeafSet, start: number, part: Type): LeafSet {
  if (set === 0) return 0;
  if (start + packing.countOf(part) > MOST_BITS) return EVERY_LEAF;
  return (set & everyLeafOf(packing, part)) << start;
}

function everyLeafOf(packing: Packing, type: Type): LeafSet {
  const count = packing.countOf(type);
  return count > MOST_BITS ? EVERY_LEAF : (1 << count) - 1;
}

/** The leaves of its variable that these leaves of a place may be. */
export function inVariable(packing: Packing, place: ir.Expression, set: LeafSet): LeafSet {
  if (place.kind !== "field" && place.kind !== "index" && place.kind !== "swizzle") return set;
  const part = fixedPart(place);
  const inBase =
    part === undefined
      ? set && EVERY_LEAF
      : widen(packing, set, packing.startOf(place.base.type, part), place.type);
  return inVariable(packing, place.base, inBase);
}
