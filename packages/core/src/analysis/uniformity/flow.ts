/** Follows a function's statements as WGSL's analysis does, and builds its graph. */
import type * as ir from "../../ir/nodes.ts";
import { mapBlocks, rootVariable } from "../../ir/walk.ts";
import { createNode, depend, type Node } from "./graph.ts";
import { indicesOf, valueOf, type FunctionGraph } from "./values.ts";

/** A point where paths meet, with what each variable that they may assign holds there. */
export type Meeting = ReadonlyMap<ir.Variable, Node>;

/** Where a function's paths end: with a result, and with a value in each `inout` parameter. */
export interface Ending {
  readonly result: Node;
  readonly inouts: Meeting;
}

interface Outcome {
  /** Whether control gets past the statements: it varies once a divergent jump may have left. */
  readonly flow: Node;
  readonly completes: boolean;
  /** The labels of the enclosing statements that it may jump to, and `"return"`. */
  readonly jumps: ReadonlySet<ir.Label | "return">;
}

const NO_JUMPS: Outcome["jumps"] = new Set();

export function followBody(
  body: ir.Block,
  start: Node,
  ending: Ending,
  graph: FunctionGraph,
): void {
  const { locals } = graph;
  const targets = new Map<ir.Label, { break: Meeting; continue?: Meeting }>();
  const assigned = new Map<ir.Statement, ReadonlySet<ir.Variable>>();

  function meetingFor(node: ir.Statement): Meeting {
    const variables = [...assignedIn(node, assigned, graph)].filter((each) => locals.has(each));
    return new Map(variables.map((variable) => [variable, createNode()]));
  }

  function arrive(meeting: Meeting): void {
    for (const [variable, node] of meeting) depend(node, locals.get(variable)!);
  }

  function resume(meeting: Meeting): void {
    for (const [variable, node] of meeting) locals.set(variable, node);
  }

  function followBlock(block: ir.Block, flow: Node): Outcome {
    let outcome: Outcome = { flow, completes: true, jumps: NO_JUMPS };
    for (const statement of block) {
      const next = follow(statement, outcome.flow);
      if (next) outcome = { ...next, jumps: union(outcome.jumps, next.jumps) };
    }
    return outcome;
  }

  /** Gives nothing for a statement that leaves control as it found it. */
  function follow(node: ir.Statement, flow: Node): Outcome | undefined {
    switch (node.kind) {
      case "declare":
        locals.set(node.variable, createNode([valueOf(node.value, flow, graph), flow]));
        return undefined;
      case "assign":
        return followAssignment(node, flow);
      case "evaluate":
        valueOf(node.value, flow, graph);
        return undefined;
      case "log":
        return undefined;
      case "if":
        return followArms(node, node.condition, [node.whenTrue, node.whenFalse], flow);
      case "switch": {
        const arms = [...node.cases.map((clause) => clause.body), node.otherwise];
        return followArms(node, node.selector, arms, flow);
      }
      case "loop":
        return followLoop(node, flow);
      case "block": {
        const end = meetingFor(node);
        targets.set(node.label, { break: end });
        const outcome = followBlock(node.body, flow);
        if (outcome.completes) arrive(end);
        resume(end);
        return leave(node.label, flow, outcome);
      }
      case "break":
      case "continue":
        arrive(targets.get(node.label)![node.kind]!);
        return { flow, completes: false, jumps: new Set([node.label]) };
      case "return":
        if (node.value) depend(ending.result, createNode([valueOf(node.value, flow, graph), flow]));
        arrive(ending.inouts);
        return { flow, completes: false, jumps: new Set(["return"]) };
    }
  }

  function followAssignment({ place, value, span }: ir.Assign, flow: Node): undefined {
    const variable = rootVariable(place)!;
    const previous = locals.get(variable);
    if (!previous) return;
    const inputs = [value, ...indicesOf(place)].map((each) => valueOf(each, flow, graph));
    const isPartial = place.kind !== "variable";
    const message = `\`${variable.name}\` can get a different value in each invocation here.`;
    const note = "temporary" in variable ? undefined : { span, message };
    locals.set(variable, createNode([...inputs, flow, isPartial ? previous : undefined], note));
  }

  function followArms(
    node: ir.Statement,
    condition: ir.Expression,
    arms: readonly ir.Block[],
    flow: Node,
  ): Outcome | undefined {
    const note = { span: condition.span, message: "Invocations can go different ways here." };
    const inside = createNode([valueOf(condition, flow, graph, note), flow]);
    graph.decisions.set(inside, condition);
    const end = meetingFor(node);
    const before = new Map([...end.keys()].map((variable) => [variable, locals.get(variable)!]));
    const outcomes = arms.map((arm) => {
      resume(before);
      const outcome = followBlock(arm, inside);
      if (outcome.completes) arrive(end);
      return outcome;
    });
    resume(end);
    const jumps = outcomes.map((outcome) => outcome.jumps).reduce(union);
    if (jumps.size === 0) return undefined;
    const completes = outcomes.some((outcome) => outcome.completes);
    return { flow: createNode(outcomes.map((outcome) => outcome.flow)), completes, jumps };
  }

  function followLoop(node: ir.Loop, flow: Node): Outcome | undefined {
    const [top, next, end] = [meetingFor(node), meetingFor(node), meetingFor(node)];
    const repeats = createNode([flow]);
    targets.set(node.label, { break: end, continue: next });
    arrive(top);
    resume(top);
    const body = followBlock(node.body, repeats);
    arrive(next);
    resume(next);
    // Some versions of Tint let a `continue` carry its values past `continuing`.
    arrive(top);
    const continuing = followBlock(node.continuing, body.flow);
    arrive(top);
    depend(repeats, continuing.flow);
    resume(end);
    return leave(node.label, flow, { flow: repeats, completes: true, jumps: body.jumps });
  }

  if (followBlock(body, start).completes) arrive(ending.inouts);
}

/** Invocations meet again after a loop or block, unless some may have jumped past its end. */
function leave(label: ir.Label, before: Node, inside: Outcome): Outcome | undefined {
  const jumps = new Set(inside.jumps);
  jumps.delete(label);
  if (jumps.size === 0) return undefined;
  return { flow: createNode([before, inside.flow]), completes: true, jumps };
}

function union(first: Outcome["jumps"], second: Outcome["jumps"]): Outcome["jumps"] {
  if (first.size === 0) return second;
  return second.size === 0 ? first : new Set([...first, ...second]);
}

/** To WGSL, a call assigns each variable that it is given by reference, even one it never writes. */
function assignedIn(
  node: ir.Statement,
  cache: Map<ir.Statement, ReadonlySet<ir.Variable>>,
  graph: FunctionGraph,
): ReadonlySet<ir.Variable> {
  if (cache.has(node)) return cache.get(node)!;
  const variables = new Set<ir.Variable>();
  if (node.kind === "assign") variables.add(rootVariable(node.place)!);
  if ((node.kind === "declare" || node.kind === "evaluate") && node.value.kind === "call") {
    const { callee, operands } = node.value;
    for (const position of graph.summaries.get(callee)!.written.keys()) {
      variables.add(rootVariable(operands[position]!)!);
    }
  }
  mapBlocks(node, (block) => {
    for (const inner of block) {
      for (const each of assignedIn(inner, cache, graph)) variables.add(each);
    }
    return block;
  });
  cache.set(node, variables);
  return variables;
}
