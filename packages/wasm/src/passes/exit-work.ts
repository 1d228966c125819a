import {
  analyzeEffects,
  bool,
  build,
  isGlobal,
  isInteger,
  mapBlocks,
  mapBodies,
  replaceVariables,
} from "@lanewise/core";
import { rewriteStatements, visitExpressions, visitStatements } from "@lanewise/core";
import type { EffectAnalysis, ir } from "@lanewise/core";
import { Packing } from "../lower/leaves.ts";

/**
 * Sizes count expression nodes. Each leaf that the work needs from the loop costs a blend a round.
 */
const LEAST_SIZE = 40;
const LEAST_SIZE_PER_LEAF = 12;
const MOST_LEAVES_CARRIED = 32;

/**
 * Moves long work on the way out of a loop, such as shading the point that a ray has hit, to after
 * the loop. Lanes leave in different rounds, and would each do it alone. There they do it together.
 */
export function deferExitWork(program: ir.Program): ir.Program {
  const effects = analyzeEffects(program);
  const packing = new Packing();
  return mapBodies(program, (body) =>
    rewriteStatements(body, (node) =>
      node.kind === "loop" ? deferFrom(node, effects, packing) : node,
    ),
  );
}

function deferFrom(
  loop: ir.Loop,
  effects: EffectAnalysis,
  packing: Packing,
): ir.Statement | ir.Block {
  const { label, span } = loop;
  const before: ir.Statement[] = [];
  const after: ir.Statement[] = [];
  const innerLabels = new Set<ir.Label>();
  const innerVariables = new Set<ir.Variable>();

  function defer(arm: ir.Block): ir.Block | undefined {
    const exit = arm.at(-1);
    if (exit?.kind !== "break" || innerLabels.has(exit.label)) return undefined;
    const work = arm.slice(0, -1);
    const { size, mentions, isClosed } = survey(work);
    if (!isClosed || size < LEAST_SIZE) return undefined;

    // Which lanes meet at a subgroup operation depends on the round.
    const { writes, subgroups, barriers } = effects.ofBlock(work);
    if (subgroups || barriers || [...writes].some((each) => innerVariables.has(each))) {
      return undefined;
    }
    // A counter is copied too, since it stays uniform only while nothing after the loop reads it.
    const changing = effects.ofStatement(loop).writes;
    const isCounter = (variable: ir.Variable) =>
      isInteger(variable.type) &&
      !isGlobal(variable) &&
      changing.has(variable) &&
      !writes.has(variable);
    const needed = [...mentions].filter((each) => innerVariables.has(each) || isCounter(each));
    const leaves = needed.reduce((sum, { type }) => sum + packing.countOf(type), 0);
    if (leaves > MOST_LEAVES_CARRIED || size < LEAST_SIZE_PER_LEAF * leaves) return undefined;

    const left = build.temporary("var", "left", bool, span);
    const copies = new Map(
      needed.map((each) => [each, build.temporary("var", each.name, each.type, span)]),
    );
    for (const each of [left, ...copies.values()]) {
      before.push(build.declare(each, build.zero(each.type, span)));
    }
    after.push(
      build.branch(build.read(left), replaceVariables(exit.label === label ? work : arm, copies)),
    );
    return [
      ...[...copies].map(([original, copy]) =>
        build.assign(build.read(copy), build.read(original)),
      ),
      build.assign(build.read(left), build.constant(bool, true, span)),
      { ...exit, label },
    ];
  }

  function visit(block: ir.Block): ir.Block {
    return block.map((node) => {
      if (node.kind === "declare") innerVariables.add(node.variable);
      if (node.kind === "block") innerLabels.add(node.label);
      if (node.kind === "loop") return node;
      return mapBlocks(node, (inner) => (node.kind === "if" && defer(inner)) || visit(inner));
    });
  }

  const body = visit(loop.body);
  return after.length === 0 ? loop : [...before, { ...loop, body }, ...after];
}

function survey(block: ir.Block) {
  const labels = new Set<ir.Label>();
  let isClosed = true;
  visitStatements(block, (node) => {
    if (node.kind === "loop" || node.kind === "block") labels.add(node.label);
    if (node.kind === "break") isClosed &&= labels.has(node.label);
  });
  const mentions = new Set<ir.Variable>();
  let size = 0;
  visitExpressions(block, (node) => {
    if (node.kind === "variable") mentions.add(node.variable);
    size++;
  });
  return { size, mentions, isClosed };
}
