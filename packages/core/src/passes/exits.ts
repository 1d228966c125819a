/** WGSL and GLSL judge control flow by its form alone, and refuse some that is never taken. */
import * as build from "../ir/build.ts";
import { breaksFrom, completes } from "../ir/flow.ts";
import type * as ir from "../ir/nodes.ts";
import { bool } from "../ir/types.ts";
import { mapBodies, rewriteStatements, visitStatements } from "../ir/walk.ts";

/** Gives every loop a `break`, and every function that has a result a last `return`. */
export function addFormalExits(program: ir.Program): ir.Program {
  return mapBodies(program, (original, { result, span }) => {
    const body = rewriteStatements(original, (node) => (isEndless(node) ? withBreak(node) : node));
    if (result.kind === "void" || !completes(body)) return body;
    return [...body, { kind: "return", span, value: build.zero(result, span) }];
  });
}

function isEndless(node: ir.Statement): node is ir.Loop {
  if (node.kind !== "loop" || breaksFrom(node.body, node.label)) return false;
  let returns = false;
  visitStatements(node.body, ({ kind }) => (returns ||= kind === "return"));
  return !returns && !breaksFrom(node.continuing, node.label);
}

function withBreak(loop: ir.Loop): ir.Loop {
  const { span, label } = loop;
  const never = build.unary("!", build.constant(bool, true, span));
  return { ...loop, body: [build.branch(never, [{ kind: "break", span, label }]), ...loop.body] };
}
