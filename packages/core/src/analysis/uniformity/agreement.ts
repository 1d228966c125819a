/**
 * Which decisions around subgroup calls all active invocations of a workgroup agree on.
 *
 * WGSL's analysis takes everything after a divergent `return` to vary. Here, a variable varies
 * only through its value, or through a divergence that begins within its own scope: invocations
 * that were inactive when it was declared never read it. So the counter of a loop that follows
 * `if (i >= n) return` is agreed on, and inactive invocations can simply count along.
 */
import { builtins } from "../../builtins/table.ts";
import type * as ir from "../../ir/nodes.ts";
import { isInteger } from "../../ir/types.ts";
import { entryFunction, isGlobal, isMutable, mapOperands, rootVariable } from "../../ir/walk.ts";
import { analyzeEffects, isPure } from "../effects.ts";
import { conditionsOfBarriers } from "./check.ts";
import { collectInputs, createNode, depend, spread, type Node } from "./graph.ts";
import { whyItVaries } from "./sources.ts";
import { indicesOf, isBarrier } from "./values.ts";

/**
 * Each answer is `true` unless a subgroup call depends on its being `false`, so that code which has
 * nothing to do with one is never run by inactive invocations.
 */
export interface Disagreement {
  readonly diverges: (condition: ir.Expression) => boolean;
  readonly varies: (variable: ir.LocalVariable) => boolean;
  /** Whether how long a loop runs depends on a binding, an override or the size of the dispatch. */
  readonly dependsOnData: (loop: ir.Label) => boolean;
  /** Whether a subgroup call is in the entry itself, and is made by all invocations or by none. */
  readonly isUnanimous: (call: ir.BuiltinCall) => boolean;
}

type Subject = ir.Variable | ir.Expression | ir.Label;

