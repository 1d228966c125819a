/** Methods, accessors and constructors (Rule 8.5). A class is a struct, and `this` a reference. */
import * as build from "../../ir/build.ts";
import type { StructType, Type } from "../../ir/types.ts";
import { rootVariable } from "../../ir/walk.ts";
import type * as syntax from "../../syntax/tree.ts";
import { isVisible } from "../expressions/access.ts";
import { coerce } from "../expressions/coerce.ts";
import { noteParts } from "../expressions/copied-parts.ts";
import { declareLocal, markWritten } from "../expressions/places.ts";
import type { Body } from "../model/body.ts";
import type { StructOrigin } from "../model/compilation.ts";
import {
  typed,
  type Callable,
  type Failed,
  type Invocation,
  type Operand,
  type Typed,
  type UserFunction,
} from "../model/operand.ts";
import { Scope, type DeclaredType } from "../model/scope.ts";
import { findDecorator } from "../modules/decorators.ts";
import { requireValueType } from "../types/composite.ts";
import { argumentsIn } from "../types/match.ts";
import { applyType } from "../types/resolve.ts";
import { callFunction } from "./functions.ts";
import { bindGenerics } from "./generics.ts";

export function methodsOf(node: DeclaredType["node"] | undefined): syntax.Method[] {
  if (node?.kind !== "class") return [];
  return node.members
    .filter((member) => member.kind === "method")
    .filter(({ modifiers }) => !modifiers.includes("static"));
}

export function methodFunction(
  type: StructType,
  origin: StructOrigin,
  node: syntax.Method,
): UserFunction {
  let target = origin.methods.get(node);
  if (target) return target;
  const className = origin.symbol!.node.name.name;
  const isConstructor = node.role === "constructor";
  const prefix = node.role === "set" ? "set_" : "";
  const { scope } = origin;
  target = {
    name: isConstructor
      ? `new_${className}`
      : `${className}_${prefix}${node.name.name.replace("#", "")}`,
    shown: isConstructor ? `new ${className}` : node.name.name,
    span: node.name.span,
    node,
    scope,
    instances: new Map(),
    unchecked: !!findDecorator(node, "unchecked"),
    ...(isConstructor && { construct: (body: Body) => beginConstructor(body, type, origin, node) }),
  };
  origin.methods.set(node, target);
  return target;
}

/** A method or accessor of a value, bound to it. */
export function findMethod(
  body: Body,
  receiver: Typed,
  name: syntax.Identifier,
  role: syntax.Method["role"],
): Callable | Failed | undefined {
  const { type } = receiver.expression;
  const origin = type.kind === "struct" ? body.compilation.origins.get(type) : undefined;
  const owner = origin?.symbol?.node;
  const node = methodsOf(owner).find(
    (method) => method.role === role && method.name.name === name.name,
  );
  if (!node || !origin || type.kind !== "struct") return undefined;
  if (!isVisible(body, owner, name, node.modifiers)) return body.fail(name.span);
  return {
    kind: "function",
    span: name.span,
    target: methodFunction(type, origin, node),
    receiver,
  };
}

/** The class's constructor, or one that takes and does nothing. */
function constructorOf(node: syntax.ClassDeclaration, origin?: StructOrigin): syntax.Method {
  const known = [...(origin?.methods.keys() ?? []), ...methodsOf(node)];
  const { name } = node;
  return (
    known.find(({ role }) => role === "constructor") ?? {
      kind: "method",
      role: "constructor",
      name,
      span: name.span,
      decorators: [],
      modifiers: [],
      typeParameters: [],
      parameters: [],
      result: undefined,
      body: { kind: "block", span: name.span, statements: [] },
    }
  );
}

export function constructorFunction(
  body: Body,
  type: Type,
  node: syntax.ClassDeclaration,
): UserFunction {
  const origin = body.compilation.origins.get(type as StructType)!;
  return methodFunction(type as StructType, origin, constructorOf(node, origin));
}

export function newInstance(
  body: Body,
  symbol: DeclaredType,
  node: syntax.ClassDeclaration,
  call: Invocation,
): Operand {
  const { span, hint } = call;
  const { typeParameters } = node;
  const { parameters, modifiers } = constructorOf(node);
  if (!isVisible(body, node, { kind: "identifier", name: "constructor", span }, modifiers)) {
    return body.fail(span);
  }
  const hinted = hint?.kind === "struct" ? body.compilation.origins.get(hint) : undefined;
  let { typeArguments } = call;
  if (typeArguments.length === 0 && hinted?.symbol === symbol) typeArguments = hinted.typeArguments;
  if (typeArguments.length < typeParameters.length) {
    const signature = { typeParameters, parameters, result: undefined };
    const generics = bindGenerics(body, symbol.scope, signature, call);
    if (!generics) return body.fail(span);
    const inferred = argumentsIn(generics.scope, typeParameters);
    const unknown = typeParameters[inferred.indexOf(undefined)];
    if (unknown) return body.report("CANNOT_INFER", span, unknown.name.name);
    typeArguments = inferred.filter((argument) => argument !== undefined);
  }
  const type = applyType(body, symbol, typeArguments, span);
  if (!type || !requireValueType(body, type, span)) return body.fail(span);
  return callFunction(body, constructorFunction(body, type, node), { ...call, typeArguments: [] });
}

/** Starts `this` at zero, then sets the parameter properties, then runs the fields' initialisers. */
function beginConstructor(
  body: Body,
  type: StructType,
  origin: StructOrigin,
  node: syntax.Method,
): Typed {
  const { span } = node.name;
  const self = declareLocal(body, "self", span, "const", typed(build.zero(type, span)));
  const variable = rootVariable(self.expression)!;
  const fieldScope = new Scope(origin.scope);
  fieldScope.values.set("this", self);
  body.scope.values.set("this", self);
  body.constructing = variable;
  const initialise = (name: syntax.Identifier, value: syntax.Expression) => {
    const place = build.field(
      self.expression,
      type.fields.findIndex((field) => field.name === name.name),
      name.span,
    );
    const operand = body.check(value, place.type);
    const given = coerce(body, operand, place.type);
    if (given.kind === "failed") return;
    noteParts(body, place, operand);
    markWritten(body, variable);
    body.emit(build.assign(place, given.expression));
  };
  for (const { pattern, modifiers } of node.parameters) {
    if (pattern.kind === "identifier" && modifiers.length > 0) initialise(pattern, pattern);
  }
  for (const member of (origin.symbol!.node as syntax.ClassDeclaration).members) {
    if (member.kind !== "property" || member.modifiers.includes("static")) continue;
    const { name, value } = member;
    if (value) body.within(fieldScope, () => initialise(name, value));
  }
  return self;
}
