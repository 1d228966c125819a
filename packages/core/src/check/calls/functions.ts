/** Calls of the author's functions, methods and closures (Rules 6.3, 6.4 and 8.1). */
import * as build from "../../ir/build.ts";
import type * as ir from "../../ir/nodes.ts";
import type { Type } from "../../ir/types.ts";
import { isGlobal, rootVariable } from "../../ir/walk.ts";
import type { Span } from "../../source.ts";
import type * as syntax from "../../syntax/tree.ts";
import {
  coerce,
  materialize,
  materializeOpen,
  mismatch,
  naturalType,
  sizedLike,
} from "../expressions/coerce.ts";
import { isCopy, noteResult } from "../expressions/copied-parts.ts";
import { noteChange } from "../expressions/copies.ts";
import { ask, refresh, scalarOf, settled } from "../expressions/numbers.ts";
import {
  asPlace,
  isPlace,
  isSharedArray,
  markWritten,
  requireWritable,
} from "../expressions/places.ts";
import { Body } from "../model/body.ts";
import { emitCall, type Instance } from "../model/instance.ts";
import {
  describe,
  isFunction,
  marked,
  nothing,
  typed,
  type Invocation,
  type Operand,
  type Typed,
  type UserFunction,
} from "../model/operand.ts";
import type { Scope } from "../model/scope.ts";
import { contractOf, signatureOf } from "../types/match.ts";
import { isLoadable } from "../types/measure.ts";
import { resolveType } from "../types/resolve.ts";
import {
  isInout,
  overlap,
  parameterName,
  planCall,
  type Argument,
  type Plan,
} from "./arguments.ts";
import { holdTo } from "./callbacks.ts";
import { bareName, bindGenerics } from "./generics.ts";
import { specialise } from "./specialise.ts";

/** Whether the operand goes to any function in place, and not as a copy. */
export function passesInPlace(operand: Operand): boolean {
  return (
    isSharedArray(operand) || (operand.kind === "typed" && !isLoadable(operand.expression.type))
  );
}

export function callFunction(body: Body, target: UserFunction, call: Invocation): Operand {
  const { node, name } = target;
  const { span } = call;
  if (target.isEntry) return body.report("ENTRY_CALLED", span, name);
  if (!hasRightCounts(body, target, call)) return body.fail(span);
  const generics = bindGenerics(body, target.scope, node, call);
  if (!generics) return body.fail(span);
  const { scope, resultOpen, byDemand } = generics;
  const receiver = call.receiver && asPlace(body, call.receiver);
  const given = node.parameters.map((parameter, position) => {
    const argument = meetParameter(body, target, scope, parameter, call.operands[position]);
    const isByDemand = argument?.mode === "value" && byDemand?.has(bareName(parameter.type) ?? "");
    return isByDemand ? { ...argument, isByDemand } : argument;
  });
  if (!given.every((argument) => !!argument) || !areDisjoint(body, node.parameters, given)) {
    return body.fail(span);
  }
  const names = node.parameters.map(parameterName);
  if (receiver) {
    names.unshift("self");
    given.unshift({ mode: "reference", operand: receiver });
  }
  const plan = planCall(body, !!target.enclosing, names, given);
  const instance = specialise(body, { target, scope, plan, span });
  if (!instance) return body.fail(span);
  const operands = plan.slots.map(({ value }) => value);
  for (const variable of instance.captures) operands.push(build.read(variable, span));
  const result = emitCall(body, instance, operands, span);
  noteWrites(body, instance, plan, given, span);
  if (instance.resultFailed) return body.fail(span);
  if (result.type.kind === "void") return nothing(span);
  if (receiver && instance.returns === "this") {
    return { ...receiver, span, fixed: "const", copied: isCopy(call.receiver) };
  }
  if (instance.returns === "fresh" && instance.copiedParts.length > 0) {
    noteResult(body, result, instance.copiedParts, (parameter) =>
      argumentFor(instance, plan, call, parameter),
    );
  }
  return marked(
    typed(result, instance.resultOpen ?? resultOpen),
    undefined,
    instance.returns !== "fresh",
  );
}

/** What a call gives for a parameter that is passed by value. */
function argumentFor(
  { received }: Instance,
  { deliveries }: Plan,
  { operands, receiver }: Invocation,
  parameter: ir.Variable,
): Operand | undefined {
  const position = deliveries.findIndex(
    (delivery) => delivery.mode === "value" && received[delivery.slot] === parameter,
  );
  return position < 0 ? undefined : operands[receiver ? position - 1 : position];
}

