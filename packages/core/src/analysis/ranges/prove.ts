import { completes } from "../../ir/flow.ts";
import type * as ir from "../../ir/nodes.ts";
import { elementCount, isIndexable, u32 } from "../../ir/types.ts";
import {
  mapBlocks,
  mapBodies,
  mapExpressions,
  mapOperands,
  rootVariable,
  visitExpressions,
} from "../../ir/walk.ts";
import { analyzeEffects } from "../effects.ts";
import { enterLoop, forget, type Knowledge } from "./counters.ts";
import { apply, evaluate, isTracked, lengthTerm, numberTerm } from "./evaluate.ts";
import { parameterTerms } from "./inputs.ts";
import { hull } from "./intervals.ts";
import { createFacts, isAtMost, rangeOf, unknownTerm } from "./terms.ts";

/**
 * Marks as `"proven"` each index that is sure to be in range: by constants, the workgroup's shape,
 * masks, remainders, `min` and `clamp`, loop counters, and the conditions on the way to it. It
 * looks at one function at a time, so a backend that inlines gains by running it again afterwards.
 */
export function proveBounds(program: ir.Program): ir.Program {
  const effects = analyzeEffects(program);
  return mapBodies(program, (body, { parameters }) => {
    if (!hasUnprovenIndex(body)) return body;
    const values = new Map(parameters.map((each) => [each, parameterTerms(each, program.entry)]));
    const facts = createFacts();
    return proveBlock(body, { values, lengths: new Map(), numbers: new Map(), facts, effects });
  });
}

function hasUnprovenIndex(body: ir.Block): boolean {
  let found = false;
  visitExpressions(body, (node) => (found ||= node.kind === "index" && node.bounds !== "proven"));
  return found;
}

function proveBlock(block: ir.Block, knowledge: Knowledge): ir.Block {
  const proven = block.map((statement) => proveStatement(statement, knowledge));
  for (const node of block) if (node.kind === "declare") knowledge.values.delete(node.variable);
  return proven;
}

function proveStatement(original: ir.Statement, knowledge: Knowledge): ir.Statement {
  const { values, facts, effects } = knowledge;
  const node = mapExpressions(original, (root) => proveExpression(root, knowledge));
  switch (node.kind) {
    case "declare":
    case "evaluate":
      if (node.value.kind === "call") forget(effects.ofStatement(original).writes, knowledge);
      if (node.kind === "declare" && isTracked(node.variable.type)) {
        values.set(node.variable, evaluate(node.value, knowledge));
      }
      return node;
    case "assign": {
      const variable = rootVariable(node.place)!;
      if (node.place.kind !== "variable") forget([variable], knowledge);
      else if (values.has(variable)) values.set(variable, evaluate(node.value, knowledge));
      return node;
    }
    case "if":
      return proveBranch(node, writtenLocals(original, knowledge), knowledge);
    case "switch":
    case "loop":
    case "block": {
      const written = writtenLocals(original, knowledge);
      return mapBlocks(node, (block) =>
        facts.within(() => {
          if (node.kind === "loop" && block === node.body) enterLoop(node, knowledge);
          const proven = proveBlock(block, knowledge);
          forget(written, knowledge);
          return proven;
        }),
      );
    }
    default:
      return node;
  }
}

function writtenLocals(node: ir.Statement, { effects, values }: Knowledge): ir.Variable[] {
  return [...effects.ofStatement(node).writes].filter((variable) => values.has(variable));
}

function proveBranch(node: ir.If, written: readonly ir.Variable[], knowledge: Knowledge): ir.If {
  const { values, facts } = knowledge;
  const [condition] = evaluate(node.condition, knowledge);
  const before = written.map((variable) => values.get(variable)!);

  function proveArm(holds: boolean) {
    written.forEach((variable, position) => values.set(variable, before[position]!));
    facts.assume(condition!, holds);
    const block = proveBlock(holds ? node.whenTrue : node.whenFalse, knowledge);
    const ranges = written.map((variable) => values.get(variable)!.map((term) => rangeOf(term)));
    return { block, ranges };
  }

  // Where only one arm completes, all that it finds out still holds afterwards.
  if (!completes(node.whenTrue)) {
    const whenTrue = facts.within(() => proveArm(true)).block;
    return { ...node, whenTrue, whenFalse: proveArm(false).block };
  }
  if (!completes(node.whenFalse)) {
    const whenFalse = facts.within(() => proveArm(false)).block;
    return { ...node, whenTrue: proveArm(true).block, whenFalse };
  }
  const first = facts.within(() => proveArm(true));
  const second = facts.within(() => proveArm(false));
  written.forEach((variable, position) => {
    const others = second.ranges[position]!;
    const ranges = first.ranges[position]!.map((range, at) => hull(range, others[at]!));
    values.set(variable, ranges.map(unknownTerm));
  });
  return { ...node, whenTrue: first.block, whenFalse: second.block };
}

function proveExpression(node: ir.Expression, knowledge: Knowledge): ir.Expression {
  const { facts } = knowledge;

  function proveGiven(condition: ir.Expression, holds: boolean, operand: ir.Expression) {
    if (operand.kind === "constant" || operand.kind === "variable") return operand;
    return facts.within(() => {
      facts.assume(evaluate(condition, knowledge)[0]!, holds);
      return proveExpression(operand, knowledge);
    });
  }

  if (node.kind === "conditional") {
    return {
      ...node,
      condition: proveExpression(node.condition, knowledge),
      whenTrue: proveGiven(node.condition, true, node.whenTrue),
      whenFalse: proveGiven(node.condition, false, node.whenFalse),
    };
  }
  if (node.kind === "binary" && (node.operator === "&&" || node.operator === "||")) {
    const right = proveGiven(node.left, node.operator === "&&", node.right);
    return { ...node, left: proveExpression(node.left, knowledge), right };
  }
  const proven = mapOperands(node, (operand) => proveExpression(operand, knowledge));
  const isProvable = proven.kind === "index" && proven.bounds !== "proven";
  return isProvable && isInRange(proven, knowledge) ? { ...proven, bounds: "proven" } : proven;
}

function isInRange({ base, index }: ir.IndexAccess, knowledge: Knowledge): boolean {
  const count = isIndexable(base.type) ? elementCount(base.type) : undefined;
  const limit = count === undefined ? lengthTerm(base, knowledge) : numberTerm(count, knowledge);
  const [position] = evaluate(index, knowledge);
  return isAtMost(index.type === u32 ? position! : apply("convert", u32, position!), 1, limit);
}
