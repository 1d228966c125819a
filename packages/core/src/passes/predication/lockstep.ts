/** Lifts collective calls out of divergent branches, in code that no divergent jump leaves. */
import { isPure, type EffectAnalysis } from "../../analysis/effects.ts";
import * as build from "../../ir/build.ts";
import type * as ir from "../../ir/nodes.ts";
import { bool, u32 } from "../../ir/types.ts";
import { mapBlocks, mapExpressions, rewriteExpression, visitExpressions } from "../../ir/walk.ts";
import type { Span } from "../../source.ts";
import type { Vote } from "./flags.ts";

/** How a target makes the calls that invocations make together. */
export interface Lockstep {
  /** Only the caller's subgroup has to make each call, and not its whole workgroup. */
  readonly isPerSubgroup?: boolean;
  readonly isCollective: (call: ir.BuiltinCall) => boolean;
  /** What every invocation runs in the call's place. Without `active`, all of them made it. */
  readonly lower: (call: ir.BuiltinCall, active: ir.Expression | undefined) => ir.Expression;
  readonly vote: Vote;
}

export interface Lifting {
  readonly effects: EffectAnalysis;
  readonly diverges: (condition: ir.Expression) => boolean;
  /** Whether the condition is the one with which a loop that lanes leave one by one ends. */
  readonly isVote: (condition: ir.Expression) => boolean;
  readonly dependsOnData: (loop: ir.Label) => boolean;
  /** Whether inactive invocations have to go through the statement with the others. */
  readonly isLifted: (statement: ir.Statement) => boolean;
  readonly isCollective: (value: ir.Expression) => boolean;
  readonly lower: (call: ir.Evaluate["value"], active: ir.Expression | undefined) => ir.Expression;
  readonly vote: Vote;
}

interface Mask {
  /** A `let` or a parameter, so nothing that runs under the mask can change it. */
  readonly active: ir.Expression;
  /** A vote has found some invocation to be active. */
  readonly isOccupied: boolean;
}

/** Every invocation runs the result. Under a mask, the inactive ones do nothing that can be seen. */
export function liftBlock(block: ir.Block, mask: Mask | undefined, lifting: Lifting): ir.Block {
  if (!mask) {
    return block.flatMap((node) => (lifting.isLifted(node) ? lift(node, mask, lifting) : [node]));
  }
  // Going backwards shows which declarations are needed beyond the `if` that would hold them.
  const pieces: ir.Block[] = [];
  const usedLater = new Set<ir.Variable>();
  let run: ir.Statement[] = [];

  function add(piece: ir.Block): void {
    pieces.push(piece);
    visitExpressions(piece, (node) => node.kind === "variable" && usedLater.add(node.variable));
  }

  function closeRun(): void {
    if (run.length > 0) add([build.branch(mask!.active, run.reverse())]);
    run = [];
  }

  for (const node of block.toReversed()) {
    if (lifting.isLifted(node)) {
      closeRun();
      add(lift(node, mask, lifting));
    } else if (node.kind === "declare" && usedLater.has(node.variable)) {
      closeRun();
      add(expose(node, mask, lifting));
    } else {
      run.push(node);
    }
  }
  closeRun();
  return pieces.reverse().flat();
}

/** Computing a value does no harm in an inactive invocation, but making a call may. */
function expose(node: ir.Declare, { active }: Mask, { effects }: Lifting): ir.Block {
  const { value, variable, span } = node;
  if (value.kind !== "call" && isPure(effects.ofStatement(node))) return [unproven(node)];
  const returned = build.temporary("let", variable.name, variable.type, span);
  const kept = build.temporary("var", `${variable.name}_if_active`, variable.type, span);
  return [
    build.declare(kept, build.zero(kept.type, span)),
    build.branch(active, [
      build.declare(returned, value),
      build.assign(build.read(kept), build.read(returned)),
    ]),
    { ...node, value: build.read(kept) },
  ];
}

/** The proof that an index is in range may rest on a branch that inactive invocations never took. */
function unproven<Node extends ir.Statement>(node: Node): Node {
  const contain = (each: ir.Expression): ir.Expression =>
    each.kind === "index" && each.bounds === "proven" ? { ...each, bounds: "contained" } : each;
  return mapExpressions(node, (root) => rewriteExpression(root, contain)) as Node;
}

