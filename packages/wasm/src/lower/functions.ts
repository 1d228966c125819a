import { bool, build, flagPartings, type ir, type Type } from "@lanewise/core";
import { Graph } from "../graph/graph.ts";
import { PARAMETERS, type Node } from "../graph/nodes.ts";
import { locate } from "./expressions.ts";
import type { Callee, Frame, Gang, Kernel, Location } from "./frame.ts";
import { EVERY_LEAF, type LeafSet } from "./leaf-sets.ts";
import { define, locateVariable, write } from "./locations.ts";
import { load } from "./memory.ts";
import { allocateSlot, inSlot } from "./slots.ts";
import { Registers } from "./registers.ts";
import { lowerBlock } from "./statements.ts";
import { findUsage } from "./usage.ts";
import { findVariation } from "./variation.ts";

export function newGang(kernel: Kernel, numberOf: (graph: Graph) => Node): Gang {
  const graph = new Graph(kernel.plan.vectors);
  return {
    kernel,
    graph,
    job: graph.parameter(PARAMETERS.job),
    scratch: graph.parameter(PARAMETERS.scratch),
    number: numberOf(graph),
    mask: graph.boolean(true),
    loads: { fixed: new Map(), changing: new Map() },
  };
}

/** The gang's number in code that is cut at its barriers afterwards. */
export function currentGang({ plan }: Kernel, graph: Graph): Node {
  if (plan.gangs === 1) return graph.integer(0);
  return graph.pure("gang", "i32", 0, [], { most: plan.gangs - 1 });
}

/** A variable that a body starts with. */
export interface Given {
  readonly variable: ir.Variable;
  readonly value: Location;
  readonly varying: LeafSet;
}

/** Lowers a function's body under the gang's mask. `finish` runs at its end, if that is reached. */
export function lowerBody(
  gang: Gang,
  definition: ir.FunctionDefinition,
  given: readonly Given[],
  finish?: (frame: Frame, result: ir.Expression | undefined) => void,
): void {
  const { kernel } = gang;
  const usage = findUsage(kernel, definition);
  const last = definition.body.at(-1);
  const statements = last?.kind === "return" ? definition.body.slice(0, -1) : definition.body;
  const varying = new Map(given.map((each) => [each.variable, each.varying]));
  const variation = findVariation(statements, varying, usage, kernel.packing);
  const { body, flags } = flagPartings(statements, variation.partings, (flag) =>
    build.builtin("subgroupAny", bool, [flag], flag.span),
  );
  const frame: Frame = {
    ...gang,
    holdsBarrier: kernel.holdsBarrier(definition),
    usage,
    variation,
    flags,
    registers: new Registers(),
    residents: new Map(),
    exits: new Map(),
  };
  for (const { variable, value } of given) define(frame, variable, value);
  if (lowerBlock(frame, body)) finish?.(frame, last?.kind === "return" ? last.value : undefined);
}

/** Lowers a function that was not inlined. Its third parameter is the caller's gang. */
export function lowerCallee(kernel: Kernel, definition: ir.FunctionDefinition): Graph {
  const holdsBarrier = kernel.holdsBarrier(definition);
  const slot = (type: Type) => allocateSlot(kernel, type, holdsBarrier);
  const callee: Callee = {
    definition,
    index: kernel.callees.size,
    holdsBarrier,
    mask: slot(bool),
    parameters: definition.parameters.map(({ type }) => slot(type)),
    result: definition.result.kind === "void" ? undefined : slot(definition.result),
  };
  const gang = newGang(kernel, (graph) =>
    holdsBarrier ? currentGang(kernel, graph) : graph.parameter(PARAMETERS.gang),
  );
  const everyLane = gang.graph.boolean(true);
  gang.mask = load(gang, inSlot(gang, callee.mask))[0]!;
  const given = definition.parameters.map((variable, at) => ({
    variable,
    value: inSlot(gang, callee.parameters[at]!),
    varying: EVERY_LEAF,
  }));

  lowerBody(gang, definition, given, (frame, result) => {
    if (result && callee.result) {
      write(frame, inSlot(frame, callee.result), locate(frame, result), everyLane);
    }
    for (const { variable, value } of given) {
      if (variable.space === "inout") {
        write(frame, value, locateVariable(frame, variable), everyLane);
      }
    }
  });
  kernel.callees.set(definition.symbol, callee);
  return gang.graph;
}
