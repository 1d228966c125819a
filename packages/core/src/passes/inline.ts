import * as build from "../ir/build.ts";
import type * as ir from "../ir/nodes.ts";
import { entryFunction, mapBlocks, mapExpressions, mapOperands } from "../ir/walk.ts";
import { rootVariable, visitExpressions, visitStatements } from "../ir/walk.ts";
import { onlyBreaks } from "./predication/breaks.ts";

/** Sizes count expression nodes. */
const BUDGET = {
  /** A function this small costs no more than the call would. */
  trivial: 24,
  /** What the copies of larger functions may add to a program, in all. */
  growth: 12_000,
  /**
   * A function takes in no more than this, since engines need more than linear time to compile it.
   */
  largest: 16_000,
  /** The most that inlining may nest statements and calls, which later passes recurse over. */
  depth: 100,
};

interface Inlined {
  readonly definition: ir.FunctionDefinition;
  /** Both count the functions that are inlined into it. */
  readonly size: number;
  readonly depth: number;
}

/**
 * Replaces calls by their callees' bodies, as far as a budget goes, so the result is linear in the
 * size of the program however deep its call tree. Every function that remains has `break` as its
 * only jump, and at most one `return`, at its end.
 */
export function inlineFunctions(program: ir.Program): ir.Program {
  const calls = countCalls(program);
  const inlined = new Map<ir.FunctionSymbol, Inlined>();
  const definitions = program.functions.map(onlyBreaks);
  let growth = 0;

  for (const definition of definitions) {
    let size = 0;
    let calleeDepth = 0;
    visitExpressions(definition.body, (node) => {
      const callee = node.kind === "call" ? inlined.get(node.callee) : undefined;
      size += callee?.size ?? 1;
      if (callee) calleeDepth = Math.max(calleeDepth, callee.depth);
    });
    const depth = depthOf(definition.body) + calleeDepth;
    const count = calls.get(definition.symbol) ?? 0;
    const added = size <= BUDGET.trivial ? 0 : size * (count - 1);
    const fits = size <= BUDGET.largest && depth <= BUDGET.depth && growth + added <= BUDGET.growth;
    if (count > 0 && fits) {
      growth += added;
      inlined.set(definition.symbol, { definition, size: size + 1, depth });
    }
  }

  const called = new Set([entryFunction(program).symbol]);
  const functions: ir.FunctionDefinition[] = [];
  for (const definition of definitions.toReversed()) {
    if (!called.has(definition.symbol)) continue;
    functions.push({ ...definition, body: expandCalls(definition.body, inlined, called) });
  }
  return { ...program, functions: functions.reverse() };
}

function callOf(node: ir.Statement): ir.Call | undefined {
  const holdsCall = node.kind === "declare" || node.kind === "evaluate";
  return holdsCall && node.value.kind === "call" ? node.value : undefined;
}

function countCalls(program: ir.Program): Map<ir.FunctionSymbol, number> {
  const calls = new Map<ir.FunctionSymbol, number>();
  for (const { body } of program.functions) {
    visitStatements(body, (node) => {
      const call = callOf(node);
      if (call) calls.set(call.callee, (calls.get(call.callee) ?? 0) + 1);
    });
  }
  return calls;
}

function depthOf(block: ir.Block): number {
  let deepest = 0;
  for (const node of block) {
    mapBlocks(node, (inner) => {
      deepest = Math.max(deepest, depthOf(inner));
      return inner;
    });
  }
  return deepest + 1;
}

/**
 * A copy of the body, in which each copy of a callee has variables and labels of its own. The
 * functions that it still calls are added to `called`.
 */
function expandCalls(
  body: ir.Block,
  inlined: ReadonlyMap<ir.FunctionSymbol, Inlined>,
  called: Set<ir.FunctionSymbol>,
): ir.Block {
  let room = BUDGET.largest;
  /** How many callees are being copied. The size of the outermost counts the others. */
  let nesting = 0;
  // Nothing recurses, so a function's symbols stand for one copy at a time.
  const variables = new Map<ir.Variable, ir.Variable>();
  const labels = new Map<ir.Label, ir.Label>();

  function copyExpression(node: ir.Expression): ir.Expression {
    if (node.kind !== "variable") return mapOperands(node, copyExpression);
    const variable = variables.get(node.variable);
    return variable ? build.read(variable, node.span) : node;
  }

  function declare(original: ir.LocalVariable, value: ir.Expression): ir.Declare {
    const space = original.space === "var" ? "var" : "let";
    const variable: ir.LocalVariable = { ...original, space };
    variables.set(original, variable);
    return build.declare(variable, value);
  }

  function admit(call: ir.Call): ir.FunctionDefinition | undefined {
    const callee = inlined.get(call.callee);
    const cost = callee && nesting === 0 && callee.size > BUDGET.trivial ? callee.size : 0;
    if (callee && cost <= room) {
      room -= cost;
      return callee.definition;
    }
    called.add(call.callee);
    return undefined;
  }

  function copyStatement(node: ir.Statement, into: ir.Statement[]): void {
    const copy = mapExpressions(node, copyExpression);
    const call = callOf(copy);
    const callee = call && admit(call);
    if (callee) {
      nesting++;
      const result = expand(callee, call.operands, into);
      nesting--;
      if (result && copy.kind === "declare") into.push(declare(copy.variable, result));
    } else if (copy.kind === "declare") {
      into.push(declare(copy.variable, copy.value));
    } else if (copy.kind === "loop" || copy.kind === "block") {
      const label = { ...copy.label };
      labels.set(copy.label, label);
      into.push(mapBlocks({ ...copy, label }, copyBlock));
    } else if (copy.kind === "break") {
      into.push({ ...copy, label: labels.get(copy.label)! });
    } else {
      into.push(mapBlocks(copy, copyBlock));
    }
  }

  function expand(
    callee: ir.FunctionDefinition,
    operands: readonly ir.Expression[],
    into: ir.Statement[],
  ): ir.Expression | undefined {
    callee.parameters.forEach((parameter, position) => {
      const operand = operands[position]!;
      if (parameter.space === "inout") variables.set(parameter, rootVariable(operand)!);
      else into.push(declare(parameter, operand));
    });
    for (const node of callee.body) {
      if (node.kind === "return") return node.value && copyExpression(node.value);
      copyStatement(node, into);
    }
    // A function with a result gets here only if it never ends.
    return callee.result.kind === "void" ? undefined : build.zero(callee.result, callee.span);
  }

  function copyBlock(block: ir.Block): ir.Block {
    const statements: ir.Statement[] = [];
    for (const node of block) copyStatement(node, statements);
    return statements;
  }

  return copyBlock(body);
}
