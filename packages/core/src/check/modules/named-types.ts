/** Declares classes, interfaces, aliases and enums (Rules 2.5, 2.7 and 8.5). */
import type * as syntax from "../../syntax/tree.ts";
import { withUnknownTypes } from "../calls/unspecialised.ts";
import { noteSignature, noteTypeNames } from "../mentions/written-types.ts";
import { atTopLevel, type Body } from "../model/body.ts";
import { declareType, declareValue, deferred, meaningOf } from "../model/names.ts";
import { knownNumber, plain, type Operand, type UserFunction } from "../model/operand.ts";
import { Scope, type Binding, type DeclaredType, type EnumType } from "../model/scope.ts";
import { contractOf } from "../types/match.ts";
import { applyType } from "../types/resolve.ts";
import { checkDecorators, findDecorator } from "./decorators.ts";
import { deferVariable } from "./globals.ts";

export type TypeDeclaration = DeclaredType["node"] | syntax.EnumDeclaration;

export function declareNamedType(body: Body, node: TypeDeclaration): void {
  const { name } = node;
  checkDecorators(body, node.decorators, "type");
  const symbol: DeclaredType | EnumType =
    node.kind === "enum"
      ? { kind: "enum", node, members: declareMembers(body, node) }
      : { kind: "declared", node, scope: body.scope, instances: new Map(), statics: new Scope() };
  if (!declareType(body, name, symbol)) return;
  if (node.kind === "class" || node.kind === "enum") {
    declareValue(body, name, { kind: "type", span: name.span, symbol });
  }
  if (symbol.kind === "declared" && node.kind === "class") declareClassMembers(body, symbol, node);
  if (node.kind !== "interface") return;
  for (const member of node.members) {
    if (member.kind === "property") checkDecorators(body, member.decorators, "field");
  }
}

/** Some declarations are never resolved: a function type, or a generic that nothing uses. */
function noteDeclaration(body: Body, node: TypeDeclaration): void {
  if (!body.sightings || node.kind === "enum") return;
  body.within(withUnknownTypes(body.scope, node.typeParameters), () => {
    const members = node.kind === "alias" ? [] : node.members;
    const bases =
      node.kind === "alias" ? [node.type] : node.kind === "class" ? node.implements : node.extends;
    noteSignature(body, { typeParameters: node.typeParameters, parameters: [], result: undefined });
    for (const base of bases) noteTypeNames(body, base);
    for (const member of members) if (member.kind === "property") noteTypeNames(body, member.type);
  });
}

/** A member with no value counts on from the last one that has one. */
function declareMembers(outer: Body, node: syntax.EnumDeclaration): Scope {
  const members = new Scope(outer.scope);
  let anchor: { binding: Binding; position: number } | undefined;
  node.members.forEach(({ name, value }, position) => {
    const from = anchor;
    const compute = (body: Body): Operand => {
      const { span } = name;
      const start = value
        ? body.check(value)
        : from
          ? meaningOf(body, from.binding, span)
          : plain(0, false, span);
      const number = knownNumber(start);
      if (start.kind === "failed") return start;
      if (number === undefined) return body.report("NOT_CONSTANT", start.span, start.span);
      const offset = value ? 0 : position - (from?.position ?? 0);
      const isFloat = start.kind === "plain" && start.isFloat;
      return { ...plain(number + offset, isFloat, span), enumSize: node.members.length };
    };
    const binding = deferred(name.span, () => atTopLevel(outer.compilation, members, compute));
    if (value) anchor = { binding, position };
    declareValue(outer, name, binding, members);
  });
  return members;
}

function declareClassMembers(
  body: Body,
  symbol: DeclaredType,
  node: syntax.ClassDeclaration,
): void {
  const scope = new Scope(body.scope);
  scope.owner = node;
  scope.values.set("this", { kind: "type", span: node.name.span, symbol });
  const seen = new Map<string, syntax.Identifier>();
  for (const member of node.members) {
    if (member.kind === "error") continue;
    const { name, modifiers } = member;
    checkDecorators(body, member.decorators, member.kind === "method" ? "function" : "field");
    if (member.kind === "method") checkParameterDecorators(body, member);
    if (modifiers.includes("static")) {
      declareValue(body, name, staticMember(body, scope, node, member), symbol.statics);
      continue;
    }
    const key = member.kind === "method" && member.role === "set" ? `set ${name.name}` : name.name;
    if (seen.has(key)) body.report("DUPLICATE_NAME", name.span, name.span, seen.get(key)!.span);
    seen.set(key, name);
    if (member.kind === "method") body.sightings?.push({ kind: "method", name, owner: node });
  }
}

export function checkParameterDecorators(body: Body, node: syntax.FunctionLike): void {
  for (const { decorators } of node.parameters) checkDecorators(body, decorators, "parameter");
}

function staticMember(
  body: Body,
  scope: Scope,
  owner: syntax.ClassDeclaration,
  member: syntax.Property | syntax.Method,
): Binding {
  const { span } = member.name;
  const name = `${owner.name.name}_${member.name.name.replace("#", "")}`;
  if (member.kind === "property") {
    const pattern = { ...member.name, name };
    const keyword = member.modifiers.includes("readonly") ? "const" : "let";
    return { ...deferVariable(body, scope, keyword, { ...member, pattern }, pattern), span };
  }
  const target: UserFunction = {
    name,
    shown: `${owner.name.name}.${member.name.name}`,
    span,
    node: member,
    scope,
    instances: new Map(),
    unchecked: !!findDecorator(member, "unchecked"),
  };
  return { kind: "function", span, target };
}

/** Works a declaration out although nothing may use it, so that its mistakes are reported. */
export function forceType(body: Body, node: TypeDeclaration): void {
  const { name } = node;
  const symbol = body.scope.findType(name.name);
  if ((symbol?.kind !== "declared" && symbol?.kind !== "enum") || symbol.node !== node) return;
  noteDeclaration(body, node);
  const members = symbol.kind === "enum" ? symbol.members : symbol.statics;
  for (const binding of members.values.values()) meaningOf(body, binding, binding.span);
  if (hasValues(body.scope, node)) applyType(body, symbol, [], name.span);
}

/** Whether the declaration, as it stands, is a type that values can have. */
export function hasValues(scope: Scope, node: TypeDeclaration): boolean {
  if (node.kind === "enum") return true;
  if (node.typeParameters.length > 0) return false;
  if (node.kind === "alias") {
    return !["functionType", "unionType", "number", "typeQuery"].includes(node.type.kind);
  }
  if (node.kind === "class") {
    return node.members.some(
      (member) => member.kind !== "error" && !member.modifiers.includes("static"),
    );
  }
  const { name } = node;
  return !contractOf(scope, {
    kind: "reference",
    span: name.span,
    namespace: undefined,
    name,
    arguments: [],
  });
}
