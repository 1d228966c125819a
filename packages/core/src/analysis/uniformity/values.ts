/** What each expression of a function depends on. */
import { builtins } from "../../builtins/table.ts";
import type { Note } from "../../diagnostics/definition.ts";
import type * as ir from "../../ir/nodes.ts";
import { mapOperands } from "../../ir/walk.ts";
import type { Span } from "../../source.ts";
import { createNode, type Node } from "./graph.ts";
import { whyItVaries } from "./sources.ts";

/** All that a caller needs to know of a function. */
export interface Summary {
  /** A barrier that it leads to, so that it must be called in uniform flow. */
  readonly barrier: ir.BuiltinCall | undefined;
  /** For each parameter, a barrier that needs it to be uniform. */
  readonly controlled: readonly (ir.BuiltinCall | undefined)[];
  /** Its conditions and selectors on which reaching a barrier depends. */
  readonly decisions: readonly ir.Expression[];
  readonly result: Output;
  /** What each `inout` parameter holds on return. */
  readonly written: ReadonlyMap<number, Output>;
}

export interface Output {
  /** Why it varies whatever the arguments are, if it does. */
  readonly source: Note | undefined;
  readonly parameters: readonly number[];
}

/** Something that must not vary. In a fragment, derivatives stand where a kernel has barriers. */
export interface Demand {
  readonly kind: "flow" | "argument" | "place";
  readonly node: Node;
  readonly span: Span;
  readonly barrier: ir.BuiltinCall;
  /** The function whose call leads to the barrier, unless it is right here. */
  readonly callee?: ir.FunctionSymbol;
}

/** The graph of one function, while it is built. */
export interface FunctionGraph {
  readonly summaries: ReadonlyMap<ir.FunctionSymbol, Summary>;
  /** What each local holds at the statement in hand. */
  readonly locals: Map<ir.Variable, Node>;
  readonly sources: Node[];
  readonly demands: Demand[];
  /** The condition or selector that each branch's node stands for. */
  readonly decisions: Map<Node, ir.Expression>;
}

/** The node of an expression's value. It leaves out `flow`, which only calls have to heed. */
export function valueOf(root: ir.Expression, flow: Node, graph: FunctionGraph, note?: Note): Node {
  const inputs: (Node | undefined)[] = [];

  function visit(node: ir.Expression): ir.Expression {
    if (node.kind === "variable" || node.kind === "builtin") {
      const message = whyItVaries(node);
      if (message) inputs.push(addSource({ span: node.span, message }, graph));
    }
    if (node.kind === "builtin" && builtins[node.name].effect === "derivative") {
      graph.demands.push({ kind: "flow", node: flow, span: node.span, barrier: node });
    }
    if (node.kind === "variable") inputs.push(graph.locals.get(node.variable));
    else if (node.kind === "call") inputs.push(callFunction(node, flow, graph));
    else if (node.kind === "builtin" && isBarrier(node)) callBarrier(node, flow, graph);
    else if (node.kind !== "length") mapOperands(node, visit);
    return node;
  }

  visit(root);
  return createNode(inputs, note);
}

/** The indices that say which part of its variable a place is. */
export function indicesOf(place: ir.Expression): ir.Expression[] {
  const indices: ir.Expression[] = [];
  for (let node = place; "base" in node; node = node.base) {
    if (node.kind === "index") indices.push(node.index);
  }
  return indices;
}

export function isBarrier(node: ir.Expression): boolean {
  return node.kind === "builtin" && builtins[node.name].effect === "barrier";
}

function addSource(note: Note, graph: FunctionGraph): Node {
  const source = createNode([], note);
  graph.sources.push(source);
  return source;
}

function callBarrier(barrier: ir.BuiltinCall, flow: Node, graph: FunctionGraph): void {
  graph.demands.push({ kind: "flow", node: flow, span: barrier.span, barrier });
  for (const index of barrier.operands.flatMap(indicesOf)) {
    const node = valueOf(index, flow, graph);
    graph.demands.push({ kind: "place", node, span: index.span, barrier });
  }
}

function callFunction({ callee, operands, span }: ir.Call, flow: Node, graph: FunctionGraph): Node {
  const { barrier, controlled, result, written } = graph.summaries.get(callee)!;
  const values = operands.map((operand) => valueOf(operand, flow, graph));
  if (barrier) graph.demands.push({ kind: "flow", node: flow, span, barrier, callee });
  controlled.forEach((barrier, position) => {
    if (!barrier) return;
    const { span } = operands[position]!;
    graph.demands.push({ kind: "argument", node: values[position]!, span, barrier, callee });
  });

  const outputNode = ({ source, parameters }: Output) =>
    createNode([flow, source && addSource(source, graph), ...parameters.map((at) => values[at])]);
  for (const [position, output] of written) {
    graph.locals.set((operands[position] as ir.VariableReference).variable, outputNode(output));
  }
  return outputNode(result);
}
