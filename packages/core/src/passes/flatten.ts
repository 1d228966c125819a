/**
 * Mesa's software drivers silently stop choosing between branches that are nested about 80 deep.
 * To them each `else if` is a level, and since they inline every call, a function is no way out.
 */
import { analyzeEffects } from "../analysis/effects.ts";
import type * as ir from "../ir/nodes.ts";
import { mapBlocks, mapBodies, rewriteStatements } from "../ir/walk.ts";
import { createDeferredJumps, type DeferredJumps } from "./deferred-jumps.ts";
import { liftBlock, type Lifting } from "./predication/lockstep.ts";

const TALLEST_BRANCH = 24;

/** Lays the outer levels of very deep branches side by side, each under a mask of its own. */
export function flattenDeepBranches(program: ir.Program): ir.Program {
  const effects = analyzeEffects(program);
  const heights = new Map<ir.Statement, number>();

  function heightOf(node: ir.Statement): number {
    if (node.kind !== "if") return 0;
    if (!heights.has(node)) {
      heights.set(node, 1 + Math.max(tallest(node.whenTrue), tallest(node.whenFalse)));
    }
    return heights.get(node)!;
  }

  function tallest(block: ir.Block): number {
    return block.reduce((most, node) => Math.max(most, heightOf(node)), 0);
  }

  const lifting: Lifting = {
    effects,
    // Side by side, a barrier would come after the jumps of the other arms, and WGSL may refuse it.
    isLifted: (node) => heightOf(node) > TALLEST_BRANCH && !effects.ofStatement(node).barriers,
    diverges: () => true,
    // Only branches are lifted, so nothing asks about calls or loops.
    isCollective: () => false,
    isVote: () => false,
    dependsOnData: () => false,
    lower: (call) => call,
    vote: () => {
      throw new TypeError("Flattening takes no votes.");
    },
  };

  return mapBodies(program, (body, { result }) => {
    function flatten(block: ir.Block): ir.Block {
      if (tallest(block) <= TALLEST_BRANCH) return block;
      return block.flatMap((node) => {
        if (!lifting.isLifted(node)) return [node];
        const jumps = createDeferredJumps(result, node.span);
        return jumps.around(liftBlock(deferLastJumps([node], jumps), undefined, lifting));
      });
    }
    const inner = rewriteStatements(body, (node) =>
      node.kind === "if" ? node : mapBlocks(node, flatten),
    );
    return flatten(inner);
  });
}

/** Those drivers nest what follows a jump too, so the jumps that end the arms wait until after all. */
function deferLastJumps(block: ir.Block, jumps: DeferredJumps): ir.Block {
  const last = block.at(-1);
  if (last?.kind === "if") {
    return block.with(
      -1,
      mapBlocks(last, (arm) => deferLastJumps(arm, jumps)),
    );
  }
  const isJump = last?.kind === "break" || last?.kind === "continue" || last?.kind === "return";
  return isJump ? [...block.slice(0, -1), ...jumps.defer(last)] : block;
}
