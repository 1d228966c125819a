/** Buffers, workgroup memory and overrides (Rules 3.3 to 3.5 and 3.7). */
import * as build from "../../ir/build.ts";
import type * as ir from "../../ir/nodes.ts";
import type { Type } from "../../ir/types.ts";
import { LIMITS } from "../../limits.ts";
import type * as syntax from "../../syntax/tree.ts";
import { coerce } from "../expressions/coerce.ts";
import type { Body } from "../model/body.ts";
import type { DeclaredBinding } from "../model/compilation.ts";
import { typed, type Operand } from "../model/operand.ts";
import type { Scope } from "../model/scope.ts";
import { SPACE_NAMES } from "../types/builtin.ts";
import { measure } from "../types/measure.ts";
import { resolveType, symbolOf } from "../types/resolve.ts";
import { requireConstant } from "./constants.ts";
import { findDecorator, numberArgument } from "./decorators.ts";

type Space = "uniform" | "storage" | "workgroup" | "override";

export interface Resource {
  readonly space: Space;
  readonly wrapper: syntax.TypeReference;
}

/** What a declared type such as `storage<T>` says of where its variable lives. */
export function resourceOf(scope: Scope, type: syntax.TypeNode | undefined): Resource | undefined {
  if (type?.kind !== "reference") return undefined;
  const symbol = symbolOf(scope, type);
  const isSpace = symbol?.kind === "builtin" && SPACE_NAMES.has(symbol.name);
  return isSpace ? { space: symbol.name as Space, wrapper: type } : undefined;
}

function isWellFormed(
  space: Space,
  node: syntax.VariableDeclaration,
  { value }: syntax.Declarator,
): boolean {
  if (space === "workgroup") return node.keyword === "let" && !value;
  if (space === "override") return node.keyword === "const" && node.ambient !== !!value;
  return node.keyword === "const" && node.ambient && !value;
}

function accessOf(node: syntax.TypeNode | undefined): ir.BufferVariable["access"] | undefined {
  if (!node) return "read";
  return node.kind === "string" && (node.value === "read" || node.value === "read_write")
    ? node.value
    : undefined;
}

export function defineResource(
  body: Body,
  { space, wrapper }: Resource,
  node: syntax.VariableDeclaration,
  declarator: syntax.Declarator,
  { name, span }: syntax.Identifier,
): Operand {
  const [content, mode] = wrapper.arguments;
  const access = accessOf(mode);
  if (wrapper.arguments.some(({ kind }) => kind === "error")) return body.fail(span);
  if (!content || !access || wrapper.arguments.length > (space === "storage" ? 2 : 1)) {
    const form = space === "storage" ? 'storage<T>` or `storage<T, "read_write">' : `${space}<T>`;
    return body.report("TYPE_ARGUMENTS", wrapper.span, space, form);
  }
  if (!isWellFormed(space, node, declarator)) {
    body.report("RESOURCE_FORM", span, space, name, wrapper.span);
  }
  const type = resolveType(body, content);
  if (!type || !canHold(body, space, access, type, content)) return body.fail(span);
  if (space === "workgroup") return typed(build.read({ space, name, type, span }));
  if (space === "override") {
    const given = declarator.value && coerce(body, body.check(declarator.value, type), type);
    const initial = given?.kind === "typed" ? requireConstant(body, given) : undefined;
    const variable: ir.ModuleVariable = {
      space,
      name,
      type,
      span,
      ...(initial !== undefined && { initial }),
    };
    body.compilation.overrides.push(variable);
    return typed(build.read(variable));
  }
  return bind(body, node, (slot) => ({ space, name, type, span, access, ...slot }));
}

/** A `declare const` with no wrapper around its type can only be a texture or a sampler. */
export function defineHandle(
  body: Body,
  node: syntax.VariableDeclaration,
  written: syntax.TypeNode | undefined,
  { name, span }: syntax.Identifier,
): Operand {
  const type = written && resolveType(body, written);
  if (written && !type) return body.fail(span);
  if (!type || !measure(type).isHandle) {
    return body.report("UNBOUND_DECLARATION", span, name, written?.span);
  }
  return bind(body, node, (slot) => ({ space: "handle", name, type, span, ...slot }));
}

function bind(
  body: Body,
  node: syntax.VariableDeclaration,
  make: (slot: { group: number; binding: number }) => DeclaredBinding["variable"],
): Operand {
  const number = (decorator: string, most: number) =>
    numberArgument(body, findDecorator(node, decorator), {
      description: `one whole number from 0 to ${most}`,
      example: 1,
      accepts: (value) => Number.isInteger(value) && value >= 0 && value <= most,
    });
  const group = number("group", LAST_GROUP) ?? 0;
  const binding = number("binding", LAST_BINDING);
  const variable = make({ group, binding: binding ?? 0 });
  body.compilation.bindings.push({ variable, hasExplicitBinding: binding !== undefined });
  return typed(build.read(variable));
}

/** Every WebGPU device has four groups of 1,000 slots. */
const LAST_GROUP = 3;
const LAST_BINDING = 999;

function canHold(
  body: Body,
  space: Space,
  access: string,
  type: Type,
  { span }: syntax.TypeNode,
): boolean {
  const { hasAtomics, isUnsized, isHandle, bytes } = measure(type);
  if (type.kind === "void") body.report("VOID_TYPE", span);
  else if (isHandle) body.report("MISPLACED_HANDLE", span);
  else if (space === "override" && type.kind !== "scalar") body.report("OVERRIDE_TYPE", span, type);
  else if (isUnsized && space !== "storage") body.report("MISPLACED_UNSIZED_ARRAY", span);
  else if (hasAtomics && space !== "workgroup" && access === "read") {
    body.report("MISPLACED_ATOMIC", span);
  } else if (space !== "storage" && bytes > LIMITS.blockBytes.most) {
    body.report("LIMIT_EXCEEDED", span, "blockBytes");
  } else return true;
  return false;
}

/** Gives each buffer without a `@binding` the lowest free slot of its group, in the order given. */
export function assignSlots(buffers: readonly DeclaredBinding[]): void {
  const explicit = buffers.filter(({ hasExplicitBinding }) => hasExplicitBinding);
  const taken = new Set(explicit.map(({ variable }) => `${variable.group} ${variable.binding}`));
  const next = new Map<number, number>();
  for (const { variable, hasExplicitBinding } of buffers) {
    if (hasExplicitBinding) continue;
    let binding = next.get(variable.group) ?? 0;
    while (taken.has(`${variable.group} ${binding}`)) binding++;
    variable.binding = binding;
    next.set(variable.group, binding + 1);
  }
}
