import * as build from "../ir/build.ts";
import type * as ir from "../ir/nodes.ts";
import { u32, type StructType } from "../ir/types.ts";
import { mapOperands } from "../ir/walk.ts";

/** Functions such as `particles_position_at(index)`, each of which makes one checked read. */
export interface Accessors {
  readonly definitions: ir.FunctionDefinition[];
  readonly byPath: Map<ir.Variable, Map<string, ir.FunctionDefinition>>;
}

/** The access of an unsized array, where that is checked and is the only index in the chain. */
export function soleCheckedIndex(chain: ir.Expression): ir.IndexAccess | undefined {
  while (chain.kind === "field") chain = chain.base;
  if (chain.kind !== "index" || chain.bounds !== "checked") return undefined;
  const { type } = chain.base;
  return type.kind === "array" && type.length === undefined ? chain : undefined;
}

/** The function that reads such a chain at any index. Its body still holds the checked access. */
export function accessorFor(chain: ir.Expression, accessors: Accessors): ir.FunctionDefinition {
  const names: string[] = [];
  let path = "";
  let root = chain;
  for (; "base" in root; root = root.base) {
    path += root.kind === "field" ? `.${root.field}` : "[]";
    if (root.kind === "field") {
      names.unshift((root.base.type as StructType).fields[root.field]!.name);
    }
  }
  const { variable } = root as ir.VariableReference;
  const known = accessors.byPath.get(variable) ?? new Map<string, ir.FunctionDefinition>();
  accessors.byPath.set(variable, known);
  if (!known.has(path)) {
    const definition = defineAccessor([variable.name, ...names, "at"].join("_"), chain);
    known.set(path, definition);
    accessors.definitions.push(definition);
  }
  return known.get(path)!;
}

function defineAccessor(name: string, chain: ir.Expression): ir.FunctionDefinition {
  const { type, span } = chain;
  const index: ir.LocalVariable = { space: "parameter", name: "index", type: u32, span };
  const atIndex = (node: ir.Expression): ir.Expression =>
    node.kind === "index" ? { ...node, index: build.read(index) } : mapOperands(node, atIndex);
  const body: ir.Block = [{ kind: "return", span, value: atIndex(chain) }];
  return { symbol: { name }, parameters: [index], result: type, body, span };
}
