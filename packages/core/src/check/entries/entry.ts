/** Entry points: their stage, their decorators, and their inputs and outputs (Rule 8.6). */
import type * as ir from "../../ir/nodes.ts";
import type { Stage } from "../../ir/stages.ts";
import { voidType } from "../../ir/types.ts";
import type * as syntax from "../../syntax/tree.ts";
import { parameterName, planCall, type Argument } from "../calls/arguments.ts";
import { specialise } from "../calls/specialise.ts";
import type { Body } from "../model/body.ts";
import { failed, typed, type UserFunction } from "../model/operand.ts";
import { checkDecorators, findDecorator, numberArgument, stageOf } from "../modules/decorators.ts";
import { checkInputs, receiveInputs } from "./inputs.ts";
import { checkOutputs } from "./outputs.ts";
import type { DraftChannel } from "./ports.ts";
import { workgroupShape } from "./workgroup-shape.ts";

export interface CheckedEntry {
  readonly entry: ir.EntryPoint;
  readonly definition: ir.FunctionDefinition;
}

/** `name` is what the file exports it as, if it does. */
export function checkEntry(
  body: Body,
  target: UserFunction,
  name: string | undefined,
): CheckedEntry | undefined {
  const node = target.node as syntax.FunctionDeclaration;
  const stage = stageOf(node)!;
  const decorator = findDecorator(node, stage)!;
  checkDecorators(body, node.decorators, `${stage} entry`);
  if (!name) body.report("ENTRY_NOT_EXPORTED", target.span, target.name);
  const shape =
    stage === "compute"
      ? kernelShape(body, node, decorator)
      : { workgroupSize: [1, 1, 1] as const, portable: false };
  const definition = checkFunction(body, stage, target);
  if (stage === "compute" && definition && definition.result !== voidType) {
    body.report("ENTRY_SIGNATURE", node.result?.span ?? target.span, "a result");
  }
  const drawn =
    stage !== "compute" && definition
      ? checkOutputs(body, stage, node.result, definition)
      : undefined;
  if (!name || !shape || !definition || body.broken) return undefined;
  const entry = {
    name,
    stage,
    span: decorator.span,
    ...shape,
    ...(drawn && { outputs: drawn.outputs }),
  };
  return { entry, definition: drawn?.definition ?? definition };
}

function kernelShape(body: Body, node: syntax.FunctionDeclaration, compute: syntax.Decorator) {
  const portable = !!findDecorator(node, "portable");
  const workgroupSize = workgroupShape(body, compute, portable);
  const sizing = findDecorator(node, "subgroupSize");
  const subgroupSize = numberArgument(body, sizing, {
    description: "a power of two from 4 to 128",
    example: 32,
    accepts: (value) => [4, 8, 16, 32, 64, 128].includes(value),
  });
  return (
    workgroupSize && {
      workgroupSize,
      portable,
      ...(subgroupSize && { subgroupSize, subgroupSizeSpan: sizing!.span }),
    }
  );
}

function checkFunction(
  body: Body,
  stage: Stage,
  target: UserFunction,
): ir.FunctionDefinition | undefined {
  const { node, scope, span } = target;
  const [generic] = node.typeParameters;
  if (generic) return void body.report("ENTRY_SIGNATURE", generic.span, "type parameters");
  const inputs = checkInputs(body, stage, node.parameters);
  const given = inputs.values.map((value): Argument =>
    value ? { mode: "value", operand: typed(value) } : { mode: "failed", operand: failed(span) },
  );
  const plan = planCall(body, false, node.parameters.map(parameterName), given);
  const instance = specialise(body, { target, scope, plan, span });
  if (!instance) return undefined;
  body.calls.push({ instance, span });
  const isSound = !instance.broken && inputs.values.every((value) => !!value);
  return isSound ? receiveInputs(instance.definition, inputs) : undefined;
}

/** Numbers each fragment's inputs as the first vertex entry that supplies them all numbers them. */
export function matchStages(entries: readonly CheckedEntry[]): void {
  const suppliers = entries
    .filter(({ entry }) => entry.stage === "vertex")
    .map(({ entry }) => entry.outputs!.filter((output) => typeof output === "object"));
  for (const { entry, definition } of entries) {
    if (entry.stage !== "fragment") continue;
    const channels: DraftChannel[] = definition.parameters.flatMap(({ channel }) => channel ?? []);
    const locationsIn = (outputs: (typeof suppliers)[number]) =>
      channels.map(({ name, location, matchesByName }) =>
        matchesByName ? outputs.find((output) => output.name === name)?.location : location,
      );
    const locations = suppliers
      .map(locationsIn)
      .find((all) => !all.includes(undefined) && new Set(all).size === all.length);
    locations?.forEach((location, position) => (channels[position]!.location = location!));
  }
}
