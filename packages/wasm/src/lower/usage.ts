import {
  isGlobal,
  mapBlocks,
  mapExpressions,
  mapOperands,
  rootVariable,
  type ir,
} from "@lanewise/core";
import type { Kernel } from "./frame.ts";
import { fixedPart, MOST_LEAVES } from "./leaves.ts";

/** How one function uses its variables. */
export interface Usage {
  /** It lives in memory, not in registers. */
  readonly isResident: (variable: ir.Variable) => boolean;
  readonly isPassedInout: (variable: ir.Variable) => boolean;
  readonly isLoop: (label: ir.Label) => boolean;
  /**
   * A lane that has left this loop or block never looks at the variable again. Such a lane may
   * hold anything in it, so the counter of a loop stays uniform while lanes drop out.
   */
  readonly endsWithin: (variable: ir.Variable, label: ir.Label) => boolean;
}

/** Up to this many leaves, a chain of selects serves for an index that is not a constant. */
const MOST_LEAVES_TO_SELECT_FROM = 16;

export function findUsage(kernel: Kernel, definition: ir.FunctionDefinition): Usage {
  const { packing } = kernel;
  const indexed = new Set<ir.Variable>();
  const passedInout = new Set<ir.Variable>();
  /** Positions count statements, and depths the loops around them. */
  const lastMentions = new Map<ir.Variable, number>();
  const declaredDepths = new Map<ir.Variable, number>();
  const targets = new Map<ir.Label, { readonly end: number; readonly depth: number }>();
  const loops = new Set<ir.Label>();
  let position = 0;
  let depth = 0;

  function visitExpression(node: ir.Expression): ir.Expression {
    if (node.kind === "variable") {
      lastMentions.set(node.variable, position);
    } else if (node.kind === "index" && fixedPart(node) === undefined) {
      const root = rootVariable(node);
      if (root && packing.countOf(node.base.type) > MOST_LEAVES_TO_SELECT_FROM) indexed.add(root);
    } else if (node.kind === "call") {
      kernel.callees.get(node.callee)!.definition.parameters.forEach(({ space }, at) => {
        if (space === "inout") passedInout.add(rootVariable(node.operands[at]!)!);
      });
    }
    return mapOperands(node, visitExpression);
  }

  function visit(block: ir.Block): ir.Block {
    for (const node of block) {
      position++;
      if (node.kind === "declare") declaredDepths.set(node.variable, depth);
      mapExpressions(node, visitExpression);
      if (node.kind === "loop") loops.add(node.label);
      if (node.kind === "loop") depth++;
      mapBlocks(node, visit);
      if (node.kind === "loop") depth--;
      if (node.kind === "loop" || node.kind === "block") {
        targets.set(node.label, { end: position, depth });
      }
    }
    return block;
  }

  visit(definition.body);
  return {
    isResident: (variable) =>
      variable.type.kind === "scalar"
        ? kernel.sharedPrivates.has(variable)
        : isPerInvocation(variable) &&
          (indexed.has(variable) ||
            kernel.sharedPrivates.has(variable) ||
            packing.countOf(variable.type) > MOST_LEAVES),
    isPassedInout: (variable) => passedInout.has(variable),
    isLoop: (label) => loops.has(label),
    endsWithin(variable, label) {
      const { end, depth } = targets.get(label)!;
      // What predication declares later, flags aside, carries values for the lanes that stay.
      const declaredDepth = declaredDepths.get(variable) ?? (isGivenToBody(variable) ? -1 : depth);
      return declaredDepth >= depth && (lastMentions.get(variable) ?? 0) <= end;
    },
  };
}

function isGivenToBody({ space }: ir.Variable): boolean {
  return space !== "var";
}

function isPerInvocation(variable: ir.Variable): boolean {
  return !isGlobal(variable) || variable.space === "private";
}
