/** The result of a vertex or fragment entry (Rule 12.2). */
import * as build from "../../ir/build.ts";
import type * as ir from "../../ir/nodes.ts";
import type { BuiltinOutput, Stage } from "../../ir/stages.ts";
import { vectorType, type StructType } from "../../ir/types.ts";
import { rewriteStatements } from "../../ir/walk.ts";
import type * as syntax from "../../syntax/tree.ts";
import type { Body } from "../model/body.ts";
import { checkPort, declaredFields, numberPorts, type Declared } from "./ports.ts";

export interface Outputs {
  readonly definition: ir.FunctionDefinition;
  readonly outputs: NonNullable<ir.EntryPoint["outputs"]>;
}

export function checkOutputs(
  body: Body,
  stage: Stage,
  written: syntax.TypeNode | undefined,
  definition: ir.FunctionDefinition,
): Outputs | undefined {
  const { result: type } = definition;
  const span = written?.span ?? definition.span;
  const side = { stage, direction: "output" } as const;
  const isVertex = stage === "vertex";
  if (type.kind === "void" && !isVertex) return { definition, outputs: [] };
  if (isVertex && type.kind !== "struct" && type !== vectorType("f32", 4)) {
    return void body.report("MISSING_POSITION", span);
  }
  const bare: Declared = {
    name: isVertex ? "position" : "color",
    type,
    decorators: [],
    span,
    implied: isVertex ? "position" : undefined,
  };
  const declared =
    type.kind === "struct" ? declaredFields(body, side, type, written, span) : [bare];
  const ports = declared.map((field) => checkPort(body, side, field));
  if (!ports.every((port) => !!port)) return undefined;
  if (isVertex && !ports.some((port) => "builtin" in port)) {
    return void body.report("MISSING_POSITION", span);
  }
  numberPorts(body, side, ports);
  const fields = ports.map(({ name, type }) => ({ name, type }));
  const result: StructType = {
    kind: "struct",
    name: isVertex ? "VertexOutput" : "FragmentOutput",
    fields,
  };
  return {
    definition: {
      ...definition,
      result,
      body: rewriteStatements(definition.body, (node) => repack(node, result)),
    },
    outputs: ports.map((port) => ("builtin" in port ? (port.builtin as BuiltinOutput) : port)),
  };
}

/** The result's struct is the entry's own, so a target can decorate it without touching another. */
function repack(node: ir.Statement, result: StructType): ir.Statement | ir.Block {
  if (node.kind !== "return" || !node.value) return node;
  const { value } = node;
  const giving = (parts: readonly ir.Expression[]) => ({
    ...node,
    value: build.construct(result, parts, value.span),
  });
  if (value.type.kind !== "struct") return giving([value]);
  if (value.kind === "construct") return giving(value.operands);
  const saved = build.temporary("let", "result", value.type, value.span);
  return [
    build.declare(saved, value),
    giving(result.fields.map((_, at) => build.field(build.read(saved), at))),
  ];
}
