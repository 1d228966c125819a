/** From written types to the IR's. `undefined` is a type whose error is already reported. */
import { problem } from "../../diagnostics/problem.ts";
import { f32, i32, typeName, u32, type Field, type Type } from "../../ir/types.ts";
import { LIMITS } from "../../limits.ts";
import { spanning, textOf, type Span } from "../../source.ts";
import type * as syntax from "../../syntax/tree.ts";
import { materialize, sizedLike } from "../expressions/coerce.ts";
import { atTopLevel, type Body } from "../model/body.ts";
import type { FieldOrigin } from "../model/compilation.ts";
import { deferred, meaningOf } from "../model/names.ts";
import { isWhole, knownNumber, plain, type Operand } from "../model/operand.ts";
import {
  Scope,
  type DeclaredType,
  type EnumType,
  type TypeArgument,
  type TypeParameter,
  type TypeSymbol,
} from "../model/scope.ts";
import { applyBuiltinType } from "./builtin.ts";
import { listed, makeArray, makeShape, makeStruct, makeTuple } from "./composite.ts";
import { HANDLE_NAMES, resolveHandle } from "./handles.ts";

export function resolveType(body: Body, node: syntax.TypeNode): Type | undefined {
  const argument = resolveArgument(body, node);
  if (typeof argument === "number") return void body.report("NOT_A_TYPE", node.span, node.span);
  return argument;
}

export function resolveArgument(body: Body, node: syntax.TypeNode): TypeArgument | undefined {
  const { compilation } = body;
  if (++compilation.depth > LIMITS.checkingDepth.most) {
    compilation.exceed("checkingDepth", node.span);
  }
  const argument = compilation.exceeded ? undefined : resolveNode(body, node);
  compilation.depth--;
  if (argument === undefined) body.fail(node.span);
  return argument;
}

export function resolveArguments(
  body: Body,
  nodes: readonly syntax.TypeNode[],
): TypeArgument[] | undefined {
  const resolved = nodes.map((node) => resolveArgument(body, node));
  return resolved.every((argument) => argument !== undefined) ? resolved : undefined;
}

function resolveNode(body: Body, node: syntax.TypeNode): TypeArgument | undefined {
  switch (node.kind) {
    case "reference":
      return resolveReference(body, node);
    case "arrayType": {
      const element = resolveType(body, node.element);
      return element && makeArray(body, element, undefined, node.span);
    }
    case "tupleType": {
      const elements = node.elements.map((element) => resolveType(body, element));
      return elements.every((type) => !!type) ? makeTuple(body, elements, node.span) : undefined;
    }
    case "objectType": {
      const fields = resolveFields(body, node.members, new Map());
      return fields && makeShape(body, fields, node.span);
    }
    case "typeQuery": {
      const operand = body.check(node.name);
      if (operand.kind === "failed") return undefined;
      if (operand.kind === "plain") return operand.value;
      if (operand.kind === "typed") return operand.expression.type;
      const value = materialize(body, operand);
      return value.kind === "typed" ? value.expression.type : undefined;
    }
    case "number":
      return node.value;
    case "functionType":
      return void body.report("FUNCTION_AS_VALUE", node.span);
    case "unionType":
      return void body.report("UNSUPPORTED_TYPE", node.span, "union");
    case "string":
      return void body.report("UNSUPPORTED_TYPE", node.span, "string");
    case "error":
      return undefined;
  }
}

/** The symbol that a written type names, if there is one. Reports nothing. */
export function symbolOf(scope: Scope, node: syntax.TypeReference): TypeSymbol | undefined {
  if (!node.namespace) return scope.findType(node.name.name);
  const namespace = scope.findValue(node.namespace.name);
  if (namespace?.kind === "failed") return { kind: "broken" };
  return namespace?.kind === "namespace" ? namespace.members.findType(node.name.name) : undefined;
}