/** Where each subgroup can go its own way, its invocations need agree only with one another. */
export function findDisagreement(program: ir.Program, isPerSubgroup = false): Disagreement {
  const effects = analyzeEffects(program);
  const proven = conditionsOfBarriers(program);
  const varying = createNode();
  const data = createNode();
  const nodes = new Map<Subject, Node>();
  const relevant = new Map<Node, true>();
  const roots: Node[] = [];
  /** The decisions that enclose the statement in hand, outermost first. */
  const controls: Node[] = [];
  /** How many of those enclosed each variable's declaration, and each target of a jump. */
  const depths = new Map<ir.Variable | ir.Label, number>();

  const controlsInEntry = new Map<ir.Expression, Node[]>();
  let isInEntry = false;

  function nodeOf(key: Subject): Node {
    if (!nodes.has(key)) nodes.set(key, createNode());
    return nodes.get(key)!;
  }

  function dependOnValue(node: Node, value: ir.Expression): ir.Expression {
    if (isPerSubgroup && isSameInSubgroup(value)) {
      depend(node, data);
      return value;
    }
    if ((value.kind === "variable" || value.kind === "builtin") && whyItVaries(value)) {
      depend(node, varying);
    }
    if (value.kind === "variable") depend(node, nodeOf(value.variable));
    if (value.kind === "call" && !dependsOnOperandsAlone(value)) depend(node, varying);
    if (isData(value)) depend(node, data);
    if (value.kind === "length" || isBarrier(value)) return value;
    return mapOperands(value, (operand) => dependOnValue(node, operand));
  }

  function dependsOnOperandsAlone({ callee }: ir.Call): boolean {
    const called = effects.ofFunction(callee);
    return isPure(called) && ![...called.reads].some(isMutable);
  }

  function dependOnControls(node: Node, depth: number): void {
    for (const control of controls.slice(depth)) depend(node, control);
  }

  function visitCall(call: ir.Expression): void {
    if (call.kind === "builtin" && builtins[call.name].effect === "subgroup") {
      roots.push(...controls);
      const earlier = controlsInEntry.get(call) ?? [];
      controlsInEntry.set(call, [...earlier, ...(isInEntry ? controls : [varying])]);
    }
    if (call.kind !== "call") return;
    if (effects.ofFunction(call.callee).subgroups) roots.push(...controls);
    effects.definitionOf(call.callee).parameters.forEach((parameter, position) => {
      const operand = call.operands[position]!;
      if (parameter.space === "inout") depend(nodeOf(rootVariable(operand)!), varying);
      else dependOnValue(nodeOf(parameter), operand);
    });
  }

  function visitUnder(control: Node, ...blocks: ir.Block[]): void {
    controls.push(control);
    for (const block of blocks) block.forEach(visit);
    controls.pop();
  }

  function decision(condition: ir.Expression): Node {
    if (proven.has(condition)) depend(nodeOf(condition), data);
    else dependOnValue(nodeOf(condition), condition);
    return nodeOf(condition);
  }

  function visit(node: ir.Statement): void {
    switch (node.kind) {
      case "declare":
        depths.set(node.variable, controls.length);
        dependOnValue(nodeOf(node.variable), node.value);
        return visitCall(node.value);
      case "evaluate":
        return visitCall(node.value);
      case "assign": {
        const variable = rootVariable(node.place)!;
        if (isGlobal(variable)) return;
        for (const value of [node.value, ...indicesOf(node.place)]) {
          dependOnValue(nodeOf(variable), value);
        }
        return dependOnControls(nodeOf(variable), depths.get(variable) ?? 0);
      }
      case "if":
        return visitUnder(decision(node.condition), node.whenTrue, node.whenFalse);
      case "switch":
        return visitUnder(
          decision(node.selector),
          ...node.cases.map(({ body }) => body),
          node.otherwise,
        );
      case "block":
        depths.set(node.label, controls.length);
        return visitUnder(createNode(), node.body);
      case "loop":
        // The first control is whether the loop goes on, and the second whether its body does.
        depths.set(node.label, controls.length);
        controls.push(nodeOf(node.label));
        visitUnder(createNode(), node.body);
        node.continuing.forEach(visit);
        return void controls.pop();
      case "break":
      case "continue": {
        const depth = depths.get(node.label)! + (node.kind === "continue" ? 1 : 0);
        return dependOnControls(controls[depth]!, depth + 1);
      }
      case "return":
        return dependOnControls(controls[0]!, 1);
      case "log":
        return;
    }
  }

  for (const { symbol, parameters, body } of program.functions) {
    if (!effects.ofFunction(symbol).subgroups) continue;
    for (const each of parameters) if (each.space === "inout") depend(nodeOf(each), varying);
    isInEntry = symbol === entryFunction(program).symbol;
    // The outermost control is whether the function goes on. No variable is declared outside it.
    visitUnder(createNode(), body);
  }
  spread([varying]);
  for (const root of roots) collectInputs(root, true, relevant);

  function isAgreed(key: Subject): boolean {
    const node = nodes.get(key);
    return node !== undefined && relevant.has(node) && !node.cause;
  }

  return {
    diverges: (condition) => !proven.has(condition) && !isAgreed(condition),
    varies: (variable) => !isAgreed(variable),
    dependsOnData: (loop) => collectInputs(nodeOf(loop), true).has(data),
    isUnanimous: (call) =>
      !!controlsInEntry.get(call)?.every((node) => node !== varying && !node.cause),
  };
}

/** A reduction of floats is left out, since each lane may add in an order of its own. */
function isSameInSubgroup(node: ir.Expression): boolean {
  if (node.kind === "variable") {
    return !isGlobal(node.variable) && node.variable.input === "subgroup_id";
  }
  if (node.kind !== "builtin") return false;
  if (node.name === "subgroupAll" || node.name === "subgroupAny") return true;
  return isInteger(node.type) && /^subgroup(Ballot|Add|Mul|Min|Max|And|Or|Xor)$/.test(node.name);
}

function isData(node: ir.Expression): boolean {
  if (node.kind !== "variable") {
    return node.kind === "length" || node.kind === "call" || isBarrier(node);
  }
  const { variable } = node;
  if (isGlobal(variable)) return variable.space !== "constant";
  return variable.input === "workgroup_id" || variable.input === "num_workgroups";
}
