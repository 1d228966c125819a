import { analyzeEffects, isPure, type EffectAnalysis, type Effects } from "../analysis/effects.ts";
import type * as ir from "../ir/nodes.ts";
import {
  isGlobal,
  isMutable,
  mapBlocks,
  mapBodies,
  mapExpressions,
  mapOperands,
  visitExpressions,
  visitStatements,
} from "../ir/walk.ts";

/** Past this many, a statement reads better with its parts named, and folding stays linear. */
const MOST_PER_STATEMENT = 16;

/**
 * Moves each of the compiler's `let`s that only the next statement reads, once, to where it is
 * read. Calls then stand inside expressions, so this is for a backend that is about to print.
 *
 * A value moves only among operands that can run before or after it with the same result, so
 * nothing comes to depend on a target's order of evaluation.
 */
export function foldTemporaries(program: ir.Program): ir.Program {
  const effects = analyzeEffects(program);
  return mapBodies(program, (body) => {
    const reads = countReads(body);
    if (reads.size === 0) return body;

    function foldBlock(block: ir.Block): ir.Block {
      const result: ir.Statement[] = [];
      for (const original of block) {
        let statement = mapBlocks(original, foldBlock);
        for (let count = 0; count < MOST_PER_STATEMENT; count++) {
          const previous = result.at(-1);
          if (previous?.kind !== "declare" || reads.get(previous.variable) !== 1) break;
          const folded = foldInto(statement, previous, effects);
          if (!folded) break;
          statement = folded;
          result.pop();
        }
        result.push(statement);
      }
      return result;
    }
    return foldBlock(body);
  });
}

function countReads(body: ir.Block): Map<ir.Variable, number> {
  const reads = new Map<ir.Variable, number>();
  visitStatements(body, (node) => {
    if (node.kind !== "declare") return;
    if (node.variable.temporary && node.variable.space === "let") reads.set(node.variable, 0);
  });
  if (reads.size === 0) return reads;
  visitExpressions(body, (node) => {
    if (node.kind !== "variable") return;
    const count = reads.get(node.variable);
    if (count !== undefined) reads.set(node.variable, count + 1);
  });
  return reads;
}

function foldInto(
  statement: ir.Statement,
  { variable, value }: ir.Declare,
  effects: EffectAnalysis,
): ir.Statement | undefined {
  /** The operands beside the way down to the read. What is on the way runs after it, as before. */
  const neighbours: ir.Expression[] = [];
  let mayBeSkipped = false;

  function substitute(node: ir.Expression): ir.Expression {
    const known = neighbours.length;
    const isRead = node.kind === "variable" && node.variable === variable;
    const result = isRead ? value : mapOperands(node, substitute);
    if (result === node) {
      neighbours.length = known;
      neighbours.push(node);
    } else if (!isRead) {
      mayBeSkipped ||= changedLazyOperand(node, result);
    }
    return result;
  }

  const folded = mapExpressions(statement, substitute);
  if (folded === statement) return undefined;
  // Most temporaries are a whole statement's value, or stand beside nothing that can change.
  if (!mayBeSkipped && neighbours.every(isFixed)) return folded;
  const moved = effects.ofExpressions([value]);
  if (mayBeSkipped && !isPure(moved)) return undefined;
  const around = effects.ofExpressions(neighbours);
  return disturbs(moved, around) || disturbs(around, moved) ? undefined : folded;
}

function isFixed(node: ir.Expression): boolean {
  return node.kind === "constant" || (node.kind === "variable" && !isMutable(node.variable));
}

function changedLazyOperand(before: ir.Expression, after: ir.Expression): boolean {
  if (before.kind === "conditional") return before.condition === (after as typeof before).condition;
  if (before.kind !== "binary" || (before.operator !== "&&" && before.operator !== "||")) {
    return false;
  }
  return before.left === (after as typeof before).left;
}

function disturbs(actor: Effects, other: Effects): boolean {
  if (isPure(actor)) return false;
  if (!isPure(other)) return true;
  for (const variable of other.reads) {
    if (actor.writes.has(variable)) return true;
    if (actor.barriers && isGlobal(variable) && isMutable(variable)) return true;
  }
  return false;
}
