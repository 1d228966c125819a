/**
 * Runs a workgroup in structured lockstep: every active invocation finishes a statement before any
 * starts the next. Invocations part at a branch and meet again at its end, and those that jump wait
 * where they land. So the active invocations at a subgroup function are just those that the
 * language defines, and a barrier has nothing to wait for.
 */
import { builtins, type ir } from "@lanewise/core";
import { runAtomic } from "./atomics.ts";
import { evaluate, evaluateAll, resolve } from "./expressions.ts";
import { store } from "./places.ts";
import type { Active, Invocation } from "./state.ts";
import { runSubgroupFunction } from "./subgroups.ts";
import { observe, type Held } from "./unspecified.ts";

/** One call of a function, made by several invocations together. */
interface Frame {
  /** Those that have jumped, and wait for the others at the label's statement. */
  readonly waiting: Record<ir.Jump["kind"], Map<ir.Label, Active>>;
  readonly results: Map<Invocation, Held>;
}

/** Runs a function whose parameters are set, and gives each invocation's result. */
export function runFunction(definition: ir.FunctionDefinition, active: Active): Held[] {
  const frame: Frame = { waiting: { break: new Map(), continue: new Map() }, results: new Map() };
  runBlock(definition.body, active, frame);
  return active.map((invocation) => frame.results.get(invocation) ?? []);
}

/** Gives the invocations that run off the end. */
function runBlock(block: ir.Block, active: Active, frame: Frame): Active {
  for (const statement of block) {
    if (active.length === 0) break;
    active = runStatement(statement, active, frame);
  }
  return active;
}

function runStatement(node: ir.Statement, active: Active, frame: Frame): Active {
  switch (node.kind) {
    case "declare": {
      const values = valuesOf(node.value, active);
      active.forEach(({ variables }, at) => variables.set(node.variable, values[at]!));
      return active;
    }
    case "assign":
      for (const invocation of active) {
        const place = resolve(node.place, invocation, "writes");
        const value = evaluate(node.value, invocation);
        if (place) store(place, value, invocation);
      }
      return active;
    case "evaluate":
      valuesOf(node.value, active);
      return active;
    case "if":
      return branch(node.condition, active, frame, (holds) =>
        holds ? node.whenTrue : node.whenFalse,
      );
    case "switch":
      return branch(node.selector, active, frame, (selector) => {
        const clause = node.cases.find(({ values }) => values.includes(selector as number));
        return clause?.body ?? node.otherwise;
      });
    case "loop":
      while (active.length > 0) {
        active = meet(runBlock(node.body, active, frame), release(frame, "continue", node.label));
        active = runBlock(node.continuing, active, frame);
      }
      return release(frame, "break", node.label);
    case "block":
      return meet(runBlock(node.body, active, frame), release(frame, "break", node.label));
    case "break":
    case "continue":
      frame.waiting[node.kind].set(node.label, meet(active, release(frame, node.kind, node.label)));
      return [];
    case "return":
      for (const invocation of active) {
        if (node.value) frame.results.set(invocation, evaluate(node.value, invocation));
      }
      return [];
    case "log":
      throw new TypeError("Logs are lowered before a program runs.");
  }
}

function branch(
  decision: ir.Expression,
  active: Active,
  frame: Frame,
  armFor: (value: unknown) => ir.Block,
): Active {
  const arms = new Map<ir.Block, Invocation[]>();
  for (const invocation of active) {
    const arm = armFor(observe(evaluate(decision, invocation)));
    if (!arms.has(arm)) arms.set(arm, []);
    arms.get(arm)!.push(invocation);
  }
  return [...arms].map(([arm, takers]) => runBlock(arm, takers, frame)).reduce(meet);
}

function meet(some: Active, others: Active): Active {
  if (others.length === 0) return some;
  return [...some, ...others].sort((a, b) => a.localIndex - b.localIndex);
}

function release(frame: Frame, jump: ir.Jump["kind"], label: ir.Label): Active {
  const waiting = frame.waiting[jump].get(label) ?? [];
  frame.waiting[jump].delete(label);
  return waiting;
}

/** Each invocation's value of an expression that may have effects. */
function valuesOf(node: ir.Expression, active: Active): Held[] {
  if (node.kind === "call") return runCall(node, active);
  if (node.kind === "builtin") {
    const { effect } = builtins[node.name];
    if (effect === "subgroup") return runSubgroupFunction(node, active);
    if (effect === "atomic") return active.map((invocation) => runAtomic(node, invocation));
    if (effect === "barrier") return runBarrier(node, active);
  }
  return active.map((invocation) => evaluate(node, invocation));
}

function runCall(node: ir.Call, active: Active): Held[] {
  const callee = active[0]!.dispatch.functions.get(node.callee)!;
  for (const invocation of active) {
    const operands = evaluateAll(node.operands, invocation);
    callee.parameters.forEach((parameter, at) =>
      invocation.variables.set(parameter, operands[at]!),
    );
  }
  const results = runFunction(callee, active);
  callee.parameters.forEach((parameter, at) => {
    if (parameter.space !== "inout") return;
    const { variable } = node.operands[at] as ir.VariableReference;
    for (const { variables } of active) variables.set(variable, variables.get(parameter)!);
  });
  return results;
}

function runBarrier(node: ir.BuiltinCall, active: Active): Held[] {
  const { phases } = active[0]!.workgroup;
  const space = node.name === "storageBarrier" ? "storage" : "workgroup";
  phases[space]++;
  // `workgroupUniformLoad` reads its operand between two barriers.
  const [place] = node.operands;
  const values = active.map((invocation) => (place ? evaluate(place, invocation) : []));
  phases[space]++;
  return values;
}
