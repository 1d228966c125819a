/** Checks functions with no call to go by, from their declared parameters alone. */
import type { Type } from "../../ir/types.ts";
import type * as syntax from "../../syntax/tree.ts";
import { isInout } from "../calls/arguments.ts";
import { constructorFunction, methodFunction, methodsOf } from "../calls/classes.ts";
import { callFunction, typeOfDefault } from "../calls/functions.ts";
import { checkNamesOnly, standIn, withUnknownTypes } from "../calls/unspecialised.ts";
import { Body } from "../model/body.ts";
import type { Instance } from "../model/instance.ts";
import { failed, type Typed, type UserFunction } from "../model/operand.ts";
import type { DeclaredType } from "../model/scope.ts";
import { contractOf, signatureOf } from "../types/match.ts";
import { isLoadable } from "../types/measure.ts";
import { applyType, resolveType } from "../types/resolve.ts";
import { hasValues } from "./named-types.ts";

/** The parameters' types, unless only a call can decide them. */
function declaredTypes(body: Body, { node, scope, isEntry }: UserFunction): Type[] | undefined {
  if (isEntry || node.typeParameters.length > 0) return undefined;
  const types = node.parameters.map(({ type, value }) => {
    if (!type && value) return typeOfDefault(body, scope, value);
    if (!type || signatureOf(body, scope, type) || contractOf(scope, type)) return undefined;
    return body.within(scope, () => resolveType(body, type));
  });
  return types.every((type) => !!type) ? types : undefined;
}

function callWith(
  body: Body,
  target: UserFunction,
  operands: Typed[],
  receiver?: Typed,
): Instance | undefined {
  const before = body.calls.length;
  callFunction(body, target, {
    span: target.span,
    site: target,
    operands,
    typeArguments: [],
    receiver,
  });
  return body.calls[before]?.instance;
}

/** Checks a function whose every call gets the same specialisation, and passes over any other. */
export function checkIfUnambiguous(body: Body, target: UserFunction): void {
  const types = declaredTypes(body, target);
  if (!types || target.node.parameters.some(isInout)) return;
  if (types.every((type) => type.kind !== "array" && isLoadable(type))) {
    callWith(
      body,
      target,
      types.map((type) => standIn(type, false, target.span)),
    );
  }
}

/** An array is taken to be a writable buffer, which allows all that any caller could. */
export function checkIfUncalled(body: Body, target: UserFunction, receiver?: Typed): void {
  if (target.instances.size > 0 || target.isEntry) return;
  const types = declaredTypes(body, target);
  if (!types) return checkNamesOnly(body, target, receiver);
  const operands = types.map((type) =>
    standIn(type, type.kind === "array" || !isLoadable(type), target.span),
  );
  callWith(body, target, operands, receiver);
}

export function checkUncalledMembers(
  body: Body,
  symbol: DeclaredType,
  node: syntax.ClassDeclaration,
): void {
  for (const binding of symbol.statics.values.values()) {
    if (binding.kind === "function") checkIfUncalled(body, binding.target);
  }
  const { span } = node.name;
  const type = hasValues(symbol.scope, node) ? applyType(body, symbol, [], span) : undefined;
  if (type?.kind !== "struct") return checkMethodNames(body, symbol, node);
  const origin = body.compilation.origins.get(type)!;
  if (isLoadable(type)) checkIfUncalled(body, constructorFunction(body, type, node));
  for (const method of methodsOf(node)) {
    if (method.role === "constructor") continue;
    checkIfUncalled(
      body,
      methodFunction(type, origin, method),
      standIn(type, !isLoadable(type), span),
    );
  }
}

/** For a generic class, or one with a mistake in its fields: the methods that nothing has called. */
function checkMethodNames(body: Body, symbol: DeclaredType, node: syntax.ClassDeclaration): void {
  const origins = [...symbol.instances.values()].flatMap(
    (type) =>
      (typeof type === "object" && type.kind === "struct" && body.compilation.origins.get(type)) ||
      [],
  );
  const scope = withUnknownTypes(symbol.scope, node.typeParameters);
  scope.owner = node;
  scope.values.set("this", failed(node.name.span));
  scope.types.set("this", { kind: "broken" });
  const [type] = [...symbol.instances.values()].filter((known) => typeof known === "object");
  for (const method of methodsOf(node)) {
    if (origins.some(({ methods }) => methods.get(method)?.instances.size)) continue;
    checkNamesOnly(
      body,
      { node: method, scope },
      type && standIn(type, !isLoadable(type), node.name.span),
    );
  }
}

/** The specialisation whose arguments are all local values, if there is a sound one. Reports nothing. */
export function byValueInstance(outer: Body, target: UserFunction): Instance | undefined {
  const body = new Body(outer.compilation, outer.scope);
  const types = declaredTypes(body, target);
  if (!types?.every(isLoadable)) return undefined;
  const instance = callWith(
    body,
    target,
    types.map((type) => standIn(type, false, target.span)),
  );
  return body.broken ? undefined : instance;
}
