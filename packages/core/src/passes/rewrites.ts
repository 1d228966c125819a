/** Rewrites that several passes make. */
import * as build from "../ir/build.ts";
import type * as ir from "../ir/nodes.ts";
import { mapExpressions, rewriteExpressions, rewriteStatements } from "../ir/walk.ts";

/** Adds a statement before the one that holds the expression in hand. */
export type Step = (statement: ir.Statement) => void;

/** Rewrites each whole expression under a block, with the means to run statements before it. */
export function rewriteWithSteps(
  block: ir.Block,
  rewrite: (root: ir.Expression, step: Step, statement: ir.Statement) => ir.Expression,
): ir.Block {
  const steps: ir.Statement[] = [];
  const step: Step = (statement) => void steps.push(statement);
  return rewriteStatements(block, (node) => {
    const rewritten = mapExpressions(node, (root) => rewrite(root, step, node));
    return steps.length === 0 ? rewritten : [...steps.splice(0), rewritten];
  });
}

/** Makes each mention of a variable among the keys a mention of its replacement. */
export function replaceVariables(
  block: ir.Block,
  replacements: ReadonlyMap<ir.Variable, ir.Variable>,
): ir.Block {
  if (replacements.size === 0) return block;
  return rewriteExpressions(block, (node) => {
    const variable = node.kind === "variable" && replacements.get(node.variable);
    return variable ? { ...node, kind: "variable", variable } : node;
  });
}

/** The value in a form that is cheap to repeat: itself, or a `let` that a step declares. */
export function saved(name: string, value: ir.Expression, step: Step): ir.Expression {
  if (value.kind === "variable" || value.kind === "constant") return value;
  const variable = build.temporary("let", name, value.type, value.span);
  step(build.declare(variable, value));
  return build.read(variable);
}
