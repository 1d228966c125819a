/** An entry's parameters. In the IR each input is one of its own, so uniformity is judged apart. */
import * as build from "../../ir/build.ts";
import type * as ir from "../../ir/nodes.ts";
import type { BuiltinInput, Stage } from "../../ir/stages.ts";
import { rewriteExpressions } from "../../ir/walk.ts";
import type * as syntax from "../../syntax/tree.ts";
import { parameterName } from "../calls/arguments.ts";
import type { Body } from "../model/body.ts";
import { checkDecorators } from "../modules/decorators.ts";
import { resolveType } from "../types/resolve.ts";
import { checkPort, declaredFields, numberPorts, type Declared, type Port } from "./ports.ts";

export interface Inputs {
  readonly variables: readonly ir.LocalVariable[];
  /** What each of the author's parameters is, in terms of the variables. */
  readonly values: readonly (ir.Expression | undefined)[];
}

export function checkInputs(
  body: Body,
  stage: Stage,
  parameters: readonly syntax.Parameter[],
): Inputs {
  const side = { stage, direction: "input" } as const;
  const ports: Port[] = [];
  const variables: ir.LocalVariable[] = [];
  const receive = (declared: Declared): ir.Expression | undefined => {
    const port = checkPort(body, side, declared);
    if (!port) return undefined;
    const { name, type, span } = port;
    const source = "builtin" in port ? { input: port.builtin as BuiltinInput } : { channel: port };
    const variable: ir.LocalVariable = { space: "parameter", name, type, span, ...source };
    ports.push(port);
    variables.push(variable);
    return build.read(variable);
  };
  const values = parameters.map((parameter) => {
    const { pattern, decorators, type: written } = parameter;
    checkDecorators(body, decorators, "entry parameter");
    const type = written && resolveType(body, written);
    if (written && !type) return undefined;
    if (type?.kind !== "struct" || decorators.length > 0) {
      return receive({
        name: parameterName(parameter),
        type,
        decorators,
        span: written?.span ?? pattern.span,
      });
    }
    const fields = declaredFields(body, side, type, written, pattern.span).map(receive);
    return fields.every((field) => !!field)
      ? build.construct(type, fields, pattern.span)
      : undefined;
  });
  numberPorts(body, side, ports);
  return { variables, values };
}

/** Makes the function take the inputs. A field of a struct parameter is read from its input. */
export function receiveInputs(
  definition: ir.FunctionDefinition,
  { variables, values }: Inputs,
): ir.FunctionDefinition {
  const meanings = new Map<ir.Variable, ir.Expression>(
    definition.parameters.map((parameter, at) => [parameter, values[at]!]),
  );
  const body = rewriteExpressions(definition.body, (node) => {
    if (node.kind === "field" && node.base.kind === "construct") {
      return { ...node.base.operands[node.field]!, span: node.span };
    }
    const meaning = node.kind === "variable" && meanings.get(node.variable);
    return meaning ? { ...meaning, span: node.span } : node;
  });
  return { ...definition, parameters: variables, body };
}
