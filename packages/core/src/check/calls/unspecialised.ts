/** Looks through a generic function or a closure that nothing calls. */
import * as build from "../../ir/build.ts";
import type * as ir from "../../ir/nodes.ts";
import type { Type } from "../../ir/types.ts";
import type { Span } from "../../source.ts";
import { noteSignature } from "../mentions/written-types.ts";
import { Body } from "../model/body.ts";
import { declareValue, namesIn } from "../model/names.ts";
import { failed, typed, type Typed, type UserFunction } from "../model/operand.ts";
import { Scope } from "../model/scope.ts";
import { contractOf, signatureOf } from "../types/match.ts";
import { isLoadable } from "../types/measure.ts";
import { resolveType } from "../types/resolve.ts";

/** Something of that type, about which nothing else is known. */
export function standIn(type: Type, isBuffer: boolean, span: Span): Typed {
  const name = "argument";
  const variable: ir.Variable = isBuffer
    ? { space: "storage", name, type, span, access: "read_write", group: 0, binding: 0 }
    : { space: "var", name, type, span };
  return typed(build.read(variable));
}

/**
 * Whatever only a call could decide is taken as failed. So its types cannot be judged, but its
 * names can: a misspelling is reported, and an editor finds them all.
 */
export function checkNamesOnly(
  { compilation }: Body,
  target: Pick<UserFunction, "node" | "scope">,
  self?: Typed,
): void {
  const { typeParameters, parameters, result, body: statements } = target.node;
  const body = new Body(compilation, withUnknownTypes(target.scope, typeParameters));
  const { scope } = body;
  body.onReturn = (value) => value && body.check(value);
  if (self) scope.values.set("this", self);
  noteSignature(body, target.node);
  for (const { pattern, type: written, value } of parameters) {
    const isData = written && !signatureOf(body, scope, written) && !contractOf(scope, written);
    const type = isData ? resolveType(body, written) : undefined;
    if (value) body.check(value);
    for (const name of namesIn(pattern)) {
      const isKnown = type && name === pattern;
      declareValue(
        body,
        name,
        isKnown ? standIn(type, !isLoadable(type), name.span) : failed(name.span),
      );
    }
  }
  if (result) resolveType(body, result);
  if (statements.kind === "block") body.run(statements.statements);
  else body.check(statements);
  checkUncalledClosures(body);
  const problems = body.problems.filter(
    ({ name }) => name === "UNKNOWN_NAME" || name === "UNKNOWN_TYPE",
  );
  // What it calls may have been specialised for guesses, so those errors do not count either.
  const called = [...new Set(body.calls.map(({ instance }) => instance))].flatMap(
    ({ sightings = [] }) => sightings,
  );
  compilation.roots.push({
    problems,
    calls: [],
    broken: true,
    sightings: body.sightings?.concat(called),
  });
}

export function withUnknownTypes(
  outer: Scope,
  parameters: UserFunction["node"]["typeParameters"],
): Scope {
  const scope = new Scope(outer);
  for (const { name } of parameters) {
    scope.types.set(name.name, { kind: "broken", declaration: name.span });
    scope.values.set(name.name, failed(name.span));
  }
  return scope;
}

export function checkUncalledClosures(body: Body): void {
  if (body.inference.stale) return;
  for (const target of body.closures) if (target.instances.size === 0) checkNamesOnly(body, target);
}
