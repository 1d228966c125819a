/** `switch`, with JavaScript's fall-through (Rule 7.3). */
import * as build from "../../ir/build.ts";
import { breaksFrom, completes } from "../../ir/flow.ts";
import type * as ir from "../../ir/nodes.ts";
import { isInteger, u32 } from "../../ir/types.ts";
import type { Span } from "../../source.ts";
import type * as syntax from "../../syntax/tree.ts";
import { coerceInto, materializeOpen } from "../expressions/coerce.ts";
import { askAnyInteger, refresh } from "../expressions/numbers.ts";
import { keep, mark, snapshot } from "../expressions/order.ts";
import type { Body } from "../model/body.ts";
import { describe, knownNumber, type Typed } from "../model/operand.ts";
import { withTarget } from "./loops.ts";

/** A run of `case` labels, and the statements that they share. */
interface Group {
  readonly tests: Test[];
  isDefault: boolean;
  statements: ir.Block;
}

interface Test {
  /** What must run first, if the earlier tests have failed. */
  readonly setup: ir.Block;
  readonly value: ir.Expression;
  readonly enumSize: number | undefined;
}

export function checkSwitch(
  body: Body,
  node: syntax.SwitchStatement,
  names: readonly string[],
): void {
  const { span } = node;
  const label = { name: names[0] ?? "cases" };
  const given = checkSelector(body, node.selector);
  const afterSelector = mark(body);
  const tests = checkTests(body, node, given);
  const selector = given && keep(body, afterSelector, refresh(given)).expression;
  const groups: Group[] = [];
  withTarget(body, { kind: "switch", names, label, span }, () => {
    node.clauses.forEach((clause, position) => {
      if (node.clauses[position - 1]?.statements.length !== 0) {
        groups.push({ tests: [], isDefault: false, statements: [] });
      }
      const group = groups.at(-1)!;
      const test = tests[position];
      if (test) group.tests.push(test);
      group.isDefault ||= !clause.test;
      group.statements = body.collect(() => body.nested(() => body.run(clause.statements)));
    });
  });
  const known = tests.filter((test) => !!test);
  const isClosed = groups.every(
    ({ statements }) => !completes(statements) && !breaksFrom(statements, label),
  );
  if (!selector || (isClosed && known.length >= (known[0]?.enumSize ?? Infinity))) {
    body.mayOmitReturn = true;
  }
  if (!selector) return;
  const statements = body.collect(() => emitGroups(body, selector, groups, label, span));
  if (breaksFrom(statements, label)) body.emit({ kind: "block", span, label, body: statements });
  else for (const statement of statements) body.emit(statement);
}

function checkSelector(body: Body, node: syntax.Expression): Typed | undefined {
  const value = materializeOpen(body, body.check(node), node);
  if (value.kind === "failed") return undefined;
  if (value.expression.type.kind === "scalar") return askAnyInteger(value, node.span);
  return void body.report("SWITCH_TYPE", node.span, describe(value));
}

function checkTests(
  body: Body,
  node: syntax.SwitchStatement,
  selector: Typed | undefined,
): (Test | undefined)[] {
  const seen = new Map<number, Span>();
  const why = { span: node.selector.span, message: "A case must have the type of this." };
  return node.clauses.map(({ test }) => {
    if (!test) return undefined;
    const setup: ir.Statement[] = [];
    const operand = body.into(setup, () => body.check(test));
    const value = selector && body.into(setup, () => coerceInto(body, operand, selector, why));
    if (value?.kind !== "typed") return undefined;
    const number = knownNumber(value);
    if (number !== undefined) {
      if (seen.has(number)) body.report("DUPLICATE_CASE", test.span, number, seen.get(number)!);
      seen.set(number, test.span);
    }
    return {
      setup,
      value: value.expression,
      enumSize: operand.kind === "plain" ? operand.enumSize : undefined,
    };
  });
}

/**
 * Where nothing falls through, the groups are the arms of one IR `switch`. Otherwise that only
 * finds the number of the first group to run, and each group runs if its own number is no less.
 */
function emitGroups(
  body: Body,
  selector: ir.Expression,
  groups: Group[],
  label: ir.Label,
  span: Span,
): void {
  const isTable =
    isInteger(selector.type) &&
    groups.every(({ tests }) =>
      tests.every(({ setup, value }) => setup.length === 0 && value.kind === "constant"),
    );
  if (isTable && groups.slice(0, -1).every(({ statements }) => !completes(statements))) {
    const arm = ({ statements }: Group) => {
      const last = statements.at(-1);
      return last?.kind === "break" && last.label === label ? statements.slice(0, -1) : statements;
    };
    return body.emit(table(selector, groups, arm, span));
  }
  const number = (position: number) => build.constant(u32, position, span);
  const variable = build.temporary("var", "first_case", u32, span);
  const first = build.read(variable);
  const fallback = groups.findIndex(({ isDefault }) => isDefault);
  const select = (group: Group) => [build.assign(first, number(groups.indexOf(group)))];
  body.emit(build.declare(variable, number(fallback < 0 ? groups.length : fallback)));
  body.emit(
    isTable
      ? table(selector, groups, select, span)
      : search(snapshot(body, selector), groups, select, span),
  );
  groups.forEach(({ statements }, position) => {
    const isCertain = fallback >= 0 && position === groups.length - 1;
    if (isCertain) for (const statement of statements) body.emit(statement);
    else body.emit(build.branch(build.binary("<=", first, number(position)), statements));
  });
}

function table(
  selector: ir.Expression,
  groups: Group[],
  arm: (group: Group) => ir.Block,
  span: Span,
): ir.Switch {
  const fallback = groups.find(({ isDefault }) => isDefault);
  const cases = groups
    .filter((group) => group !== fallback)
    .map((group) => ({
      values: group.tests.map(({ value }) => Number((value as ir.Constant).value)),
      body: arm(group),
    }));
  return { kind: "switch", span, selector, cases, otherwise: fallback ? arm(fallback) : [] };
}

/** Tries the tests in order, and evaluates none after the first that matches. */
function search(
  selector: ir.Expression,
  groups: Group[],
  select: (group: Group) => ir.Block,
  span: Span,
): ir.LabelledBlock {
  const label = { name: "search" };
  const statements = groups.flatMap((group) =>
    group.tests.flatMap(({ setup, value }) => [
      ...setup,
      build.branch(build.binary("==", selector, value), [
        ...select(group),
        { kind: "break", span, label },
      ]),
    ]),
  );
  return { kind: "block", span, label, body: statements };
}
