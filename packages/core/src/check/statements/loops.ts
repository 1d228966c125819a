/** Every loop becomes the IR's one form (Rules 7.1, 7.2 and 7.4). */
import * as build from "../../ir/build.ts";
import { completes, jumpsTo } from "../../ir/flow.ts";
import type * as ir from "../../ir/nodes.ts";
import { isIndexable } from "../../ir/types.ts";
import type * as syntax from "../../syntax/tree.ts";
import { condition, materializeOpen } from "../expressions/coerce.ts";
import { isCopy } from "../expressions/copied-parts.ts";
import { checkForEffects } from "../expressions/expression.ts";
import type { Body, JumpTarget } from "../model/body.ts";
import { describe } from "../model/operand.ts";
import { eachElement } from "./counting.ts";
import { bindLocals } from "./variables.ts";

export type LoopStatement = syntax.ForStatement | syntax.ForOfStatement | syntax.WhileStatement;

/** Runs `action` with one more statement for jumps to name. */
export function withTarget(body: Body, target: JumpTarget, action: () => void): void {
  body.jumpTargets.push(target);
  action();
  body.jumpTargets.pop();
}

/** Checks a statement that is the arm or body of another, in a scope of its own. */
export function runNested(body: Body, node: syntax.Statement): void {
  body.nested(() => body.run(node.kind === "block" ? node.statements : [node]));
}

function breakUnless(body: Body, node: syntax.Expression | undefined, label: ir.Label): void {
  const test = node && condition(body, body.check(node));
  if (!node || (test?.kind === "constant" && test.value)) return;
  const { span } = node;
  if (test) body.emit(build.branch(build.unary("!", test), [{ kind: "break", span, label }]));
  else body.mayOmitReturn = true;
}

/** `names` are the labels that the author put on the loop. */
export function checkLoop(body: Body, node: LoopStatement, names: readonly string[]): void {
  if (node.kind === "forOf") return checkForOf(body, node, names);
  const { span } = node;
  const label = { name: names[0] ?? "loop" };
  body.nested(() => {
    if (node.kind === "for" && node.initializer) body.run([node.initializer]);
    withTarget(body, { kind: "loop", names, label, span, test: node.condition?.span }, () => {
      const statements = body.collect(() => {
        if (node.kind !== "doWhile") breakUnless(body, node.condition, label);
        runNested(body, node.body);
      });
      const continuing = body.collect(() => {
        if (node.kind === "doWhile") breakUnless(body, node.condition, label);
        else if (node.kind === "for" && node.update) checkForEffects(body, node.update);
      });
      const repeats = completes(statements) || jumpsTo(statements, "continue", label);
      body.emit({
        kind: "loop",
        span,
        label,
        body: statements,
        continuing: repeats ? continuing : [],
      });
    });
  });
}

function checkForOf(body: Body, node: syntax.ForOfStatement, names: readonly string[]): void {
  const { span, pattern, keyword } = node;
  const given = body.check(node.iterable);
  let array = given.kind === "typed" ? given : materializeOpen(body, given, node);
  if (array.kind === "typed" && !isIndexable(array.expression.type)) {
    array = body.report("NOT_INDEXABLE", array.span, array.span, describe(array));
  }
  const iterated =
    array.kind === "typed" && array.expression.kind === "variable"
      ? array.expression.variable
      : undefined;
  const iterate = (item: typeof array, label: ir.Label) =>
    withTarget(body, { kind: "loop", names, label, span, iterated }, () =>
      body.nested(() => {
        bindLocals(body, pattern, keyword, item);
        runNested(body, node.body);
      }),
    );
  if (array.kind === "failed") return void body.collect(() => iterate(array, { name: "loop" }));
  // A literal's items are as shared as the variables that it lists.
  const source = given.kind === "list" ? { ...array, copied: given.items.some(isCopy) } : array;
  for (const statement of eachElement(body, source, span, ({ item, label }) =>
    iterate(item, label),
  )) {
    body.emit(statement);
  }
}

export function checkJump(body: Body, { kind, label: name, span }: syntax.JumpStatement): void {
  const target = body.jumpTargets.findLast((candidate) => {
    if (name) return candidate.names.includes(name.name);
    return candidate.kind === "loop" || (kind === "break" && candidate.kind === "switch");
  });
  if (target && (kind === "break" || target.kind === "loop")) {
    return body.emit({ kind, span, label: target.label });
  }
  body.mayOmitReturn = true;
  body.report("NOWHERE_TO_JUMP", name?.span ?? span, kind, name?.name);
}
