/**
 * Which values may differ between the lanes of a gang. The graph works that out for itself wherever
 * it has seen a value being made. This analysis answers the two questions that come earlier: which
 * jumps need predication, and what shape a variable has at the top of a loop.
 *
 * It errs toward varying. Whatever it calls uniform is a uniform node in the graph.
 */
import { builtins, findPartings, isGlobal, isMutable, mapBlocks } from "@lanewise/core";
import { mapOperands, rootVariable, type ir, type Partings } from "@lanewise/core";
import { EVERY_LEAF, hasLeaf, inVariable, narrow, widen, type LeafSet } from "./leaf-sets.ts";
import { fixedPart, MOST_LEAVES, type Packing } from "./leaves.ts";
import type { Usage } from "./usage.ts";

export interface Variation {
  readonly partings: Partings;
  readonly varies: (variable: ir.Variable, leaf: number) => boolean;
  /** Every lane adds the same amounts to it, so it keeps the stride that it starts with. */
  readonly keepsStride: (variable: ir.Variable) => boolean;
}

/** `given` is what varies when the body begins, for every variable that it does not declare. */
export function findVariation(
  body: ir.Block,
  given: ReadonlyMap<ir.Variable, LeafSet>,
  usage: Usage,
  packing: Packing,
): Variation {
  const varying = new Map(given);
  const unsteady = new Set<ir.Variable>();
  /** How many divergent branches are open, and how many were at each declaration. */
  let divergence = 0;
  const declaredUnder = new Map<ir.Variable, number>();
  const partedTargets: ir.Label[] = [];
  let partings: Partings = { jumps: new Set(), targets: new Set() };
  let grew = true;

  function ofVariable(variable: ir.Variable): LeafSet {
    if (usage.isResident(variable)) return EVERY_LEAF;
    return varying.get(variable) ?? (isGlobal(variable) && !isMutable(variable) ? 0 : EVERY_LEAF);
  }

  function ofOperands(node: ir.Expression): LeafSet {
    let set = 0;
    mapOperands(node, (operand) => {
      set |= of(operand);
      return operand;
    });
    return set;
  }

  function of(node: ir.Expression): LeafSet {
    switch (node.kind) {
      case "constant":
      case "length":
        return 0;
      case "variable":
        return ofVariable(node.variable);
      case "swizzle": {
        const base = of(node.base);
        return node.components.reduce(
          (set, from, to) => set | (Number(hasLeaf(base, from)) << to),
          0,
        );
      }
      case "field":
      case "index": {
        const part = fixedPart(node);
        if (part === undefined) return ofOperands(node) && EVERY_LEAF;
        const base = of(node.base);
        return base && narrow(packing, base, packing.startOf(node.base.type, part), node.type);
      }
      case "construct":
        return ofConstruct(node);
      case "convert":
      case "bitcast":
      case "unary":
        return of(node.operand);
      case "binary":
        return node.operator === "product" ? ofOperands(node) && EVERY_LEAF : ofOperands(node);
      case "conditional":
        return ofOperands(node) && EVERY_LEAF;
      case "builtin":
        return builtins[node.name].effect === "none" ? ofOperands(node) && EVERY_LEAF : EVERY_LEAF;
      case "call":
        for (const operand of node.operands) {
          const isPassed = operand.kind === "variable" && usage.isPassedInout(operand.variable);
          if (isPassed) include(operand.variable, EVERY_LEAF, false);
        }
        return EVERY_LEAF;
    }
  }

  function ofConstruct(node: ir.Construct): LeafSet {
    if (packing.countOf(node.type) > MOST_LEAVES) return EVERY_LEAF;
    if (node.operands.length === 1) return ofOperands(node) && EVERY_LEAF;
    let set = 0;
    let start = 0;
    for (const operand of node.operands) {
      set |= widen(packing, of(operand), start, operand.type);
      start += packing.countOf(operand.type);
    }
    return set;
  }

  function include(variable: ir.Variable, set: LeafSet, steady: boolean): void {
    const before = varying.get(variable);
    const after = (before ?? 0) | set;
    varying.set(variable, after);
    grew ||= before !== undefined && after !== before;
    if (!steady) unsteady.add(variable);
  }

  function hasVaryingIndex(place: ir.Expression): boolean {
    if (place.kind === "index" && of(place.index) !== 0) return true;
    return "base" in place && hasVaryingIndex(place.base);
  }

  function assign({ place, value }: ir.Assign): void {
    const variable = rootVariable(place)!;
    if (!varying.has(variable)) return;
    const someLanesOnly =
      divergence > (declaredUnder.get(variable) ?? 0) ||
      partedTargets.some((label) => !usage.endsWithin(variable, label)) ||
      hasVaryingIndex(place);
    const set = inVariable(packing, place, someLanesOnly ? EVERY_LEAF : of(value));
    include(variable, set, !someLanesOnly && place.kind === "variable" && isStep(variable, value));
  }

  function isStep(variable: ir.Variable, value: ir.Expression): boolean {
    if (value.kind !== "binary" || (value.operator !== "+" && value.operator !== "-")) return false;
    return value.left.kind === "variable" && value.left.variable === variable && !of(value.right);
  }

  function visit(block: ir.Block): ir.Block {
    for (const node of block) {
      if (node.kind === "declare") {
        declaredUnder.set(node.variable, divergence);
        include(node.variable, of(node.value), true);
      } else if (node.kind === "assign") {
        assign(node);
      } else if (node.kind === "evaluate") {
        of(node.value);
      } else if (node.kind === "if") {
        const step = Number(of(node.condition) !== 0);
        divergence += step;
        mapBlocks(node, visit);
        divergence -= step;
      } else if (node.kind === "loop" || node.kind === "block") {
        const parted = partings.targets.has(node.label);
        if (parted) partedTargets.push(node.label);
        mapBlocks(node, visit);
        if (parted) partedTargets.pop();
      }
    }
    return block;
  }

  while (grew) {
    grew = false;
    visit(body);
    const known = partings.targets.size;
    partings = findPartings(body, { diverges: (node) => of(node) !== 0, inLockstep: () => true });
    grew ||= partings.targets.size > known;
  }
  return {
    partings,
    varies: (variable, leaf) => hasLeaf(ofVariable(variable), leaf),
    keepsStride: (variable) => varying.has(variable) && !unsteady.has(variable),
  };
}
