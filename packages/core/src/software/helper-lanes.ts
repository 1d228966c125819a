/**
 * A pixel past the target's edge, or one that is discarded, runs on for the sake of its quad, and
 * changes no memory.
 */
import { builtins } from "../builtins/table.ts";
import * as build from "../ir/build.ts";
import type * as ir from "../ir/nodes.ts";
import { bool, type Type } from "../ir/types.ts";
import { zeroValue } from "../ir/values.ts";
import { mapBodies, rewriteStatements, rootVariable } from "../ir/walk.ts";
import type { Span } from "../source.ts";

/** `discard` clears `isLive`, and every write to a buffer waits on it. */
export function silenceHelperLanes(program: ir.Program, isLive: ir.Variable): ir.Program {
  function guard(node: ir.Statement): ir.Statement | ir.Block {
    const { span } = node;
    const live = build.read(isLive, span);
    if (node.kind === "assign") {
      return rootVariable(node.place)!.space === "storage" ? build.branch(live, [node]) : node;
    }
    if ((node.kind !== "evaluate" && node.kind !== "declare") || node.value.kind !== "builtin") {
      return node;
    }
    const { name, type } = node.value;
    if (name === "discard") return build.assign(live, build.constant(bool, false, span));
    if (builtins[name].effect !== "atomic" || name === "atomicLoad") return node;
    if (node.kind === "evaluate") return build.branch(live, [node]);
    const outcome = build.temporary("var", "outcome", type, span);
    const actual = build.temporary("let", "actual", type, span);
    return [
      build.declare(outcome, idleOutcome(type, span)),
      build.branch(live, [
        build.declare(actual, node.value),
        build.assign(build.read(outcome), build.read(actual)),
      ]),
      { ...node, value: build.read(outcome) },
    ];
  }
  return mapBodies(program, (body) => rewriteStatements(body, guard));
}

/** A helper's compare-and-exchange claims success, so that a loop which retries it ends. */
function idleOutcome(type: Type, span: Span): ir.Constant {
  if (type.kind !== "struct") return build.zero(type, span);
  const fields = type.fields.map((field) => field.type === bool || zeroValue(field.type));
  return build.constant(type, fields, span);
}
