import type { Note } from "../../diagnostics/definition.ts";

/**
 * A value, or the fact that control reaches some point. It varies within a workgroup if it is a
 * source, or if anything that it depends on varies.
 */
export interface Node {
  readonly inputs: Node[];
  readonly users: Node[];
  /** What to tell the author where the variation passes through here. */
  readonly note: Note | undefined;
  /** Set by `spread`: the input nearest to a source, or for a source the node itself. */
  cause: Node | undefined;
}

export function createNode(inputs: readonly (Node | undefined)[] = [], note?: Note): Node {
  const node: Node = { inputs: [], users: [], note, cause: undefined };
  for (const input of inputs) if (input) depend(node, input);
  return node;
}

export function depend(node: Node, input: Node): void {
  node.inputs.push(input);
  input.users.push(node);
}

/** Marks all that depends on the sources. Going breadth first keeps explanations short. */
export function spread(sources: readonly Node[]): void {
  const reached = [...sources];
  for (const source of sources) source.cause = source;
  for (const node of reached) {
    for (const user of node.users) {
      if (user.cause) continue;
      user.cause = node;
      reached.push(user);
    }
  }
}

/** The notes on the way from a node that varies to its source, whose own note is the last. */
export function trace(node: Node): Note[] {
  const notes: Note[] = [];
  for (let at = node; ; at = at.cause!) {
    if (at.note) notes.push(at.note);
    if (at.cause === at) return notes;
  }
}

/** Adds to `found` the node and all that it depends on, each new one mapped to `reason`. */
export function collectInputs<Reason>(node: Node, reason: Reason, found = new Map<Node, Reason>()) {
  const pending = [node];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (found.has(next)) continue;
    found.set(next, reason);
    for (const input of next.inputs) pending.push(input);
  }
  return found;
}
