import * as build from "../ir/build.ts";
import type * as ir from "../ir/nodes.ts";

/** A loop as `for` or `while` writes it. */
export interface LoopHeader {
  readonly condition: ir.Expression | undefined;
  readonly update: ir.Assign | undefined;
  readonly body: ir.Block;
}

/** The loop's header, or `undefined` where only `loop` and `continuing` can express it. */
export function loopHeader({ body, continuing }: ir.Loop): LoopHeader | undefined {
  const [update] = continuing;
  if (continuing.length > 1 || (update && update.kind !== "assign")) return undefined;
  const exit = exitCondition(body[0]);
  // An author's own `if (done) break` reads better as it stands than as `while (!done)`.
  if (exit?.kind === "unary") return { condition: exit.operand, update, body: body.slice(1) };
  return update && { condition: undefined, update, body };
}

/** The condition on which the statement breaks, if it does nothing else. */
export function exitCondition(node: ir.Statement | undefined): ir.Expression | undefined {
  if (node?.kind !== "if" || node.whenTrue.length + node.whenFalse.length !== 1) return undefined;
  if (node.whenTrue[0]?.kind === "break") return node.condition;
  return node.whenFalse[0]?.kind === "break" ? build.unary("!", node.condition) : undefined;
}
