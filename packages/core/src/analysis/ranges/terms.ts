import { contains, intersection, operate, type Interval } from "./intervals.ts";

/**
 * One value of a run, which never changes. The same operation on the same terms is the same term,
 * so what a guard says about `i + 1` is found again wherever `i + 1` is computed from that `i`.
 */
export interface Term {
  /** An operator, the name of a built-in, or `""` for a value that comes from outside. */
  readonly operation: string;
  readonly left: Term | undefined;
  readonly right: Term | undefined;
  /** All that it could be anywhere. A result outside this has wrapped. */
  readonly limits: Interval;
  /** What the conditions that hold at the statement in hand say of it. */
  known: Interval;
  ceilings: readonly Ceiling[];
  /** The terms whose left operand it is, by their right operand. */
  derived?: Map<Term | undefined, Term[]>;
}

/** Says of a term that it is at least `gap` less than another. */
export interface Ceiling {
  readonly term: Term;
  readonly gap: number;
}

/** How many operations a question looks through, which bounds its cost. */
const DEPTH = 7;
const MOST_CEILINGS = 4;

export function unknownTerm(limits: Interval): Term {
  return { operation: "", left: undefined, right: undefined, limits, known: limits, ceilings: [] };
}

export function derive(operation: string, limits: Interval, left: Term, right?: Term): Term {
  left.derived ??= new Map();
  let alike = left.derived.get(right);
  if (!alike) left.derived.set(right, (alike = []));
  let term = alike.find((each) => each.operation === operation && each.limits === limits);
  if (!term) {
    term = { operation, left, right, limits, known: limits, ceilings: [] };
    alike.push(term);
  }
  return term;
}

export function rangeOf(term: Term, depth = DEPTH): Interval {
  const range = unwrappedRange(term, depth);
  return range ? intersection(range, term.known) : term.known;
}

/** The range of the term's operation, where that is sure not to wrap. */
function unwrappedRange({ operation, left, right, limits }: Term, depth: number) {
  if (!left || depth === 0) return undefined;
  const first = rangeOf(left, depth - 1);
  const range = operate(operation, first, right ? rangeOf(right, depth - 1) : first);
  return contains(limits, range) ? range : undefined;
}

/** Whether `term + gap <= limit` is sure to hold. */
export function isAtMost(term: Term, gap: number, limit: Term, depth = 4): boolean {
  if (term === limit) return gap <= 0;
  if (rangeOf(term).high + gap <= rangeOf(limit).low) return true;
  if (depth === 0) return false;
  const holdsOf = (other: Term, extra: number) => isAtMost(other, gap + extra, limit, depth - 1);
  if (term.ceilings.some((ceiling) => holdsOf(ceiling.term, -ceiling.gap))) return true;

  const { operation, left, right = left } = term;
  if (!left || !right || !unwrappedRange(term, DEPTH)) return false;
  const isNatural = rangeOf(left).low >= 0;
  switch (operation) {
    case "convert":
      return holdsOf(left, 0);
    case "+":
      return holdsOf(left, rangeOf(right).high);
    case "-":
      return holdsOf(left, -rangeOf(right).low);
    case "min":
      return holdsOf(left, 0) || holdsOf(right, 0);
    case "max":
    case "either":
      return holdsOf(left, 0) && holdsOf(right, 0);
    case "%":
      return (rangeOf(right).low > 0 && holdsOf(right, -1)) || (isNatural && holdsOf(left, 0));
    case "/":
    case ">>":
    case "&":
      return isNatural && holdsOf(left, 0);
    default:
      return false;
  }
}

/** Narrows terms by what is found to hold, and forgets it again where it no longer does. */
export interface Facts {
  readonly assume: (condition: Term, holds: boolean) => void;
  /** Takes it that `term + gap <= limit`. */
  readonly assumeAtMost: (term: Term, gap: number, limit: Term) => void;
  /** Runs `body`, and then forgets all that it assumed. */
  readonly within: <Result>(body: () => Result) => Result;
}

export function createFacts(): Facts {
  const log: { term: Term; known: Interval; ceilings: readonly Ceiling[] }[] = [];

  function narrow(term: Term, range: Interval, ceiling?: Ceiling): void {
    log.push({ term, known: term.known, ceilings: term.ceilings });
    term.known = intersection(term.known, range);
    if (ceiling) term.ceilings = [ceiling, ...term.ceilings.slice(0, MOST_CEILINGS - 1)];
  }

  function assumeAtMost(term: Term, gap: number, limit: Term): void {
    narrow(term, { low: -Infinity, high: rangeOf(limit).high - gap }, { term: limit, gap });
    narrow(limit, { low: rangeOf(term).low + gap, high: Infinity });
    const { operation, left, right } = term;
    if (operation === "+" && !right!.left && unwrappedRange(term, DEPTH)) {
      const least = gap + rangeOf(right!).low;
      narrow(
        left!,
        { low: -Infinity, high: rangeOf(limit).high - least },
        { term: limit, gap: least },
      );
    }
  }

  /** A value that differs from one end of its range has a shorter range. */
  function assumeDifferent(term: Term, other: Term): void {
    const { low, high } = rangeOf(term);
    const excluded = rangeOf(other);
    if (excluded.low !== excluded.high) return;
    if (low === excluded.low) narrow(term, { low: low + 1, high });
    else if (high === excluded.low) narrow(term, { low, high: high - 1 });
  }

  function assume({ operation, left, right }: Term, holds: boolean, depth = 16): void {
    if (!left || depth === 0) return;
    if (operation === "!") assume(left, !holds, depth - 1);
    else if (operation === (holds ? "&&" : "||")) {
      assume(left, holds, depth - 1);
      assume(right!, holds, depth >> 1);
    } else if (operation === "<") {
      if (holds) assumeAtMost(left, 1, right!);
      else assumeAtMost(right!, 0, left);
    } else if (operation === "==" && holds) {
      assumeAtMost(left, 0, right!);
      assumeAtMost(right!, 0, left);
    } else if (operation === "==") {
      assumeDifferent(left, right!);
    }
  }

  return {
    assume,
    assumeAtMost,
    within(body) {
      const start = log.length;
      const result = body();
      while (log.length > start) {
        const { term, known, ceilings } = log.pop()!;
        term.known = known;
        term.ceilings = ceilings;
      }
      return result;
    },
  };
}
