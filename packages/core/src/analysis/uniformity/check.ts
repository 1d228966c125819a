/**
 * Rules 9.2 and 12.3. This is WGSL's uniformity analysis, run on the jumps as WGSL will have them, and never
 * more permissive: a barrier that passes here passes in every driver. Bounds checks and the
 * dispatch block add only dependencies that the access or input had already.
 */
import { builtins } from "../../builtins/table.ts";
import type { Note } from "../../diagnostics/definition.ts";
import { problem, type Problem } from "../../diagnostics/problem.ts";
import type * as ir from "../../ir/nodes.ts";
import { lowerJumps } from "../../passes/jumps.ts";
import { builtinCalls } from "../effects.ts";
import { followBody } from "./flow.ts";
import { collectInputs, createNode, spread, trace, type Node } from "./graph.ts";
import type { Demand, FunctionGraph, Output, Summary } from "./values.ts";

/** Finds each barrier or derivative that some invocations may reach without the others. */
export function checkUniformity(program: ir.Program): Problem[] {
  return analyze(program).flatMap(({ graph }) => report(graph.demands));
}

/** The conditions that control barriers. In a program that passes the check, none of them varies. */
export function conditionsOfBarriers(program: ir.Program): Set<ir.Expression> {
  return new Set(analyze(program).flatMap(({ summary }) => summary.decisions));
}

function analyze(program: ir.Program) {
  const effect = program.entry.stage === "fragment" ? "derivative" : "barrier";
  if (builtinCalls(program, effect).length === 0) return [];
  const summaries = new Map<ir.FunctionSymbol, Summary>();
  return lowerJumps(program).functions.map((definition) => {
    const graph: FunctionGraph = {
      summaries,
      locals: new Map(),
      sources: [],
      demands: [],
      decisions: new Map(),
    };
    const summary = summarize(definition, graph);
    summaries.set(definition.symbol, summary);
    return { graph, summary };
  });
}

function summarize({ parameters, body }: ir.FunctionDefinition, graph: FunctionGraph): Summary {
  const start = createNode();
  const given = parameters.map(() => createNode());
  parameters.forEach((parameter, position) => graph.locals.set(parameter, given[position]!));
  const shared = parameters.filter(({ space }) => space === "inout");
  const inouts = new Map(shared.map((parameter) => [parameter, createNode()]));
  const result = createNode();
  followBody(body, start, { result, inouts }, graph);
  spread(graph.sources);

  function output(node: Node): Output {
    if (node.cause) return { source: trace(node).at(-1), parameters: [] };
    const inputs = collectInputs(node, true);
    return {
      source: undefined,
      parameters: [...given.keys()].filter((at) => inputs.has(given[at]!)),
    };
  }

  // What is wrong already is reported here, and not again at each call.
  const needed = new Map<Node, ir.BuiltinCall>();
  for (const { node, barrier } of graph.demands) {
    if (!node.cause) collectInputs(node, barrier, needed);
  }

  return {
    barrier: needed.get(start),
    controlled: given.map((node) => needed.get(node)),
    decisions: [...graph.decisions].flatMap(([node, condition]) =>
      needed.has(node) ? condition : [],
    ),
    result: output(result),
    written: new Map([...inouts].map(([each, node]) => [parameters.indexOf(each), output(node)])),
  };
}

/** One mistake gives one error, however many barriers its condition stands before. */
function report(demands: readonly Demand[]): Problem[] {
  const problems: Problem[] = [];
  const blamed = new Set<unknown>();
  let divergent: Demand | undefined;
  for (const demand of demands) {
    if (demand.kind === "flow") divergent = demand.node.cause && demand;
    // In divergent flow the operands vary too, but only because of it.
    if (!demand.node.cause || (divergent && divergent !== demand)) continue;
    const path = trace(demand.node);
    const culprit = demand.kind === "flow" ? path[0] : demand.span;
    if (blamed.has(culprit)) continue;
    blamed.add(culprit);
    problems.push(describe(demand, path.length > 4 ? [...path.slice(0, 3), path.at(-1)!] : path));
  }
  return problems;
}

function describe({ kind, span, barrier, callee }: Demand, path: readonly Note[]): Problem {
  const site = { span: barrier.span, message: `\`${barrier.name}\` is called here.` };
  const notes = callee ? [...path, site] : path;
  if (builtins[barrier.name].effect === "derivative") {
    return problem(
      "DIVERGENT_DERIVATIVE",
      span,
      barrier.name,
      callee?.name,
      kind === "flow",
      notes,
    );
  }
  switch (kind) {
    case "flow":
      return problem("DIVERGENT_BARRIER", span, barrier.name, callee?.name, notes);
    case "argument":
      return problem("VARYING_ARGUMENT", span, barrier.name, callee!.name, notes);
    case "place":
      return problem("VARYING_UNIFORM_LOAD", span, notes);
  }
}
