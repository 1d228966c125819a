/** Checks a function's body for one plan of its arguments, and caches the result. */
import * as build from "../../ir/build.ts";
import { completes } from "../../ir/flow.ts";
import type * as ir from "../../ir/nodes.ts";
import { u32, type Type } from "../../ir/types.ts";
import { LIMITS } from "../../limits.ts";
import type { Span } from "../../source.ts";
import type * as syntax from "../../syntax/tree.ts";
import { escapingParts, partsAt } from "../expressions/copied-parts.ts";
import { reportLostWrites, track } from "../expressions/copies.ts";
import type { Draft } from "../expressions/places.ts";
import { Body, DEPTH_OF_A_DECLARATION, untilSettled } from "../model/body.ts";
import { settledNumber } from "../model/inference.ts";
import type { Instance } from "../model/instance.ts";
import { declareValue } from "../model/names.ts";
import { typed, type Operand, type UserFunction } from "../model/operand.ts";
import { Scope } from "../model/scope.ts";
import { bindLocals, initialValue } from "../statements/variables.ts";
import { argumentsIn } from "../types/match.ts";
import { noteSignature } from "../mentions/written-types.ts";
import { receivePlace, type Delivery, type Plan } from "./arguments.ts";
import { liftCaptures } from "./captures.ts";
import { Returns } from "./returns.ts";
import { checkUncalledClosures } from "./unspecialised.ts";

export interface Request {
  readonly target: UserFunction;
  /** Binds the type parameters. */
  readonly scope: Scope;
  /** For a method, its first delivery is `this`. */
  readonly plan: Plan;
  /** A result type that overrides the function's own. */
  readonly result?: Type | undefined;
  readonly span: Span;
}

export function specialise(caller: Body, request: Request): Instance | undefined {
  const { compilation } = caller;
  const { target, scope, plan, span } = request;
  let { key } = plan;
  for (const argument of argumentsIn(scope, target.node.typeParameters)) {
    key += `<${argument === undefined ? "" : compilation.keyOf(argument)}`;
  }
  if (request.result) key += `>${compilation.keyOf(request.result)}`;
  const known = target.instances.get(key);
  if (known === "checking") {
    return void caller.report("RECURSION", span, target.shown ?? target.name);
  }
  if (known) return known;
  const isExtra = target.instances.size > 0 || target.enclosing;
  if (isExtra && ++compilation.specialisations > LIMITS.specialisations.most) {
    compilation.exceed("specialisations", span);
  }
  if (compilation.exceeded) return void caller.fail(span);
  target.instances.set(key, "checking");
  compilation.depth += DEPTH_OF_A_DECLARATION;
  const instance = target.enclosing
    ? checkBody(new Body(compilation, scope, target.enclosing), request)
    : untilSettled(compilation, scope, (body) => checkBody(body, request));
  compilation.depth -= DEPTH_OF_A_DECLARATION;
  target.instances.set(key, instance);
  compilation.instances.set(instance.definition.symbol, instance);
  return instance;
}

function checkBody(body: Body, { target, scope, plan, result }: Request): Instance {
  const { node } = target;
  const { span } = target;
  body.scope = new Scope(scope);
  body.unchecked = target.unchecked;
  noteSignature(body, node);
  const returns = new Returns(body, node, result);
  body.onReturn = (value, at) => {
    if (!self) return returns.check(value, at);
    if (value) body.report("RETURN_IN_CONSTRUCTOR", value.span);
    body.emit({ kind: "return", span: at, value: self.expression });
  };
  const drafts = receiveArguments(body, node, plan);
  const self = target.construct?.(body);
  if (node.body.kind === "block") body.run(node.body.statements);
  else body.onReturn(node.body, node.body.span);
  if (self && completes(body.block)) body.onReturn(undefined, span);
  const statements = self ? body.block : returns.finish(span);
  reportLostWrites(body);
  checkUncalledClosures(body);

  const prologue: ir.Statement[] = [];
  const parameters = drafts.map((draft, slot) =>
    finishParameter(draft, plan.slots[slot]!.isRoot, prologue),
  );
  const whole = prologue.length > 0 ? [...prologue, ...statements] : statements;
  const lifted = plan.captures ? liftCaptures(whole, parameters, body.written) : undefined;
  return {
    definition: {
      symbol: { name: target.name },
      parameters: lifted ? [...parameters, ...lifted.captures.values()] : parameters,
      result: self?.expression.type ?? returns.type,
      body: lifted?.block ?? whole,
      span,
    },
    captures: lifted ? [...lifted.captures.keys()] : [],
    problems: body.problems,
    calls: body.calls,
    broken: body.broken,
    sightings: body.sightings,

    hasEffects: body.hasEffects,
    resultFailed: returns.failed,
    resultOpen: target.enclosing && returns.open,
    returns: returns.kind,
    copiedParts: self ? escapingParts(body, partsAt(body, self.expression)) : returns.copiedParts,
    received: drafts,
    isSpecialised:
      node.typeParameters.length > 0 ||
      plan.deliveries.slice(-node.parameters.length).some(({ mode }) => mode === "reference"),
  };
}

/** A parameter that was written is the caller's variable if it is a root, and else a copy. */
function finishParameter(
  draft: Draft,
  isRoot: boolean,
  prologue: ir.Statement[],
): ir.LocalVariable {
  if (draft.space !== "var") return draft;
  if (isRoot) return Object.assign(draft, { space: "inout" as const });
  const parameter: ir.LocalVariable = { ...draft, space: "parameter", name: `${draft.name}_in` };
  prologue.push(build.declare(draft, build.read(parameter)));
  return parameter;
}

function receiveArguments(body: Body, node: syntax.FunctionLike, plan: Plan): Draft[] {
  const drafts = plan.slots.map(({ name, value }): Draft => ({
    space: "parameter",
    name,
    type: value.type,
    span: node.span,
  }));
  const hasThis = plan.deliveries.length > node.parameters.length;
  plan.deliveries.forEach((delivery, position) => {
    const parameter = node.parameters[hasThis ? position - 1 : position];
    if (parameter) return receiveParameter(body, parameter, delivery, drafts);
    const self = delivered(body, delivery, drafts, node.span);
    body.scope.values.set("this", self.kind === "typed" ? { ...self, fixed: "const" } : self);
  });
  return drafts;
}

function delivered(body: Body, delivery: Delivery, drafts: Draft[], span: Span): Operand {
  switch (delivery.mode) {
    case "capture":
      return delivery.operand;
    case "reference": {
      const values = delivery.slots.map((slot) => build.read(drafts[slot]!));
      return typed(receivePlace(delivery.place, values));
    }
    case "value": {
      const draft = drafts[delivery.slot]!;
      draft.span = span;
      track(body, draft, "parameter", span);
      const { open } = delivery;
      return typed(
        build.read(draft),
        open === "settled" ? settledNumber(draft.type === u32 ? "u32" : "i32") : open,
      );
    }
    case "default":
      return body.fail(span);
  }
}

function receiveParameter(
  body: Body,
  parameter: syntax.Parameter,
  delivery: Delivery,
  drafts: Draft[],
): void {
  const { pattern } = parameter;
  if (delivery.mode === "default") {
    return bindLocals(body, pattern, "parameter", initialValue(body, parameter));
  }
  const operand = delivered(body, delivery, drafts, pattern.span);
  if (pattern.kind !== "identifier") return bindLocals(body, pattern, "parameter", operand);
  declareValue(
    body,
    pattern,
    delivery.mode === "value" ? operand : { ...operand, span: pattern.span },
  );
}