function hasRightCounts(body: Body, target: UserFunction, call: Invocation): boolean {
  const { node, shown: name = target.name } = target;
  const most = node.parameters.length;
  const least = node.parameters.findLastIndex(({ value }) => !value) + 1;
  const count = call.operands.length;
  if (call.typeArguments.length > node.typeParameters.length) {
    const names = node.typeParameters.map((parameter) => parameter.name.name).join(", ");
    body.report("TYPE_ARGUMENTS", call.span, name, names ? `${name}<${names}>(…)` : `${name}(…)`);
  } else if (count < least || (count > most && !call.lenient)) {
    body.report("ARGUMENT_COUNT", call.span, name, least, most, count);
  } else return true;
  return false;
}

function meetParameter(
  body: Body,
  target: UserFunction,
  scope: Scope,
  parameter: syntax.Parameter,
  operand: Operand | undefined,
): Argument | undefined {
  if (!operand) return { mode: "default" };
  if (operand.kind === "failed") return undefined;
  const written = parameter.type;
  const name = parameterName(parameter);
  const signature = written && signatureOf(body, scope, written);
  if (isFunction(operand) && (signature || !written)) {
    return { mode: "function", operand: signature ? holdTo(signature, operand, name) : operand };
  }
  if (signature) {
    return void body.report("NOT_CALLABLE", operand.span, operand.span, describe(operand));
  }
  let type: Type | undefined;
  if (written && !contractOf(scope, written)) {
    type = body.within(scope, () => resolveType(body, written));
    if (!type) return undefined;
  } else if (!written && parameter.value) type = typeOfDefault(body, scope, parameter.value);
  const why = {
    span: parameter.span,
    message: `\`${target.shown ?? target.name}\` declares \`${name}\` here.`,
  };
  const expected = type && sizedLike(body, type, operand);
  // A type parameter that follows an inferred number must not, in turn, demand that type of it.
  if (
    target.node.typeParameters.length > 0 &&
    operand.kind === "typed" &&
    operand.open &&
    refresh(operand).expression.type === expected
  ) {
    operand = settled(operand);
  }
  if (!isInout(parameter) && !passesInPlace(operand)) {
    if (expected) return asValue(coerce(body, operand, expected, why));
    // A closure shares its caller's inference, so its parameter can go on being inferred.
    if (!target.enclosing) return asValue(materialize(body, operand));
    const value = materializeOpen(body, operand, parameter);
    return value.kind === "typed" ? { mode: "value", operand: value } : undefined;
  }
  const isScalar = operand.kind !== "typed" || operand.expression.type.kind === "scalar";
  if (isInout(parameter) && !requireWritable(body, operand, isScalar ? "whole" : "part")) {
    return undefined;
  }
  if (operand.kind !== "typed" || !isPlace(operand.expression)) {
    return void body.report("NOT_ASSIGNABLE", operand.span, operand.span, "value");
  }
  const place = ask(operand, expected && scalarOf(expected), operand.span);
  if (expected && place.expression.type !== expected) {
    return void mismatch(body, place, expected, why);
  }
  return { mode: "reference", operand: place };
}

/** `undefined` where the default needs earlier parameters: then the argument's type decides. */
export function typeOfDefault(
  body: Body,
  scope: Scope,
  value: syntax.Expression,
): Type | undefined {
  const quiet = new Body(body.compilation, scope);
  return naturalType(quiet, quiet.check(value));
}

function asValue(value: Operand): Argument | undefined {
  return value.kind === "typed" ? { mode: "value", operand: typed(value.expression) } : undefined;
}

function areDisjoint(
  body: Body,
  parameters: readonly syntax.Parameter[],
  given: readonly Argument[],
): boolean {
  const places: Typed[] = [];
  for (const [position, argument] of given.entries()) {
    if (argument.mode !== "reference" || !isInout(parameters[position])) continue;
    const { operand } = argument;
    const earlier = places.find(({ expression }) => overlap(expression, operand.expression));
    if (earlier) {
      body.report("OVERLAPPING_ARGUMENTS", operand.span, earlier.span);
      return false;
    }
    places.push(operand);
  }
  return true;
}

/** The caller's variables that the callee turned out to write are written by this call. */
function noteWrites(
  body: Body,
  { definition, captures, received }: Instance,
  plan: Plan,
  given: readonly Argument[],
  span: Span,
): void {
  if (!definition.parameters.some(({ space }) => space === "inout")) return;
  const passed = [...plan.slots.map(({ value }) => rootVariable(value)), ...captures];
  const written = passed.filter((_, slot) => definition.parameters[slot]!.space === "inout");
  for (const variable of written) markWritten(body, variable!);
  for (const argument of given) {
    if (argument.mode !== "reference") continue;
    const { expression } = argument.operand;
    const root = rootVariable(expression)!;
    if (isGlobal(root) || !written.includes(root)) continue;
    const slot = plan.slots.findIndex(({ isRoot }, at) => isRoot && passed[at] === root);
    const paths = slot < 0 ? undefined : body.compilation.changedPaths.get(received[slot]!);
    noteChange(body, expression, "part", span, paths && [...paths]);
  }
}
