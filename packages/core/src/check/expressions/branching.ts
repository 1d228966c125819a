/** `&&`, `||` and `?:`. They stay expressions unless a side that may be skipped has statements. */
import * as build from "../../ir/build.ts";
import { fold } from "../../ir/fold.ts";
import type * as ir from "../../ir/nodes.ts";
import { bool, isScalarOrVector, scalarType, type Type } from "../../ir/types.ts";
import type { Span } from "../../source.ts";
import type * as syntax from "../../syntax/tree.ts";
import type { Body } from "../model/body.ts";
import type { Open } from "../model/inference.ts";
import { marked, nothing, typed, type Failed, type Operand, type Typed } from "../model/operand.ts";
import { coerce, condition, naturalType } from "./coerce.ts";
import { isCopy } from "./copied-parts.ts";
import { noteStored } from "./copies.ts";
import { commonOpen, isAdaptable, settled } from "./numbers.ts";

/** `left && right()` or `left || right()`. */
export function shortCircuit(
  body: Body,
  operator: "&&" | "||",
  left: Operand,
  checkRight: () => Operand,
  span: Span,
): Operand {
  const test = condition(body, left);
  const block: ir.Statement[] = [];
  const right = body.under(test, operator === "&&", () => body.into(block, checkRight));
  const whenNeeded = (value: ir.Expression) =>
    build.branch(operator === "&&" ? value : fold(build.unary("!", value)), block, [], span);
  if (right.kind === "void") {
    if (test) body.emit(whenNeeded(test));
    return nothing(span);
  }
  const value = test && condition(body, right);
  if (!test || !value) return body.fail(span);
  if (block.length === 0) {
    return typed(fold(build.binary(operator, test, value, span)), undefined, span);
  }
  const variable = build.temporary("var", operator === "&&" ? "both" : "either", bool, span);
  const result = build.read(variable);
  block.push(build.assign(result, value));
  body.emit(build.declare(variable, test));
  body.emit(whenNeeded(result));
  return typed(result);
}

export function checkConditional(
  body: Body,
  node: syntax.Conditional,
  hint: Type | undefined,
): Operand {
  const { span } = node;
  const test = condition(body, body.check(node.condition));
  const [first, second] = [node.whenTrue, node.whenFalse].map((arm, position): Arm => {
    const block: ir.Statement[] = [];
    const check = () => body.into(block, () => body.check(arm, hint));
    return { block, operand: body.under(test, position === 0, check) };
  }) as [Arm, Arm];
  const operands = [first.operand, second.operand];
  if (!test || operands.some(({ kind }) => kind === "failed")) return body.fail(span);
  if (operands.some(({ kind }) => kind === "void")) {
    body.emit(build.branch(test, first.block, second.block, span));
    return nothing(span);
  }
  if (test.kind === "constant" && operands.every(({ kind }) => kind === "plain")) {
    const { block, operand } = test.value ? first : second;
    for (const statement of block) body.emit(statement);
    return { ...operand, span };
  }
  const isOpen = operands.every((operand) => isAdaptable(operand) && isScalar(operand));
  const open = isOpen ? commonOpen(body, operands, node, hint) : undefined;
  const type = open ? scalarType(open.scalar) : commonType(body, operands, hint);
  if (!type) return body.fail(span);
  const whenTrue = finishArm(body, first, type, open, second.operand.span);
  const whenFalse = finishArm(body, second, type, open, first.operand.span);
  if (whenTrue.kind === "failed" || whenFalse.kind === "failed") return body.fail(span);
  const copied = operands.some(isCopy);
  if (isScalarOrVector(type) && first.block.length + second.block.length === 0) {
    const choice = fold(build.conditional(test, whenTrue.expression, whenFalse.expression, span));
    return marked(typed(choice, open, span), "const", copied);
  }
  noteStored(body, whenTrue.expression);
  noteStored(body, whenFalse.expression);
  const variable = build.temporary("var", "chosen", type, span);
  const result = build.read(variable);
  first.block.push(build.assign(result, whenTrue.expression));
  second.block.push(build.assign(result, whenFalse.expression));
  body.emit(build.declare(variable, build.zero(type, span)));
  body.emit(build.branch(test, first.block, second.block, span));
  return { ...typed(result, open), copied };
}

interface Arm {
  readonly block: ir.Statement[];
  readonly operand: Operand;
}

function isScalar(operand: Operand): boolean {
  return operand.kind !== "typed" || operand.expression.type.kind === "scalar";
}

/** The arm that has a type of its own decides. */
function commonType(body: Body, operands: Operand[], hint: Type | undefined): Type | undefined {
  const firm = operands.find((operand) => operand.kind === "typed" && !operand.open);
  const isLiteral = operands.some(({ kind }) => kind === "list" || kind === "fields");
  if (isLiteral && (hint?.kind === "struct" || hint?.kind === "array")) return hint;
  return naturalType(body, firm ?? operands.find((o) => !isAdaptable(o)) ?? operands[0]!);
}

function finishArm(
  body: Body,
  { block, operand }: Arm,
  type: Type,
  open: Open | undefined,
  otherArm: Span,
): Typed | Failed {
  const value = open ? settled(operand) : operand;
  const why = { span: otherArm, message: "Both sides of `?:` must have one type." };
  return body.into(block, () => coerce(body, value, type, why));
}
