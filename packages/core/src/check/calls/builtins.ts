/** Calls of the built-in table's functions: choosing an overload, and placing effects (Rule 5.7). */
import type { Signature } from "../../builtins/builtin.ts";
import { builtins, type BuiltinName } from "../../builtins/table.ts";
import * as build from "../../ir/build.ts";
import { fold } from "../../ir/fold.ts";
import type * as ir from "../../ir/nodes.ts";
import { i32, isScalarOrVector, scalarType, type Scalar, type Type } from "../../ir/types.ts";
import { rootVariable } from "../../ir/walk.ts";
import type { Span } from "../../source.ts";
import { coerce } from "../expressions/coerce.ts";
import {
  askAnyInteger,
  commonOpen,
  fits,
  isAdaptable,
  scalarOf,
  settled,
  splat,
} from "../expressions/numbers.ts";
import { refuseIdleGuard } from "../expressions/wrapping.ts";
import type { Body } from "../model/body.ts";
import { demand, solution, Strength, type Open } from "../model/inference.ts";
import { emitResult } from "../model/instance.ts";
import {
  describe,
  isFailed,
  nothing,
  plain,
  typed,
  type Invocation,
  type Operand,
} from "../model/operand.ts";
import { requireValueType } from "../types/composite.ts";

function accepts(parameter: Type, operand: Operand, broadcasts: boolean): boolean {
  if (operand.kind === "typed" && operand.expression.type === parameter) return true;
  if (parameter.kind !== "scalar" && !(broadcasts && parameter.kind === "vector")) return false;
  if (operand.kind === "plain") return fits(operand, parameter.scalar);
  if (operand.kind !== "typed" || operand.expression.type.kind !== "scalar") return false;
  return operand.open
    ? parameter.scalar !== "bool"
    : operand.expression.type.scalar === parameter.scalar;
}

function scalarAt(signature: Signature, position: number): Scalar | undefined {
  return scalarOf(signature.parameters[position]!);
}

interface Choice {
  readonly signature: Signature;
  /** Where only adaptable operands decide the result's type, the result is adaptable too. */
  readonly open?: Open | undefined;
}

function choose(
  body: Body,
  candidates: Signature[],
  operands: readonly Operand[],
  call: Invocation,
): Choice {
  const first = candidates[0]!;
  if (!operands.some(isAdaptable)) return { signature: first };
  const resultVaries = candidates.some(({ result }) => scalarOf(result) !== scalarOf(first.result));
  const deciding = operands.filter(
    (operand, at) =>
      resultVaries &&
      isAdaptable(operand) &&
      candidates.every((signature) => scalarAt(signature, at) === scalarOf(signature.result)),
  );
  const open = deciding.length > 0 ? commonOpen(body, deciding, call.site, call.hint) : undefined;
  if (open && scalarOf(first.result) !== "f32") {
    demand(open, "i32", Strength.anyInteger, call.span);
  }
  const current = operands.map((operand, at) => {
    if (deciding.includes(operand)) return solution(open!).scalar;
    if (operand.kind !== "typed" || !operand.open) return undefined;
    const choices = new Set(candidates.map((signature) => scalarAt(signature, at)));
    if (choices.size > 1 && !choices.has("f32")) askAnyInteger(operand, call.span);
    return choices.size > 1 ? solution(operand.open).scalar : undefined;
  });
  const signature = candidates.find((candidate) =>
    current.every((scalar, at) => !scalar || scalarAt(candidate, at) === scalar),
  );
  return {
    signature: signature ?? first,
    open: signature?.result.kind === "scalar" ? open : undefined,
  };
}

/** `max(A, B)` of whole numbers is a whole number still, so that it can size an array. */
function foldPlain(
  name: BuiltinName,
  operands: readonly Operand[],
  span: Span,
): Operand | undefined {
  if (name !== "min" && name !== "max" && name !== "clamp" && name !== "abs") return undefined;
  const values = operands.flatMap((operand) =>
    operand.kind === "plain" && fits(operand, "i32") ? [operand.value] : [],
  );
  if (values.length < operands.length) return undefined;
  const signature = { parameters: values.map(() => i32), result: i32 };
  return plain(Number(builtins[name].evaluate!(values, signature)), false, span);
}

