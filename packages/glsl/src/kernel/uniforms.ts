import {
  build,
  entryFunction,
  isScalarOrVector,
  mapBodies,
  mapExpressions,
  mapOperands,
  rewriteStatements,
  sameExpression,
  type ir,
  type StructType,
} from "@lanewise/core";
import type { Plan } from "./plan.ts";

/** Few enough to stay in registers. */
const MOST_COPIES = 16;

/** Reads uniforms once, into variables. Some drivers otherwise load and check them at every use. */
export function copyUniforms(program: ir.Program, { hasLoops, invocations }: Plan): ir.Program {
  if (!hasLoops && invocations === 1) return program;
  const copies: { readonly variable: ir.ModuleVariable; readonly value: ir.Expression }[] = [];

  function copy(value: ir.Expression): ir.Expression {
    const { type, span } = value;
    const name = isScalarOrVector(type) && nameOf(value);
    if (!name) return mapOperands(value, copy);
    let known = copies.find((each) => sameExpression(each.value, value));
    if (!known && copies.length < MOST_COPIES) {
      copies.push((known = { variable: { space: "private", name, type, span }, value }));
    }
    return known ? build.read(known.variable, span) : value;
  }

  const main = entryFunction(program);
  const rewritten = mapBodies(program, (body, definition) =>
    definition === main ? body : rewriteStatements(body, (node) => mapExpressions(node, copy)),
  );
  const loads = copies.map(({ variable, value }) => build.assign(build.read(variable), value));
  return {
    ...program,
    globals: [...program.globals, ...copies.map(({ variable }) => variable)],
    functions: rewritten.functions.with(-1, { ...main, body: [...loads, ...main.body] }),
  };
}

/** What to call a copy of a uniform or of a field in one. Anything else has no name. */
function nameOf(node: ir.Expression): string | undefined {
  if (node.kind === "variable") {
    return node.variable.space === "uniform" ? `${node.variable.name}_value` : undefined;
  }
  if (node.kind !== "field" || !nameOf(node.base)) return undefined;
  return (node.base.type as StructType).fields[node.field]!.name;
}
