/**
 * The types of numbers that start plain, as in `let i = 0` (Rule 4.2).
 *
 * The checker builds IR as it goes, so it must assume a type before it has seen the uses. It
 * assumes `f32`, records what the uses demand, and checks the function again if that changed an
 * assumption. Demands only grow stronger, so this ends, nearly always after two rounds.
 */
import type { Span } from "../../source.ts";

export type IntegerScalar = "i32" | "u32";

/** How firmly a use asks for an integer type. */
export const Strength = {
  none: 0,
  /** An index or a bit operation: any integer will do. */
  anyInteger: 1,
  /** The other operand of `&`, `|` or `^`, which may be of either integer type. */
  preferred: 2,
  exact: 3,
} as const;

/** A set of numbers that must share a type: one node of a union-find forest. */
export interface Open {
  parent?: Open;
  scalar: "f32" | IntegerScalar;
  strength: number;
  /** The smallest literal that any of them is set to. */
  least: number;
  /** The use that decided `scalar`. */
  cause?: Span | undefined;
  /** The functions that have built IR on the present `scalar`. */
  readonly dependants: Set<Inference>;
}

/** What one function, with its closures, has learnt so far. It outlives the rounds. */
export interface Inference {
  readonly sets: Map<object, Open>;
  /** An assumption of this round proved wrong, so its IR and its errors must be thrown away. */
  stale: boolean;
}

export function newInference(): Inference {
  return { sets: new Map(), stale: false };
}

export function solution(open: Open): Open {
  while (open.parent) {
    open.parent = open.parent.parent ?? open.parent;
    open = open.parent;
  }
  return open;
}

/** The set of the number that a syntax node makes. */
export function openNumber(inference: Inference, node: object): Open {
  let open = inference.sets.get(node);
  if (!open) {
    open = {
      scalar: "f32",
      strength: Strength.none,
      least: Infinity,
      dependants: new Set([inference]),
    };
    inference.sets.set(node, open);
  }
  return solution(open);
}

/** An integer that a caller's inference chose: no use can change it, but Rule 4.3 still guards it. */
export function settledNumber(scalar: IntegerScalar): Open {
  return { scalar, strength: Strength.exact, least: Infinity, dependants: new Set() };
}

/** Records a demand, unless one at least as strong came first. */
export function demand(
  open: Open,
  scalar: Open["scalar"],
  strength: number,
  cause: Span | undefined,
): void {
  const set = solution(open);
  if (strength <= set.strength) return;
  if (set.scalar !== scalar) for (const inference of set.dependants) inference.stale = true;
  set.scalar = scalar;
  set.strength = strength;
  set.cause = cause;
}

/** Makes two sets one, unless equally strong demands keep them apart. */
export function join(first: Open, second: Open): void {
  const kept = solution(first);
  const merged = solution(second);
  if (kept === merged) return;
  demand(kept, merged.scalar, merged.strength, merged.cause);
  demand(merged, kept.scalar, kept.strength, kept.cause);
  if (kept.scalar !== merged.scalar) return;
  merged.parent = kept;
  kept.least = Math.min(kept.least, merged.least);
  for (const inference of merged.dependants) kept.dependants.add(inference);
}