function resolveReference(body: Body, node: syntax.TypeReference): TypeArgument | undefined {
  const symbol = symbolOf(body.scope, node);
  body.sightings?.push({ kind: "type", name: node.name, symbol, scope: body.scope });
  if (!symbol) return constantAsArgument(body, node);
  if (symbol.kind === "parameter") {
    return symbol.argument ?? void body.report("CANNOT_INFER", node.span, node.name.name);
  }
  if (symbol.kind === "builtin" && HANDLE_NAMES.has(symbol.name)) {
    return resolveHandle(body, symbol.name, node, (argument) => resolveType(body, argument));
  }
  if (symbol.kind === "builtin" && node.arguments.at(-1)?.kind === "string") {
    return applyBuiltinType(body, symbol.name, [0], node.span);
  }
  const typeArguments = resolveArguments(body, node.arguments);
  return typeArguments && applyType(body, symbol, typeArguments, node.span);
}

/** The `TILE` of `array<f32, TILE>`. */
function constantAsArgument(body: Body, node: syntax.TypeReference): number | undefined {
  const { namespace, name, span } = node;
  const binding = body.scope.findValue((namespace ?? name).name);
  if (!binding || binding.kind === "intrinsic") {
    return void body.report(
      "UNKNOWN_TYPE",
      span,
      textOf(namespace ? spanning(namespace.span, name.span) : name.span),
      body.candidates("types"),
    );
  }
  const operand = body.check(namespace ? { kind: "member", base: namespace, name, span } : name);
  if (operand.kind === "failed") return undefined;
  return knownNumber(operand) ?? void body.report("NOT_A_TYPE", span, span);
}

export function applyType(
  body: Body,
  symbol: TypeSymbol,
  typeArguments: readonly TypeArgument[],
  span: Span,
): Type | undefined {
  switch (symbol.kind) {
    case "builtin":
      return applyBuiltinType(body, symbol.name, typeArguments, span);
    case "declared":
      return applyDeclared(body, symbol, typeArguments, span);
    case "enum":
      return enumType(body, symbol);
    case "parameter":
      if (typeof symbol.argument === "object") return symbol.argument;
      return void body.report("NOT_A_TYPE", span, span);
    case "broken":
      return void body.fail(span);
  }
}

function enumType(body: Body, symbol: EnumType): Type {
  const members = [...symbol.members.values.values()]
    .map((binding) => meaningOf(body, binding, binding.span))
    .filter((member) => member.kind === "plain");
  if (!members.every(isWhole)) return f32;
  return members.some(({ value }) => value < 0) ? i32 : u32;
}

/** A scope in which each type parameter stands for its argument, or is still unknown. */
export function bindTypeParameters(
  outer: Scope,
  parameters: readonly syntax.TypeParameter[],
  typeArguments: readonly (TypeArgument | undefined)[],
): Scope {
  const scope = new Scope(outer);
  parameters.forEach(({ name }, position) => {
    const symbol: TypeParameter = {
      kind: "parameter",
      argument: typeArguments[position],
      declaration: name.span,
    };
    scope.types.set(name.name, symbol);
    // As a value, it is its number or its type's constructor.
    const asValue = (): Operand =>
      typeof symbol.argument === "number"
        ? plain(symbol.argument, false, name.span)
        : { kind: "type", span: name.span, symbol };
    scope.values.set(name.name, deferred(name.span, asValue));
  });
  return scope;
}

function applyDeclared(
  body: Body,
  symbol: DeclaredType,
  given: readonly TypeArgument[],
  span: Span,
): Type | undefined {
  const { compilation } = body;
  const { name, typeParameters } = symbol.node;
  const omitted = typeParameters.slice(given.length);
  if (given.length > typeParameters.length || omitted.some((parameter) => !parameter.default)) {
    const names = listed(typeParameters, (parameter) => parameter.name.name);
    const form = names ? `${name.name}<${names}>` : name.name;
    return void body.report("TYPE_ARGUMENTS", span, name.name, form);
  }
  const typeArguments = [...given];
  for (const parameter of omitted) {
    const scope = bindTypeParameters(symbol.scope, typeParameters, typeArguments);
    const argument = body.within(scope, () => resolveArgument(body, parameter.default!));
    if (argument === undefined) return undefined;
    typeArguments.push(argument);
  }
  const key = typeArguments.map((argument) => compilation.keyOf(argument)).join();
  if (!symbol.instances.has(key)) {
    if (key && ++compilation.specialisations > LIMITS.specialisations.most) {
      compilation.exceed("specialisations", span);
    }
    symbol.instances.set(key, "resolving");
    const scope = bindTypeParameters(symbol.scope, typeParameters, typeArguments);
    const type = atTopLevel(compilation, scope, (inner) => define(inner, symbol, typeArguments));
    symbol.instances.set(key, type);
  }
  const type = symbol.instances.get(key);
  if (type === "resolving") compilation.problems.push(problem("RECURSIVE_TYPE", span, name.name));
  return type === "resolving" || !type ? void body.fail(span) : type;
}

