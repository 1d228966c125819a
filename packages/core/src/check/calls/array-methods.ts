/** The methods of arrays, each of which is a loop around its callback (Rule 5.8). */
import * as build from "../../ir/build.ts";
import { fold } from "../../ir/fold.ts";
import type * as ir from "../../ir/nodes.ts";
import { bool, scalarType } from "../../ir/types.ts";
import type * as syntax from "../../syntax/tree.ts";
import { coerceInto, condition, materializeOpen } from "../expressions/coerce.ts";
import { isCopy } from "../expressions/copied-parts.ts";
import { asPlace, declareLocal, markChanged } from "../expressions/places.ts";
import type { Body } from "../model/body.ts";
import { openNumber } from "../model/inference.ts";
import {
  isFailed,
  nothing,
  typed,
  type Intrinsic,
  type Invocation,
  type Operand,
  type Typed,
} from "../model/operand.ts";
import { eachElement, type Step } from "../statements/counting.ts";
import { makeArray, requireValueType } from "../types/composite.ts";
import { fill } from "./fill.ts";

interface Use {
  readonly body: Body;
  readonly array: Typed;
  readonly name: syntax.Identifier;
  readonly call: Invocation;
}

interface ArrayMethod {
  readonly mostArguments: number;
  readonly emit: (use: Use) => Operand;
}

const METHODS: ReadonlyMap<string, ArrayMethod> = new Map([
  ["map", { mostArguments: 1, emit: map }],
  ["reduce", { mostArguments: 2, emit: reduce }],
  ["forEach", { mostArguments: 1, emit: forEach }],
  ["some", { mostArguments: 1, emit: (use: Use) => search(use, true) }],
  ["every", { mostArguments: 1, emit: (use: Use) => search(use, false) }],
  ["fill", { mostArguments: 3, emit: ({ body, array, call }: Use) => fill(body, array, call) }],
]);

export const arrayMethodNames: readonly string[] = [...METHODS.keys()];

export function arrayMethod(receiver: Typed, name: syntax.Identifier): Intrinsic | undefined {
  const method = receiver.expression.type.kind === "array" ? METHODS.get(name.name) : undefined;
  if (!method) return undefined;
  const invoke = (body: Body, call: Invocation): Operand => {
    const { operands, span } = call;
    if (operands.some(isFailed)) return body.fail(span);
    if (operands.length < 1 || operands.length > method.mostArguments) {
      return body.report(
        "ARGUMENT_COUNT",
        span,
        name.name,
        1,
        method.mostArguments,
        operands.length,
      );
    }
    return method.emit({ body, array: call.receiver ?? receiver, name, call });
  };
  return { kind: "intrinsic", span: name.span, name: name.name, invoke, receiver };
}

/** Calls the callback with an element and its index, which is inferred like any loop counter. */
function callBack(
  { body, array, name, call }: Use,
  { item, index }: Step,
  ...before: Operand[]
): Operand {
  const open = openNumber(body.inference, name);
  const position = typed(fold(build.convert(scalarType(open.scalar), index)), open);
  const operands = [...before, item, position, array];
  const callback = call.operands[0]!;
  return body.invoke(callback, {
    span: callback.span,
    site: name.span,
    operands,
    typeArguments: [],
    lenient: true,
  });
}

function emitAll(body: Body, statements: readonly ir.Statement[]): void {
  for (const statement of statements) body.emit(statement);
}

function forEach(use: Use): Operand {
  const { body, array, call } = use;
  emitAll(
    body,
    eachElement(body, array, call.span, (step) => callBack(use, step)),
  );
  return nothing(call.span);
}

function map(use: Use): Operand {
  const { body, array, call } = use;
  const { span } = call;
  const source = array.expression.type;
  if (source.kind !== "array" || !source.length) {
    return body.report("NOT_LOADABLE", array.span, source, false);
  }
  let result: Typed | undefined;
  const loop = eachElement(body, array, span, (step) => {
    const value = materializeOpen(body, callBack(use, step), call.site);
    if (value.kind === "failed") return;
    const type = makeArray(body, value.expression.type, source.length, span);
    if (!type || !requireValueType(body, type, span)) return;
    result = typed(build.read(build.temporary("var", "mapped", type, span)), value.open);
    body.emit(build.assign(build.index(result.expression, step.index, "proven"), value.expression));
  });
  if (result?.expression.kind !== "variable") return body.fail(span);
  const { variable, type } = result.expression;
  emitAll(body, [build.declare(variable as ir.LocalVariable, build.zero(type, span)), ...loop]);
  return result;
}

function reduce(use: Use): Operand {
  const { body, call } = use;
  const { span } = call;
  const [, initial] = call.operands;
  const array = asPlace(body, use.array);
  const { type } = array.expression;
  if (!initial && type.kind === "array" && !type.length) {
    return body.report("ARGUMENT_COUNT", span, "reduce", 2, 2, 1);
  }
  const first = initial ?? typed(fold(build.part(array.expression, 0)), array.open);
  const start = materializeOpen(body, first, call.site, call.hint);
  if (start.kind === "failed") return start;
  const total = declareLocal(body, "total", span, "let", start, false);
  const why = { span: start.span, message: "The first value decides the type of the total." };
  const accumulate = (step: Step) => {
    const value = coerceInto(body, callBack(use, step, total), total, why);
    markChanged(body, total.expression, "whole", span);
    if (value.kind === "typed") body.emit(build.assign(total.expression, value.expression));
  };
  emitAll(body, eachElement(body, array, span, accumulate, initial ? 0 : 1));
  return { ...total, fixed: "const", copied: !initial && isCopy(array) };
}

/** Stops at the first element whose test gives `sought`, which is then the answer. */
function search(use: Use, sought: boolean): Operand {
  const { body, array, call } = use;
  const { span } = call;
  const variable = build.temporary("var", use.name.name, bool, span);
  const answer = build.read(variable);
  const test = (step: Step) => {
    const value = condition(body, callBack(use, step));
    if (!value) return;
    const stop: ir.Block = [
      build.assign(answer, build.constant(bool, sought, span)),
      { kind: "break", span, label: step.label },
    ];
    body.emit(build.branch(sought ? value : build.unary("!", value), stop));
  };
  body.emit(build.declare(variable, build.constant(bool, !sought, span)));
  emitAll(body, eachElement(body, array, span, test));
  return typed(answer);
}
