/** Reads written types as patterns, to learn what a call needs before it is specialised. */
import { scalarType, type Type } from "../../ir/types.ts";
import type * as syntax from "../../syntax/tree.ts";
import { Body } from "../model/body.ts";
import type { Scope, TypeArgument } from "../model/scope.ts";
import { ARRAY_NAMES } from "./builtin.ts";
import { bindTypeParameters, resolveArgument, resolveType, symbolOf } from "./resolve.ts";

/** The type, if it can be known yet. Reports nothing. */
export function tryResolve(body: Body, node: syntax.TypeNode, scope: Scope): Type | undefined {
  return contractOf(scope, node) ? undefined : resolveType(new Body(body.compilation, scope), node);
}

/** Decides the unknown type parameters in `node` by matching it against `actual`. */
export function inferFrom(
  body: Body,
  scope: Scope,
  node: syntax.TypeNode | undefined,
  actual: TypeArgument | undefined,
): void {
  if (!node || actual === undefined) return;
  const symbol = node.kind === "reference" ? symbolOf(scope, node) : undefined;
  if (symbol?.kind === "parameter") symbol.argument ??= actual;
  if (typeof actual === "number") return;
  const infer = (part: syntax.TypeNode | undefined, type: TypeArgument | undefined) =>
    inferFrom(body, scope, part, type);
  const fields = actual.kind === "struct" ? actual.fields : [];
  switch (node.kind) {
    case "arrayType":
      return infer(node.element, actual.kind === "array" ? actual.element : undefined);
    case "tupleType":
      return node.elements.forEach((element, position) =>
        infer(element, actual.kind === "array" ? actual.element : fields[position]?.type),
      );
    case "objectType":
      return inferFields(body, scope, node.members, actual);
    case "reference": {
      const parts = argumentsOf(body, scope, node, actual);
      return node.arguments.forEach((argument, position) => infer(argument, parts[position]));
    }
  }
}

function inferFields(
  body: Body,
  scope: Scope,
  members: readonly (syntax.Property | syntax.Method | syntax.ErrorNode)[],
  actual: Type,
): void {
  if (actual.kind !== "struct") return;
  for (const member of members) {
    if (member.kind !== "property") continue;
    const field = actual.fields.find(({ name }) => name === member.name.name);
    inferFrom(body, scope, member.type, field?.type);
  }
}

/** The arguments with which the generic type that `node` names would be `actual`. */
function argumentsOf(
  body: Body,
  scope: Scope,
  node: syntax.TypeReference,
  actual: Type,
): readonly (TypeArgument | undefined)[] {
  const symbol = node.arguments.length > 0 ? symbolOf(scope, node) : undefined;
  if (symbol?.kind === "builtin") {
    if (symbol.name === "Readonly") return [actual];
    if (actual.kind === "texture") return [scalarType(actual.texel)];
    if (actual.kind === "array") {
      return ARRAY_NAMES.has(symbol.name) ? [actual.element, actual.length] : [];
    }
    return "scalar" in actual ? [scalarType(actual.scalar)] : [];
  }
  if (symbol?.kind !== "declared") return [];
  const origin = actual.kind === "struct" ? body.compilation.origins.get(actual) : undefined;
  if (origin?.symbol === symbol) return origin.typeArguments;
  const { typeParameters } = symbol.node;
  const inner = bindTypeParameters(symbol.scope, typeParameters, []);
  if (symbol.node.kind !== "alias") inferFields(body, inner, symbol.node.members, actual);
  else if (!namesDeclaredType(inner, symbol.node.type)) {
    inferFrom(body, inner, symbol.node.type, actual);
  }
  return argumentsIn(inner, typeParameters);
}

/** An alias of an alias could lead back to itself without `actual` getting any smaller. */
function namesDeclaredType(scope: Scope, node: syntax.TypeNode): boolean {
  const symbol = node.kind === "reference" ? symbolOf(scope, node) : undefined;
  return symbol?.kind === "declared" && symbol.node.kind === "alias";
}

/** What the type parameters of a scope stand for so far. */
export function argumentsIn(
  scope: Scope,
  parameters: readonly syntax.TypeParameter[],
): (TypeArgument | undefined)[] {
  return parameters.map(({ name }) => {
    const symbol = scope.types.get(name.name);
    return symbol?.kind === "parameter" ? symbol.argument : undefined;
  });
}

export interface FunctionSignature {
  readonly node: syntax.FunctionTypeNode;
  readonly scope: Scope;
}

/** The function type that `node` is, or that it names through an alias. */
export function signatureOf(
  body: Body,
  scope: Scope,
  node: syntax.TypeNode,
): FunctionSignature | undefined {
  if (node.kind === "functionType") return { node, scope };
  if (node.kind !== "reference") return undefined;
  const symbol = symbolOf(scope, node);
  if (symbol?.kind !== "declared" || symbol.node.kind !== "alias") return undefined;
  if (symbol.node.type.kind !== "functionType") return undefined;
  const quiet = new Body(body.compilation, scope);
  const typeArguments = node.arguments.map((argument) => resolveArgument(quiet, argument));
  return {
    node: symbol.node.type,
    scope: bindTypeParameters(symbol.scope, symbol.node.typeParameters, typeArguments),
  };
}

/** The members of the interface that `node` names, if any of them is a method. */
export function contractOf(scope: Scope, node: syntax.TypeNode): syntax.Property[] | undefined {
  const symbol = node.kind === "reference" ? symbolOf(scope, node) : undefined;
  if (symbol?.kind !== "declared" || symbol.node.kind !== "interface") return undefined;
  const members = symbol.node.members.filter((member) => member.kind === "property");
  return members.some(({ type }) => type?.kind === "functionType") ? members : undefined;
}
