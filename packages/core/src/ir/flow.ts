import type * as ir from "./nodes.ts";
import { visitStatements } from "./walk.ts";

export function jumpsTo(block: ir.Block, kind: ir.Jump["kind"], label: ir.Label): boolean {
  let found = false;
  visitStatements(block, (node) => {
    found ||= node.kind === kind && node.label === label;
  });
  return found;
}

/** Whether a `break` within the block leaves the statement that has this label. */
export function breaksFrom(block: ir.Block, label: ir.Label): boolean {
  return jumpsTo(block, "break", label);
}

/** Whether some path runs off the end of a block that holds no unreachable statement. */
export function completes(block: ir.Block): boolean {
  const last = block.at(-1);
  switch (last?.kind) {
    case "break":
    case "continue":
    case "return":
      return false;
    case "if":
      return completes(last.whenTrue) || completes(last.whenFalse);
    case "switch":
      return completes(last.otherwise) || last.cases.some(({ body }) => completes(body));
    case "loop":
      return breaksFrom(last.body, last.label) || breaksFrom(last.continuing, last.label);
    case "block":
      return completes(last.body) || breaksFrom(last.body, last.label);
    default:
      return true;
  }
}