function lift(original: ir.Statement, mask: Mask | undefined, lifting: Lifting): ir.Block {
  if (original.kind === "if" && lifting.diverges(original.condition)) {
    return liftBranch(original, mask, lifting);
  }
  if (original.kind === "switch" && lifting.diverges(original.selector)) {
    return liftSwitch(original, mask, lifting);
  }
  const node = mask ? unproven(original) : original;
  if (node.kind === "declare" || node.kind === "evaluate") {
    if (!lifting.isCollective(node.value)) return [node];
    const value = lifting.lower(node.value as ir.Evaluate["value"], mask?.active);
    if (node.kind === "declare") return [{ ...node, value }];
    return value.kind === "call" || value.kind === "builtin" ? [{ ...node, value }] : [];
  }
  if (node.kind === "loop" && mask && !mask.isOccupied && needsOccupant(node, lifting)) {
    const isAny = build.temporary("let", "is_any_active", bool, node.span);
    const loop = lift(node, { ...mask, isOccupied: true }, lifting);
    return [build.declare(isAny, lifting.vote(mask.active)), build.branch(build.read(isAny), loop)];
  }
  return [mapBlocks(node, (block) => liftBlock(block, mask, lifting))];
}

/**
 * Inactive invocations count along with the others, but must not count alone: the branch that none
 * of them took may have been what kept `i < length - 1` from running four billion times. A loop
 * that ends in a vote stops of itself.
 */
function needsOccupant({ label, body }: ir.Loop, lifting: Lifting): boolean {
  const last = body.at(-1);
  const endsInVote = last?.kind === "if" && lifting.isVote(last.condition);
  return !endsInVote && lifting.dependsOnData(label);
}

/** Masks are joined by `&`, since `&&` is a branch. */
function narrow(mask: Mask | undefined, condition: ir.Expression, name: string, span: Span) {
  const variable = build.temporary("let", name, bool, span);
  const value = mask ? build.binary("&", mask.active, condition) : condition;
  const declaration = build.declare(variable, value);
  const inner: Mask = { active: build.read(variable), isOccupied: false };
  return { declaration: mask ? unproven(declaration) : declaration, mask: inner };
}

function liftBranch(node: ir.If, mask: Mask | undefined, lifting: Lifting): ir.Block {
  const { condition, whenTrue, whenFalse, span } = node;
  if (whenFalse.length === 0) {
    const taken = narrow(mask, condition, "is_active", span);
    return [taken.declaration, ...liftBlock(whenTrue, taken.mask, lifting)];
  }
  const holds = build.temporary("let", "holds", bool, span);
  const test = build.declare(holds, condition);
  const taken = narrow(mask, build.read(holds), "is_active", span);
  const other = narrow(mask, build.unary("!", build.read(holds)), "is_other", span);
  return [
    mask ? unproven(test) : test,
    taken.declaration,
    ...liftBlock(whenTrue, taken.mask, lifting),
    other.declaration,
    ...liftBlock(whenFalse, other.mask, lifting),
  ];
}

function liftSwitch(node: ir.Switch, mask: Mask | undefined, lifting: Lifting): ir.Block {
  const { selector, span } = node;
  const position = build.temporary("var", "chosen_case", u32, span);
  const arms = [node.otherwise, ...node.cases.map(({ body }) => body)];
  const number = (value: number) => build.constant(u32, value, span);
  const cases = node.cases.map(({ values }, at) => ({
    values,
    body: [build.assign(build.read(position), number(at + 1))],
  }));
  const choice: ir.Switch = { kind: "switch", span, selector, cases, otherwise: [] };
  return [
    build.declare(position, number(0)),
    mask ? build.branch(mask.active, [choice]) : choice,
    ...arms.flatMap((arm, at) => {
      if (arm.length === 0) return [];
      const isChosen = build.binary("==", build.read(position), number(at));
      const taken = narrow(mask, isChosen, "is_active", span);
      return [taken.declaration, ...liftBlock(arm, taken.mask, lifting)];
    }),
  ];
}
