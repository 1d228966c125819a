/** Entry points, and the built-in values that their parameters receive (Rule 8.6). */
import * as build from "../../ir/build.ts";
import type * as ir from "../../ir/nodes.ts";
import { u32, vectorType, voidType, type Type } from "../../ir/types.ts";
import { isGlobal } from "../../ir/walk.ts";
import type { Span } from "../../source.ts";
import type * as syntax from "../../syntax/tree.ts";
import { parameterName, planCall, type Argument } from "../calls/arguments.ts";
import { specialise } from "../calls/specialise.ts";
import type { Draft } from "../expressions/places.ts";
import type { Body } from "../model/body.ts";
import { failed, typed, type UserFunction } from "../model/operand.ts";
import { resolveType } from "../types/resolve.ts";
import { checkDecorators, findDecorator, numberArgument, type Decorated } from "./decorators.ts";
import { workgroupShape } from "./workgroup-shape.ts";

const vec3u = vectorType("u32", 3);

const INPUT_TYPES: Readonly<Record<ir.BuiltinInput, Type>> = {
  global_invocation_id: vec3u,
  local_invocation_id: vec3u,
  local_invocation_index: u32,
  workgroup_id: vec3u,
  num_workgroups: vec3u,
  subgroup_size: u32,
  subgroup_invocation_id: u32,
  subgroup_id: u32,
  num_subgroups: u32,
};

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
  const compute = findDecorator(node, "compute");
  if (!compute) {
    const { span } = findDecorator(node, "vertex") ?? findDecorator(node, "fragment")!;
    return void body.report("UNSUPPORTED_STAGE", span);
  }
  checkDecorators(body, node.decorators, "entry");
  if (!name) body.report("ENTRY_NOT_EXPORTED", target.span, target.name);
  const portable = !!findDecorator(node, "portable");
  const workgroupSize = workgroupShape(body, compute, portable);
  const sizing = findDecorator(node, "subgroupSize");
  const subgroupSize = numberArgument(body, sizing, {
    description: "a power of two from 4 to 128",
    example: 32,
    accepts: (value) => [4, 8, 16, 32, 64, 128].includes(value),
  });
  const definition = checkFunction(body, target);
  if (!name || !workgroupSize || !definition || body.broken) return undefined;
  const { span } = compute;
  const entry: ir.EntryPoint = {
    name,
    stage: "compute",
    workgroupSize,
    portable,
    span,
    ...(subgroupSize && { subgroupSize, subgroupSizeSpan: sizing!.span }),
  };
  return { entry, definition };
}

function checkFunction(body: Body, target: UserFunction): ir.FunctionDefinition | undefined {
  const { node, scope, span } = target;
  const [generic] = node.typeParameters;
  if (generic) return void body.report("ENTRY_SIGNATURE", generic.span, "type parameters");
  const inputs = new Map<ir.BuiltinInput, ir.LocalVariable>();
  const values = node.parameters.map((parameter) => parameterValue(body, parameter, inputs));
  const given = values.map((value, position): Argument =>
    value
      ? { mode: "value", operand: typed(value) }
      : { mode: "failed", operand: failed(node.parameters[position]!.span) },
  );
  const plan = planCall(body, false, node.parameters.map(parameterName), given);
  const instance = specialise(body, { target, scope, plan, span });
  if (!instance) return undefined;
  body.calls.push({ instance, span });
  if (instance.broken) return undefined;
  const { definition } = instance;
  if (definition.result !== voidType)
    return void body.report("ENTRY_SIGNATURE", node.result?.span ?? span, "a result");
  if (body.broken) return undefined;
  // A built-in value is a parameter of its own, so that uniformity is judged for each apart.
  const prologue: ir.Statement[] = [];
  definition.parameters.forEach((parameter: Draft, position) => {
    const value = values[position]!;
    if (value.kind === "variable" && !isGlobal(value.variable) && value.variable.input) {
      parameter.input = value.variable.input;
      inputs.set(parameter.input, parameter);
    } else {
      parameter.space = "let";
      prologue.push(build.declare(parameter, value));
    }
  });
  return {
    ...definition,
    parameters: [...inputs.values()],
    body: [...prologue, ...definition.body],
  };
}

type Inputs = Map<ir.BuiltinInput, ir.LocalVariable>;

/** One built-in value, or a struct of them. */
function parameterValue(
  body: Body,
  parameter: syntax.Parameter,
  inputs: Inputs,
): ir.Expression | undefined {
  const { pattern } = parameter;
  checkDecorators(body, parameter.decorators, "entry parameter");
  const type = parameter.type && resolveType(body, parameter.type);
  if (parameter.type && !type) return undefined;
  if (type?.kind !== "struct" || parameter.decorators.length > 0) {
    return inputValue(
      body,
      parameter,
      parameterName(parameter),
      type,
      parameter.type?.span ?? pattern.span,
      inputs,
    );
  }
  const properties = body.compilation.origins.get(type)?.properties;
  const written = parameter.type?.kind === "objectType" ? parameter.type.members : [];
  const fields = type.fields.map((field, position) => {
    const own = written[position];
    const origin = properties?.get(field.name) ?? (own?.kind === "property" ? own : undefined);
    return inputValue(
      body,
      origin ?? { decorators: [] },
      field.name,
      field.type,
      origin?.span ?? pattern.span,
      inputs,
    );
  });
  return fields.every((field) => !!field) ? build.construct(type, fields, pattern.span) : undefined;
}

function inputValue(
  body: Body,
  node: Decorated,
  name: string,
  declared: Type | undefined,
  span: Span,
  inputs: Inputs,
): ir.Expression | undefined {
  const decorator = findDecorator(node, "builtin");
  if (!decorator)
    return node.decorators.length > 0 ? undefined : void body.report("MISSING_BUILTIN", span, name);
  const [argument, ...others] = decorator.arguments ?? [];
  if (argument?.kind !== "string" || others.length > 0) {
    return void body.report(
      "DECORATOR_ARGUMENT",
      decorator.span,
      "builtin",
      "one name in quotes",
      '@builtin("global_invocation_id")',
    );
  }
  if (!Object.hasOwn(INPUT_TYPES, argument.value)) {
    return void body.report(
      "UNKNOWN_BUILTIN",
      argument.span,
      argument.value,
      Object.keys(INPUT_TYPES),
    );
  }
  const input = argument.value as ir.BuiltinInput;
  const type = INPUT_TYPES[input];
  if (declared && declared !== type)
    return void body.report("BUILTIN_TYPE", span, input, type, declared);
  const earlier = inputs.get(input);
  if (earlier)
    return void body.report("DUPLICATE_NAME", argument.span, argument.span, earlier.span);
  const variable: ir.LocalVariable = {
    space: "parameter",
    name,
    type,
    span: decorator.span,
    input,
  };
  inputs.set(input, variable);
  return build.read(variable);
}
