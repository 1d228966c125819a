/** Functions as arguments (Rule 8.4). */
import type * as syntax from "../../syntax/tree.ts";
import { coerce, naturalType, sizedLike } from "../expressions/coerce.ts";
import { isSharedArray } from "../expressions/places.ts";
import type { Body } from "../model/body.ts";
import {
  isFunction,
  nothing,
  type Callable,
  type Intrinsic,
  type Invocation,
  type Operand,
} from "../model/operand.ts";
import { inferFrom, tryResolve, type FunctionSignature } from "../types/match.ts";

/** A function seen through a written function type, which types its arguments and its result. */
export function holdTo(
  signature: FunctionSignature,
  given: Callable | Intrinsic,
  name: string,
): Intrinsic {
  const wraps = (given.kind === "intrinsic" && given.wraps) || given;
  const { node, scope } = signature;
  const meet = (body: Body, operand: Operand, written: syntax.TypeNode | undefined): Operand => {
    if (!written || isFunction(operand) || isSharedArray(operand)) return operand;
    if (operand.kind !== "void" && !tryResolve(body, written, scope)) {
      inferFrom(body, scope, written, naturalType(body, operand));
    }
    const type = tryResolve(body, written, scope);
    if (!type) return operand;
    if (type.kind === "void") return operand.kind === "failed" ? operand : nothing(operand.span);
    const why = { span: written.span, message: `The type of \`${name}\` says so.` };
    const value = coerce(body, operand, sizedLike(body, type, operand), why);
    return value.kind === "typed" ? { ...value, open: undefined } : value;
  };
  const invoke = (body: Body, call: Invocation): Operand => {
    const count = node.parameters.length;
    if (call.operands.length < count || (call.operands.length > count && !call.lenient)) {
      return body.report("ARGUMENT_COUNT", call.span, name, count, count, call.operands.length);
    }
    const operands = node.parameters.map(({ type }, at) => meet(body, call.operands[at]!, type));
    const hint = tryResolve(body, node.result, scope);
    const result = body.invoke(wraps, { ...call, operands, hint, lenient: true });
    return meet(body, { ...result, span: given.span }, node.result);
  };
  return { kind: "intrinsic", span: given.span, name, invoke, wraps };
}