/** `shown` is the name that the author called it by. */
export function callBuiltin(
  body: Body,
  name: BuiltinName,
  call: Invocation,
  shown: string = name,
): Operand {
  const { span } = call;
  const { signatures, parameterNames, broadcasts } = builtins[name];
  const count = parameterNames.length;
  const operands = call.lenient ? call.operands.slice(0, count) : call.operands;
  if (operands.some(isFailed)) return body.fail(span);
  if (call.typeArguments.length > 0) {
    return body.report("TYPE_ARGUMENTS", span, shown, `${shown}(…)`);
  }
  if (operands.length !== count) {
    return body.report("ARGUMENT_COUNT", span, shown, count, count, operands.length);
  }
  if (name === "workgroupUniformLoad") return uniformLoad(body, operands[0]!, span);
  const folded = foldPlain(name, operands, span);
  if (folded) return folded;
  const candidates = signatures.filter(({ parameters }) =>
    parameters.every((parameter, at) => accepts(parameter, operands[at]!, broadcasts)),
  );
  if (candidates.length === 0) return noOverload(body, name, shown, operands, span);
  const { signature, open } = choose(body, candidates, operands, call);
  const values: ir.Expression[] = [];
  for (const [at, parameter] of signature.parameters.entries()) {
    const isForced = candidates.every((other) => scalarAt(other, at) === scalarOf(parameter));
    const value = meet(body, operands[at]!, parameter, isForced);
    if (value) values.push(value);
  }
  if (values.length < count) return body.fail(span);
  return finishBuiltin(body, build.builtin(name, signature.result, values, span), open);
}

/** An inferred number meets a demand only where no overload would take another type. */
function meet(
  body: Body,
  given: Operand,
  parameter: Type,
  isForced: boolean,
): ir.Expression | undefined {
  if (given.kind === "typed" && parameter.kind === "atomic") return given.expression;
  const operand = isForced ? given : settled(given);
  const isWhole = operand.kind === "typed" && operand.expression.type.kind !== "scalar";
  const wanted = !isWhole && isScalarOrVector(parameter) ? scalarType(parameter.scalar) : parameter;
  const value = coerce(body, operand, wanted);
  if (value.kind === "failed") return undefined;
  return wanted !== parameter && parameter.kind === "vector"
    ? splat(value.expression, parameter)
    : value.expression;
}

export function finishBuiltin(body: Body, call: ir.BuiltinCall, open: Open | undefined): Operand {
  const { effect } = builtins[call.name];
  if (refuseIdleGuard(body, call)) return body.fail(call.span);
  if (effect === "none") return typed(fold(call), open, call.span);
  if (effect !== "subgroup" && effect !== "derivative") body.noteSharedEffect();
  const result = emitResult(body, call);
  return result.type.kind === "void" ? nothing(call.span) : typed(result, open);
}

function uniformLoad(body: Body, operand: Operand, span: Span): Operand {
  if (operand.kind !== "typed" || rootVariable(operand.expression)?.space !== "workgroup") {
    return body.report("NOT_WORKGROUP_MEMORY", operand.span);
  }
  const { expression } = operand;
  const { type } = expression;
  if (expression.kind === "swizzle") return body.report("NOT_WORKGROUP_MEMORY", operand.span);
  const result = type.kind === "atomic" ? scalarType(type.scalar) : type;
  if (!requireValueType(body, result, operand.span)) return body.fail(span);
  return finishBuiltin(
    body,
    build.builtin("workgroupUniformLoad", result, [expression], span),
    undefined,
  );
}

/** Blames the first argument that no overload can take along with those before it. */
function noOverload(
  body: Body,
  name: BuiltinName,
  shown: string,
  operands: readonly Operand[],
  span: Span,
): Operand {
  let remaining = builtins[name].signatures;
  for (const [at, operand] of operands.entries()) {
    const fitting = remaining.filter(({ parameters }) =>
      accepts(parameters[at]!, operand, builtins[name].broadcasts),
    );
    if (fitting.length === 0) {
      const choices = [...new Set(remaining.map(({ parameters }) => parameters[at]!))];
      const actual = operand.kind === "typed" ? operand.expression.type : undefined;
      const argument = { span: operand.span, description: describe(operand), type: actual };
      const parameter = builtins[name].parameterNames[at]!;
      return body.report("ARGUMENT_TYPE", operand.span, shown, parameter, argument, choices);
    }
    remaining = fitting;
  }
  return body.fail(span);
}