function define(
  body: Body,
  symbol: DeclaredType,
  typeArguments: readonly TypeArgument[],
): Type | undefined {
  const { node } = symbol;
  const { scope } = body;
  const properties = new Map<string, FieldOrigin>();
  let fields: Field[] | undefined;
  if (node.kind === "alias") {
    if (node.type.kind !== "objectType") return resolveType(body, node.type);
    fields = resolveFields(body, node.type.members, properties);
  } else if (node.kind === "interface") {
    const inherited = node.extends.map((base) => inheritedFields(body, base, properties));
    const own = resolveFields(body, node.members, properties);
    if (own && inherited.every((base) => !!base)) {
      fields = [...new Map([...inherited.flat(), ...own].map((f) => [f.name, f])).values()];
    }
  } else {
    scope.owner = node;
    fields = resolveFields(body, node.members.flatMap(instanceFields), properties);
  }
  const names = listed(typeArguments, (a) => (typeof a === "number" ? `${a}` : typeName(a)));
  const name = names ? `${node.name.name}<${names}>` : node.name.name;
  const type = fields && makeStruct(body, { kind: "struct", name, fields }, node.name.span);
  if (!type) return undefined;
  body.compilation.origins.set(type, {
    symbol,
    typeArguments,
    scope,
    properties,
    methods: new Map(),
  });
  if (node.kind === "class") scope.types.set("this", { kind: "parameter", argument: type });
  return type;
}

function inheritedFields(
  body: Body,
  node: syntax.TypeNode,
  properties: Map<string, FieldOrigin>,
): readonly Field[] | undefined {
  const base = resolveType(body, node);
  if (base?.kind !== "struct") {
    return base && void body.report("NOT_A_STRUCT", node.span, node.span);
  }
  for (const [name, origin] of body.compilation.origins.get(base)?.properties ?? []) {
    properties.set(name, origin);
  }
  return base.fields;
}

/** A class's fields, with those that its constructor's parameters declare. */
function instanceFields(
  member: syntax.ClassDeclaration["members"][number],
): (syntax.Property | syntax.ErrorNode)[] {
  if (member.kind === "error") return [member];
  if (member.kind === "property") return member.modifiers.includes("static") ? [] : [member];
  return member.parameters.flatMap(({ pattern: name, ...parameter }) =>
    name.kind === "identifier" && parameter.modifiers.length > 0
      ? [{ ...parameter, kind: "property" as const, name }]
      : [],
  );
}

function resolveFields(
  body: Body,
  members: readonly (syntax.Property | syntax.ErrorNode)[],
  properties: Map<string, FieldOrigin>,
): Field[] | undefined {
  const seen = new Map<string, Span>();
  const fields = members.map((member) => {
    if (member.kind === "error") return undefined;
    const { name, span } = member.name;
    if (seen.has(name)) return void body.report("DUPLICATE_NAME", span, span, seen.get(name));
    seen.set(name, span);
    properties.set(name, member);
    const type = fieldType(body, member);
    body.sightings?.push({ kind: "field", name: member.name, type });
    return type && { name, type };
  });
  return fields.every((field) => !!field) ? fields : undefined;
}

function fieldType(body: Body, member: syntax.Property): Type | undefined {
  if (member.type) {
    const type = resolveType(body, member.type);
    const needsLength = type?.kind === "array" && !type.length && member.value;
    return needsLength ? sizedLike(body, type, body.check(member.value)) : type;
  }
  if (!member.value) return void body.report("MISSING_TYPE", member.name.span, member.name.span);
  const value = materialize(body, body.check(member.value));
  return value.kind === "typed" ? value.expression.type : undefined;
}
