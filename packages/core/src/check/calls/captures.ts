/** Turns the variables that a closure uses from around it into parameters (Rule 8.4). */
import type * as ir from "../../ir/nodes.ts";
import { isGlobal, rewriteExpressions, visitStatements } from "../../ir/walk.ts";

export interface Lifted {
  readonly block: ir.Block;
  /** From each captured variable to the parameter that stands for it. */
  readonly captures: ReadonlyMap<ir.LocalVariable, ir.LocalVariable>;
}

export function liftCaptures(
  body: ir.Block,
  parameters: readonly ir.LocalVariable[],
  written: ReadonlySet<ir.Variable>,
): Lifted {
  const own = new Set(parameters);
  visitStatements(body, (statement) => {
    if (statement.kind === "declare") own.add(statement.variable);
  });
  const captures = new Map<ir.LocalVariable, ir.LocalVariable>();
  const block = rewriteExpressions(body, (node) => {
    if (node.kind !== "variable" || isGlobal(node.variable) || own.has(node.variable)) return node;
    let parameter = captures.get(node.variable);
    if (!parameter) {
      const { name, type, span } = node.variable;
      parameter = { space: written.has(node.variable) ? "inout" : "parameter", name, type, span };
      captures.set(node.variable, parameter);
    }
    return { ...node, variable: parameter };
  });
  return { block, captures };
}
