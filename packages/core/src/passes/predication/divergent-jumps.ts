import type * as ir from "../../ir/nodes.ts";
import { mapBlocks } from "../../ir/walk.ts";

export type JumpTarget = ir.Loop | ir.LabelledBlock;

export interface LaneRules {
  /** Whether the lanes that reach this condition or selector together may disagree on it. */
  readonly diverges: (condition: ir.Expression) => boolean;
  /** Whether lanes must stay together in it. If so, they must in all that encloses it too. */
  readonly inLockstep: (target: JumpTarget) => boolean;
}

/** Where some lanes of a group in lockstep leave while others stay. */
export interface Partings {
  readonly jumps: ReadonlySet<ir.Jump>;
  /** The loops and blocks in lockstep that those jumps leave or pass out through. */
  readonly targets: ReadonlySet<ir.Label>;
}

interface Enclosing {
  readonly target: JumpTarget;
  /** How many divergent branches were open where the target began. */
  readonly divergence: number;
  /** Some lanes may have left it already, and be waiting at its end. */
  parted: boolean;
}

/**
 * Finds the breaks that a group cannot take as one: those under a divergent branch, and those that
 * would leave behind lanes which an earlier such break has parked. The body has no other jumps.
 */
export function findPartings(body: ir.Block, rules: LaneRules): Partings {
  const jumps = new Set<ir.Jump>();
  const targets = new Set<ir.Label>();
  const enclosing: Enclosing[] = [];
  /** Lanes part in targets that are not in lockstep too, and then cannot leave them as one. */
  const parting = new Set<ir.Label>();
  let divergence = 0;

  function visitJump(jump: ir.Jump): void {
    const depth = enclosing.findLastIndex(({ target }) => target.label === jump.label);
    const left = enclosing.slice(depth);
    if (divergence === left[0]!.divergence && !left.some(({ parted }) => parted)) return;
    const isFlagged = rules.inLockstep(left[0]!.target);
    if (isFlagged) jumps.add(jump);
    for (const each of left) {
      each.parted = true;
      parting.add(each.target.label);
      if (isFlagged && rules.inLockstep(each.target)) targets.add(each.target.label);
    }
  }

  function visitTarget(target: JumpTarget): void {
    // In a loop, the lanes that a late break has parked are there for the early ones to find.
    const parted = target.kind === "loop" && parting.has(target.label);
    const frame = { target, divergence, parted };
    enclosing.push(frame);
    mapBlocks(target, visit);
    if (target.kind === "loop" && frame.parted && !parted) mapBlocks(target, visit);
    enclosing.pop();
  }

  function visit(block: ir.Block): ir.Block {
    for (const node of block) {
      if (node.kind === "break") {
        visitJump(node);
      } else if (node.kind === "if" || node.kind === "switch") {
        const step = Number(rules.diverges(node.kind === "if" ? node.condition : node.selector));
        divergence += step;
        mapBlocks(node, visit);
        divergence -= step;
      } else if (node.kind === "loop" || node.kind === "block") {
        visitTarget(node);
      }
    }
    return block;
  }

  visit(body);
  return { jumps, targets };
}
