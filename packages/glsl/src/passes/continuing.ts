import {
  breaksFrom,
  completes,
  loopHeader,
  mapBodies,
  rewriteStatements,
  type ir,
} from "@lanewise/core";

/**
 * A `for` holds one assignment. Any other `continuing` moves to the end of the loop's body, and a
 * `continue` becomes a break from a block around what comes before it.
 */
export function inlineContinuing(program: ir.Program): ir.Program {
  return mapBodies(program, (body) =>
    rewriteStatements(body, (node) =>
      node.kind === "loop" && node.continuing.length > 0 && !loopHeader(node) ? inline(node) : node,
    ),
  );
}

function inline(loop: ir.Loop): ir.Loop {
  const label = { name: "iteration" };
  const broken = rewriteStatements(loop.body, (node) =>
    node.kind === "continue" && node.label === loop.label
      ? { ...node, kind: "break", label }
      : node,
  );
  const iteration: ir.Block = breaksFrom(broken, label)
    ? [{ kind: "block", span: loop.span, label, body: broken }]
    : broken;
  const body = completes(iteration) ? [...iteration, ...loop.continuing] : iteration;
  return { ...loop, body, continuing: [] };
}
