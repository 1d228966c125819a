/** Call and `new` expressions: their arguments in order, then whatever the callee is. */
import type { Type } from "../../ir/types.ts";
import { LIMITS } from "../../limits.ts";
import type * as syntax from "../../syntax/tree.ts";
import { materializeOpen } from "../expressions/coerce.ts";
import { checkSpreadable } from "../expressions/literals.ts";
import { keep, mark } from "../expressions/order.ts";
import type { Body } from "../model/body.ts";
import {
  describe,
  isFailed,
  isFunction,
  knownNumber,
  plain,
  type Invocation,
  type Operand,
} from "../model/operand.ts";
import type { TypeSymbol } from "../model/scope.ts";
import { namedTypes } from "../types/builtin.ts";
import { makeArray } from "../types/composite.ts";
import { tryResolve } from "../types/match.ts";
import { applyType, resolveArguments } from "../types/resolve.ts";
import { isInout } from "./arguments.ts";
import { newInstance } from "./classes.ts";
import { construct } from "./constructors.ts";
import { callFunction, passesInPlace } from "./functions.ts";
import { checkLog } from "./logging.ts";
import { checkRoundedQuotient } from "./quotients.ts";

export function checkCall(body: Body, node: syntax.Call, hint: Type | undefined): Operand {
  const { span } = node;
  let callee = body.check(node.callee);
  if (callee.kind === "intrinsic" && callee.name === "console.log") return checkLog(body, node);
  const quotient = callee.kind === "intrinsic" && checkRoundedQuotient(body, callee, node);
  if (quotient) return quotient;
  const typeArguments = resolveArguments(body, node.typeArguments);
  const afterCallee = mark(body);
  const known = callee;
  const parameters = known.kind === "function" ? known.target.node.parameters : [];
  const operands = checkSpreadable(
    body,
    // The arguments of something unknown may well be text, which would be a second error.
    known.kind === "failed"
      ? node.arguments.filter(({ kind }) => kind !== "string" && kind !== "template")
      : node.arguments,
    (position) => hintFor(body, known, node.arguments[position]!, position),
    (operand, position) => isInout(parameters[position]) || passesInPlace(operand),
  );
  if (isFunction(callee) && callee.receiver) {
    callee = { ...callee, receiver: keep(body, afterCallee, callee.receiver, "place") };
  }
  if (callee.kind === "failed" || !typeArguments) return body.fail(span);
  const call: Invocation = { span, site: node, operands, typeArguments, hint };
  if (node.kind === "call") return invoke(body, callee, call);
  if (callee.kind !== "type") {
    return body.report("NOT_A_CLASS", callee.span, callee.span, describe(callee));
  }
  const { symbol } = callee;
  if (symbol.kind === "declared" && symbol.node.kind === "class") {
    return newInstance(body, symbol, symbol.node, call);
  }
  return invoke(body, callee, call);
}

/** Few expressions can use a hint, so the others are spared the work of finding one. */
function hintFor(
  body: Body,
  callee: Operand,
  node: syntax.Argument,
  position: number,
): Type | undefined {
  if (node.kind !== "conditional" && node.kind !== "new") return undefined;
  if (callee.kind === "type" && callee.symbol.kind === "builtin") {
    return namedTypes.get(callee.symbol.name);
  }
  if (callee.kind !== "function" || callee.target.node.typeParameters.length > 0) return undefined;
  const written = callee.target.node.parameters[position]?.type;
  return written && tryResolve(body, written, callee.target.scope);
}

export function invoke(body: Body, callee: Operand, call: Invocation): Operand {
  switch (callee.kind) {
    case "function":
      return callFunction(
        body,
        callee.target,
        callee.receiver ? { ...call, receiver: callee.receiver } : call,
      );
    case "intrinsic":
      return callee.invoke(body, callee.receiver ? { ...call, receiver: callee.receiver } : call);
    case "type":
      return callType(body, callee.symbol, call);
    case "failed":
      return callee;
    default:
      return body.report("NOT_CALLABLE", callee.span, callee.span, describe(callee));
  }
}

function callType(body: Body, symbol: TypeSymbol, call: Invocation): Operand {
  const { span, operands, typeArguments, site } = call;
  if (symbol.kind === "declared" && symbol.node.kind === "class") {
    return body.report("MISSING_NEW", span, symbol.node.name.name);
  }
  if (operands.some(isFailed)) return body.fail(span);
  if (symbol.kind === "builtin" && symbol.name === "Array") return newArray(body, call);
  if (symbol.kind === "builtin" && symbol.name === "array" && typeArguments.length < 2) {
    const [element] = typeArguments;
    if (typeof element !== "object") {
      return materializeOpen(body, { kind: "list", span, items: operands }, site);
    }
    const type = makeArray(body, element, operands.length, span);
    return type ? construct(body, type, call) : body.fail(span);
  }
  const type = applyType(body, symbol, typeArguments, span);
  return type ? construct(body, type, call) : body.fail(span);
}

/** `new Array<T>(n)` is `n` zeros. */
function newArray(body: Body, call: Invocation): Operand {
  const { span, operands, typeArguments } = call;
  if (operands.some(isFailed)) return body.fail(span);
  const length = operands.length === 1 ? knownNumber(operands[0]!) : undefined;
  if (length === undefined || !Number.isInteger(length) || length < 1) {
    return body.report("ARRAY_LENGTH", span);
  }
  const [element = call.hint?.kind === "array" ? call.hint.element : undefined] = typeArguments;
  if (typeof element === "object") {
    const type = makeArray(body, element, length, span);
    return type ? construct(body, type, { ...call, operands: [] }) : body.fail(span);
  }
  if (4 * length > LIMITS.localBytes.most) return body.report("LIMIT_EXCEEDED", span, "localBytes");
  return { kind: "list", span, items: Array.from({ length }, () => plain(0, false, span)) };
}
