import type * as ir from "../../ir/nodes.ts";
import { isInteger } from "../../ir/types.ts";
import type { EffectAnalysis } from "../effects.ts";
import { evaluate, numberTerm, unknownTerms, type Environment } from "./evaluate.ts";
import { isAtMost, rangeOf, type Facts } from "./terms.ts";

export interface Knowledge extends Environment {
  readonly facts: Facts;
  readonly effects: EffectAnalysis;
}

/** Forgets what the variables hold. */
export function forget(variables: Iterable<ir.Variable>, { values }: Environment): void {
  for (const variable of variables) {
    if (values.has(variable)) values.set(variable, unknownTerms(variable.type));
  }
}

/**
 * Sets up what holds at the top of every iteration. Of a variable that the loop assigns in one
 * place, that is by induction: it never falls below where it began, or never rises above it. The
 * step from one iteration to the next may use the loop's condition, and has to rule out wrapping.
 */
export function enterLoop(loop: ir.Loop, knowledge: Knowledge): void {
  const { values, facts, effects } = knowledge;
  const { writes } = effects.ofStatement(loop);
  const counters = countersOf(loop, knowledge).map(({ variable, value }) => ({
    variable,
    value,
    start: values.get(variable)![0]!,
  }));
  forget(writes, knowledge);

  for (const { variable, value, start } of counters) {
    const current = values.get(variable)![0]!;
    const floor = numberTerm(rangeOf(start).low, knowledge);
    const staysAbove = facts.within(() => {
      facts.assumeAtMost(floor, 0, current);
      return isAtMost(floor, 0, next(variable, value));
    });
    if (staysAbove) facts.assumeAtMost(floor, 0, current);
    const staysBelow = facts.within(() => {
      facts.assumeAtMost(current, 0, start);
      return isAtMost(next(variable, value), 0, start);
    });
    if (staysBelow) facts.assumeAtMost(current, 0, start);
  }

  function next(counter: ir.Variable, value: ir.Expression) {
    assumeLoopCondition(loop, knowledge);
    // The other variables may have changed by the time that the counter does.
    const others = [...writes].filter((variable) => variable !== counter && values.has(variable));
    const before = others.map((variable) => values.get(variable)!);
    forget(others, knowledge);
    const [term] = evaluate(value, knowledge);
    others.forEach((variable, position) => values.set(variable, before[position]!));
    return term!;
  }
}

/** Looking at only this many keeps a loop over very many variables linear. */
const MOST_COUNTERS = 4;

function countersOf({ body, continuing }: ir.Loop, { values, effects }: Knowledge) {
  const statements = [...continuing, ...body];
  const writers = new Map<ir.Variable, number>();
  for (const statement of statements) {
    for (const variable of effects.ofStatement(statement).writes) {
      writers.set(variable, (writers.get(variable) ?? 0) + 1);
    }
  }
  const counters = statements.flatMap((node) => {
    if (node.kind !== "assign" || node.place.kind !== "variable") return [];
    const { variable, type } = node.place;
    const isCounter = type.kind === "scalar" && isInteger(type) && writers.get(variable) === 1;
    return isCounter && values.has(variable) ? [{ variable, value: node.value }] : [];
  });
  return counters.slice(0, MOST_COUNTERS);
}

function assumeLoopCondition({ body: [first], label }: ir.Loop, knowledge: Knowledge): void {
  if (first?.kind !== "if") return;
  const onlyBreaks = ([jump]: ir.Block) => jump?.kind === "break" && jump.label === label;
  const [condition] = evaluate(first.condition, knowledge);
  if (onlyBreaks(first.whenTrue)) knowledge.facts.assume(condition!, false);
  else if (onlyBreaks(first.whenFalse)) knowledge.facts.assume(condition!, true);
}
