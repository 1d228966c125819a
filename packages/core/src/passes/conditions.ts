import * as build from "../ir/build.ts";
import type * as ir from "../ir/nodes.ts";
import { mapBlocks, mapBodies, someExpression } from "../ir/walk.ts";

/**
 * Writes with `&&` and `||` what the IR has as branches. WGSL's and GLSL's operators skip as they do.
 * Nested `if`s stay as they are: SwiftShader's compile time doubles with each `&&` in a loop.
 */
export function joinConditions(program: ir.Program): ir.Program {
  return mapBodies(program, joinInBlock);
}

function joinInBlock(block: ir.Block): ir.Block {
  const result: ir.Statement[] = [];
  for (const original of block) {
    const node = mapBlocks(original, joinInBlock);
    const previous = result.at(-1);
    if (node.kind !== "if" || node.whenFalse.length > 0 || node.whenTrue.length !== 1) {
      result.push(node);
      continue;
    }
    const joined = previous?.kind === "declare" && joinAssignment(previous, node);
    if (joined) result[result.length - 1] = joined;
    else result.push(node);
  }
  return result.every((node, position) => node === block[position]) ? block : result;
}

/** `var both = a; if (both) { both = b; }` is `var both = a && b;`, and likewise for `||`. */
function joinAssignment(declaration: ir.Declare, branch: ir.If): ir.Declare | undefined {
  const { condition } = branch;
  const inner = branch.whenTrue[0]!;
  const isVariable = (node: ir.Expression) =>
    node.kind === "variable" && node.variable === declaration.variable;
  if (inner.kind !== "assign" || !isVariable(inner.place)) return undefined;
  const isEither = condition.kind === "unary" && isVariable(condition.operand);
  if (!(isEither || isVariable(condition)) || someExpression(inner.value, isVariable)) {
    return undefined;
  }
  return { ...declaration, value: append(isEither ? "||" : "&&", declaration.value, inner.value) };
}

/** Chains lean to the left, where they need no parentheses. */
function append(operator: "&&" | "||", left: ir.Expression, right: ir.Expression): ir.Expression {
  if (right.kind !== "binary" || right.operator !== operator) {
    return build.binary(operator, left, right);
  }
  return build.binary(operator, append(operator, left, right.left), right.right);
}
