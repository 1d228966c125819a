/**
 * To WGSL, invocations that take a divergent `continue` never meet the others again within the
 * loop. They do meet at the end of a block, so a `continue` that skips no barrier becomes a `break`.
 */
import { analyzeEffects, builtinCalls } from "../analysis/effects.ts";
import type * as ir from "../ir/nodes.ts";
import { mapBodies, rewriteStatements } from "../ir/walk.ts";

export function rejoinBeforeBarriers(program: ir.Program): ir.Program {
  if (builtinCalls(program, "barrier").length === 0) return program;
  const effects = analyzeEffects(program);

  function rejoin(node: ir.Statement): ir.Statement {
    if (node.kind !== "loop" || !effects.ofStatement(node).barriers) return node;
    const start = node.body.findLastIndex((inner) => effects.ofStatement(inner).barriers) + 1;
    const label = { name: "iteration" };
    const original = node.body.slice(start);
    const rest = rewriteStatements(original, (jump) =>
      jump.kind === "continue" && jump.label === node.label
        ? { ...jump, kind: "break", label }
        : jump,
    );
    if (rest === original) return node;
    const block: ir.Statement = { kind: "block", span: node.span, label, body: rest };
    return { ...node, body: [...node.body.slice(0, start), block] };
  }

  return mapBodies(program, (body) => rewriteStatements(body, rejoin));
}
