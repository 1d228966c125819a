/** Lists of statements, and the one switch over their kinds. */
import * as build from "../../ir/build.ts";
import { breaksFrom, completes } from "../../ir/flow.ts";
import type * as syntax from "../../syntax/tree.ts";
import { condition } from "../expressions/coerce.ts";
import { checkForEffects } from "../expressions/expression.ts";
import type { Body } from "../model/body.ts";
import { declareValue, namesIn } from "../model/names.ts";
import { checkDecorators } from "../modules/decorators.ts";
import { declareNamedType, forceType } from "../modules/named-types.ts";
import { checkJump, checkLoop, runNested, withTarget } from "./loops.ts";
import { checkSwitch } from "./switch.ts";
import { checkVariables } from "./variables.ts";

export function checkStatements(body: Body, nodes: readonly syntax.Statement[]): void {
  for (const node of nodes) hoist(body, node);
  const { block } = body;
  for (const node of nodes) {
    checkStatement(body, node, []);
    // What can never run is still checked, into a block that is thrown away.
    if (node !== nodes.at(-1) && body.block === block && !completes(block)) body.block = [];
  }
  body.block = block;
}

/** A name covers its whole block. Only a function or a type can be used above its declaration. */
function hoist(body: Body, node: syntax.Statement): void {
  switch (node.kind) {
    case "variables":
      for (const { pattern } of node.declarators) {
        for (const name of namesIn(pattern)) {
          if (!body.scope.values.has(name.name)) {
            declareValue(body, name, { kind: "pending", span: name.span });
          }
        }
      }
      return checkDecorators(body, node.decorators, "variable");
    case "function": {
      const { name, span } = node.name;
      declareValue(body, node.name, {
        kind: "function",
        span,
        target: body.closure(name, span, node),
      });
      return checkDecorators(body, node.decorators, "local function");
    }
    case "class":
      body.scope.types.set(node.name.name, { kind: "broken" });
      return void body.report("NOT_AT_TOP_LEVEL", node.name.span, "A class");
    case "interface":
    case "alias":
    case "enum":
      return declareNamedType(body, node);
  }
}

/** `labels` are those that the author put on this statement. */
function checkStatement(body: Body, node: syntax.Statement, labels: readonly string[]): void {
  switch (node.kind) {
    case "expression":
      return checkForEffects(body, node.expression);
    case "variables":
      return checkVariables(body, node);
    case "block":
      return runNested(body, node);
    case "if":
      return checkIf(body, node);
    case "for":
    case "forOf":
    case "while":
    case "doWhile":
      return checkLoop(body, node, labels);
    case "switch":
      return checkSwitch(body, node, labels);
    case "labelled":
      return checkLabelled(body, node, [...labels, node.label.name]);
    case "break":
    case "continue":
      return checkJump(body, node);
    case "return":
      return body.onReturn?.(node.value, node.span);
    case "interface":
    case "alias":
    case "enum":
      return forceType(body, node);
    case "function":
    case "class":
      return;
    case "error":
      body.mayOmitReturn = true;
      body.fail(node.span);
  }
}

function checkIf(body: Body, node: syntax.IfStatement): void {
  const test = condition(body, body.check(node.condition));
  const check = (arm: syntax.Statement | undefined, taken: boolean) =>
    arm ? body.under(test, taken, () => body.collect(() => runNested(body, arm))) : [];
  const whenTrue = check(node.whenTrue, true);
  const whenFalse = check(node.whenFalse, false);
  if (!test) body.mayOmitReturn = true;
  else if (test.kind !== "constant") body.emit(build.branch(test, whenTrue, whenFalse, node.span));
  else for (const statement of test.value ? whenTrue : whenFalse) body.emit(statement);
}

const TAKES_LABELS: ReadonlySet<string> = new Set([
  "for",
  "forOf",
  "while",
  "doWhile",
  "switch",
  "labelled",
]);

function checkLabelled(body: Body, node: syntax.LabelledStatement, names: readonly string[]): void {
  if (TAKES_LABELS.has(node.body.kind)) return checkStatement(body, node.body, names);
  const { span } = node;
  const label = { name: node.label.name };
  const statements = body.collect(() =>
    withTarget(body, { kind: "block", names, label, span }, () => runNested(body, node.body)),
  );
  if (breaksFrom(statements, label)) body.emit({ kind: "block", span, label, body: statements });
  else for (const statement of statements) body.emit(statement);
}
