/**
 * Reading an inactive lane gives an unspecified value. Correct code does that all the time, as
 * when the upper lanes of a `subgroupShuffleDown` reduction compute sums that nothing uses. So the
 * read is not reported at once. Its result carries a mark through all that is computed from it,
 * and the report is made if a marked value reaches memory, a branch, an index, a log or the host.
 */
import type { Value } from "@lanewise/core";

/** Reports the read that a marked value comes from. */
export type Blame = () => void;

interface Unspecified {
  readonly standIn: number | boolean;
  readonly blame: Blame;
}

/** A value, some of whose scalars may be marked. */
export type Held = number | boolean | Unspecified | readonly Held[];

export function isComposite(held: Held): held is readonly Held[] {
  return Array.isArray(held);
}

export function mark(held: Held, blame: Blame): Held {
  if (isComposite(held)) return held.map((part) => mark(part, blame));
  return typeof held === "object" ? held : { standIn: held, blame };
}

/** The blame of the first marked scalar, if there is one. */
export function blameOf(held: Held): Blame | undefined {
  if (typeof held !== "object") return undefined;
  if (!isComposite(held)) return held.blame;
  for (const part of held) {
    const blame = blameOf(part);
    if (blame) return blame;
  }
  return undefined;
}

export function withoutMarks(held: Held): Value {
  if (typeof held !== "object") return held;
  return isComposite(held) ? held.map(withoutMarks) : held.standIn;
}

/** The plain value, for a use that affects the outcome. */
export function observe(held: Held): Value {
  blameOf(held)?.();
  return withoutMarks(held);
}

/** Gives a result the marks of the operands that it was computed from. */
export function inheritMarks(
  result: Held,
  operands: readonly Held[],
  componentwise: boolean,
): Held {
  if (componentwise && isComposite(result)) {
    return result.map((part, position) => {
      const parts = operands.map((operand) =>
        isComposite(operand) ? operand[position]! : operand,
      );
      return inheritMarks(part, parts, true);
    });
  }
  const blame = blameOf(operands);
  return blame ? mark(result, blame) : result;
}
