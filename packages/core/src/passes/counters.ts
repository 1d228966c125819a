import type * as ir from "../ir/nodes.ts";
import {
  mapBlocks,
  mapBodies,
  mapExpressions,
  visitExpression,
  visitStatements,
} from "../ir/walk.ts";
import { loopHeader } from "./loop-headers.ts";

/**
 * Puts a loop and the variable declared just before it into a block of their own, where the loop
 * steps that variable and nothing uses it afterwards. The two are printed as one `for`.
 */
export function scopeLoopCounters(program: ir.Program): ir.Program {
  return mapBodies(program, (body) => {
    let hasLoop = false;
    visitStatements(body, ({ kind }) => (hasLoop ||= kind === "loop"));
    return hasLoop ? scopeCounters(body) : body;
  });
}

function scopeCounters(body: ir.Block): ir.Block {
  // Blocks are walked backwards, so this holds what is used after the statement in hand.
  const used = new Set<ir.Variable>();

  function noteUse(node: ir.Expression): void {
    if (node.kind === "variable") used.add(node.variable);
  }

  function noteUses(root: ir.Expression): ir.Expression {
    visitExpression(root, noteUse);
    return root;
  }

  function scope(block: ir.Block): ir.Block {
    const reversed: ir.Statement[] = [];
    for (let position = block.length - 1; position >= 0; position--) {
      const node = block[position]!;
      const previous = block[position - 1];
      const isCounted = isCounter(previous, node) && !used.has(previous.variable);
      const scoped = mapExpressions(mapBlocks(node, scope), noteUses);
      if (isCounted) {
        const pair = [mapExpressions(previous, noteUses), scoped];
        reversed.push({ kind: "block", span: node.span, label: { name: "for" }, body: pair });
        position--;
      } else {
        reversed.push(scoped);
      }
    }
    return reversed.reverse();
  }

  return scope(body);
}

function isCounter(previous: ir.Statement | undefined, loop: ir.Statement): previous is ir.Declare {
  if (loop.kind !== "loop" || previous?.kind !== "declare") return false;
  const place = loopHeader(loop)?.update?.place;
  return place?.kind === "variable" && place.variable === previous.variable;
}
