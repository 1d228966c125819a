/** Runs a top-level initialiser at compile time, calls and loops included (Rule 3.6). */
import { evaluateNode, knownValue } from "../../ir/fold.ts";
import type * as ir from "../../ir/nodes.ts";
import { isFiniteValue, type Value } from "../../ir/values.ts";
import type { Compilation } from "../model/compilation.ts";

/** Past this many steps, the work is left for run time. */
const BUDGET = 2_000_000;
const DEEPEST_CALL = 100;

type Frame = Map<ir.Variable, Value>;

/** How a block ended, if not by running off its end. `"unknown"` gives the evaluation up. */
type Exit = ir.Jump | { readonly kind: "return"; readonly value: Value } | "unknown" | undefined;

/** What a block returns, if that depends on nothing that a host or an invocation supplies. */
export function evaluateBlock(compilation: Compilation, root: ir.Block): Value | undefined {
  let steps = 0;
  let depth = 0;

  function valueOf(node: ir.Expression, frame: Frame): Value | undefined {
    steps++;
    if (node.kind === "call") return call(node, frame);
    const known = node.kind === "variable" ? frame.get(node.variable) : undefined;
    return known ?? knownValue(node) ?? evaluateNode(node, (operand) => valueOf(operand, frame));
  }

  function call(node: ir.Call, frame: Frame): Value | undefined {
    const { parameters, body } = compilation.instances.get(node.callee)!.definition;
    const inner: Frame = new Map();
    for (const [position, parameter] of parameters.entries()) {
      const value = valueOf(node.operands[position]!, frame);
      if (value === undefined) return undefined;
      inner.set(parameter, value);
    }
    const exit = ++depth > DEEPEST_CALL ? "unknown" : run(body, inner);
    depth--;
    if (exit === "unknown") return undefined;
    parameters.forEach((parameter, position) => {
      if (parameter.space === "inout") {
        store(node.operands[position]!, inner.get(parameter)!, frame);
      }
    });
    return exit?.kind === "return" ? exit.value : [];
  }

  /** Values are shared, so a write rebuilds each one on the path to the variable. */
  function store(place: ir.Expression, value: Value, frame: Frame): boolean {
    if (place.kind === "variable") {
      return frame.has(place.variable) && !!frame.set(place.variable, value);
    }
    if (place.kind !== "field" && place.kind !== "index" && place.kind !== "swizzle") return false;
    const whole = valueOf(place.base, frame);
    const position =
      place.kind === "index"
        ? valueOf(place.index, frame)
        : place.kind === "field"
          ? place.field
          : place.components[0];
    if (typeof whole !== "object" || typeof position !== "number") return false;
    if (position < 0 || position >= whole.length) return true;
    steps += whole.length >> 6;
    return store(place.base, whole.with(position, value), frame);
  }

  function run(block: ir.Block, frame: Frame): Exit {
    for (const statement of block) {
      const exit = ++steps > BUDGET ? "unknown" : step(statement, frame);
      if (exit) return exit;
    }
    return undefined;
  }

  function repeat(loop: ir.Loop, frame: Frame): Exit {
    while (++steps <= BUDGET) {
      let exit = run(loop.body, frame);
      if (!exit || jumps(exit, "continue", loop.label)) exit = run(loop.continuing, frame);
      if (exit) return jumps(exit, "break", loop.label) ? undefined : exit;
    }
    return "unknown";
  }

  function step(node: ir.Statement, frame: Frame): Exit {
    switch (node.kind) {
      case "declare":
      case "assign":
      case "evaluate":
      case "return": {
        const value = node.value ? valueOf(node.value, frame) : [];
        if (value === undefined) return "unknown";
        if (node.kind === "declare") frame.set(node.variable, value);
        if (node.kind === "assign" && !store(node.place, value, frame)) return "unknown";
        return node.kind === "return" ? { kind: "return", value } : undefined;
      }
      case "if": {
        const test = valueOf(node.condition, frame);
        return test === undefined ? "unknown" : run(test ? node.whenTrue : node.whenFalse, frame);
      }
      case "switch": {
        const selector = valueOf(node.selector, frame);
        if (typeof selector !== "number") return "unknown";
        return run(
          node.cases.find(({ values }) => values.includes(selector))?.body ?? node.otherwise,
          frame,
        );
      }
      case "loop":
        return repeat(node, frame);
      case "block": {
        const exit = run(node.body, frame);
        return jumps(exit, "break", node.label) ? undefined : exit;
      }
      case "break":
      case "continue":
        return node;
      case "log":
        return "unknown";
    }
  }

  const exit = run(root, new Map());
  return typeof exit === "object" && exit.kind === "return" && isFiniteValue(exit.value)
    ? exit.value
    : undefined;
}

function jumps(exit: Exit, kind: ir.Jump["kind"], label: ir.Label): boolean {
  return typeof exit === "object" && exit.kind === kind && exit.label === label;
}
