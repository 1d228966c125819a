/** Top-level `const` and `let`, and static fields (Rule 3.6). */
import { builtins } from "../../builtins/table.ts";
import * as build from "../../ir/build.ts";
import { knownValue } from "../../ir/fold.ts";
import type * as ir from "../../ir/nodes.ts";
import { isZero, type Value } from "../../ir/values.ts";
import {
  isGlobal,
  isMutable,
  rootVariable,
  visitExpressions,
  visitStatements,
} from "../../ir/walk.ts";
import type * as syntax from "../../syntax/tree.ts";
import { materialize } from "../expressions/coerce.ts";
import type { Body } from "../model/body.ts";
import type { Instance } from "../model/instance.ts";
import { typed, type Operand, type Typed } from "../model/operand.ts";
import type { Computed } from "../model/scope.ts";
import { evaluateBlock } from "./evaluate.ts";
import { link } from "./link.ts";

function returning(body: Body, { expression }: Typed): ir.Block {
  return [...body.block, { kind: "return", span: expression.span, value: expression }];
}

function valueOf(body: Body, value: Typed): Value | undefined {
  const known = body.block.length === 0 ? knownValue(value.expression) : undefined;
  return (
    known ?? (body.broken ? undefined : evaluateBlock(body.compilation, returning(body, value)))
  );
}

/** The value of an initialiser that must be known when the file is compiled. */
export function requireConstant(body: Body, value: Typed): Value | undefined {
  const known = valueOf(body, value);
  if (known === undefined && !body.broken) body.report("NOT_CONSTANT", value.span, value.span);
  return known;
}

export function definePrivate(
  body: Body,
  { name, span }: syntax.Identifier,
  operand: Operand,
): Operand {
  const value = materialize(body, operand);
  const initial = value.kind === "typed" ? requireConstant(body, value) : undefined;
  if (value.kind === "failed" || initial === undefined) return body.fail(span);
  const { type } = value.expression;
  return typed(
    build.read({ space: "private", name, type, span, ...(!isZero(initial) && { initial }) }),
  );
}

/** Whether an operand exists wholly at compile time, and so can adapt to each of its uses. */
function isStatic(operand: Operand): boolean {
  switch (operand.kind) {
    case "typed":
      return !operand.open && knownValue(operand.expression) !== undefined;
    case "list":
      return !!operand.table || operand.items.every(isStatic);
    case "fields":
      return [...operand.fields.values()].every(isStatic);
    default:
      return operand.kind !== "void";
  }
}

export function defineConstant(
  body: Body,
  identifier: syntax.Identifier,
  operand: Operand,
): Operand | Computed {
  const { name, span } = identifier;
  if (operand.kind === "failed") return operand;
  if (operand.kind !== "typed" && body.block.length === 0 && isStatic(operand)) {
    if (operand.kind !== "list") return operand;
    return { ...operand, table: operand.table ?? { name, span, variables: new Map() } };
  }
  const value = materialize(body, operand);
  if (value.kind === "failed" || body.broken) return body.fail(span);
  const { type } = value.expression;
  const initial = valueOf(body, value);
  if (initial === undefined) return computedAtEachUse(body, identifier, value);
  const isHeld = type.kind === "array" || type.kind === "struct";
  const expression = isHeld
    ? build.read({ space: "constant", name, type, span, initial })
    : build.constant(type, initial, span);
  return { ...typed(expression), fixed: "const" };
}

function computedAtEachUse(
  body: Body,
  { name, span }: syntax.Identifier,
  value: Typed,
): Operand | Computed {
  const { compilation, problems, calls } = body;
  const { expression } = value;
  const definition: ir.FunctionDefinition = {
    symbol: { name },
    parameters: [],
    result: expression.type,
    body: returning(body, value),
    span,
  };
  if (link(compilation, definition).functions.some(dependsOnState)) {
    return body.report("CHANGING_CONSTANT", value.span);
  }
  if (body.block.length === 0 && isPlainRead(expression)) {
    return { ...typed(expression), fixed: "const" };
  }
  const instance: Instance = {
    definition,
    problems,
    calls,
    captures: [],
    broken: false,
    hasEffects: false,
    resultFailed: false,
    resultOpen: undefined,
    returns: "copy",
    copiedParts: [],
    received: [],
    isSpecialised: false,
  };
  compilation.instances.set(definition.symbol, instance);
  return { kind: "computed", instance };
}

function isPlainRead(node: ir.Expression): boolean {
  if (node.kind === "field" || node.kind === "swizzle" || node.kind === "length") {
    return isPlainRead(node.base);
  }
  return node.kind === "variable";
}

/** Whether it uses anything that can change while a kernel runs. A buffer's length cannot. */
function dependsOnState({ body }: ir.FunctionDefinition): boolean {
  const changes = (variable: ir.Variable | undefined) =>
    !!variable && isGlobal(variable) && isMutable(variable);
  let uses = 0;
  visitStatements(body, ({ kind }) => (uses += Number(kind === "log")));
  visitExpressions(body, (node) => {
    if (node.kind === "variable" && changes(node.variable)) uses++;
    if (node.kind === "length" && changes(rootVariable(node.base))) uses--;
    if (node.kind === "builtin" && builtins[node.name].effect !== "none") uses++;
  });
  return uses > 0;
}
