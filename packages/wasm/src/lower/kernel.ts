import { analyzeEffects, isBuffer, visitExpressions, type ir } from "@lanewise/core";
import { JOB } from "@lanewise/format";
import type { Plan } from "../plan.ts";
import type { Kernel, Slot } from "./frame.ts";
import { Packing } from "./leaves.ts";
import { allocateSlot } from "./slots.ts";
import { Scratch } from "./scratch.ts";

/** Finds a place for each global of a program. */
export function prepareKernel(program: ir.Program, plan: Plan): Kernel {
  const packing = new Packing();
  const scratch = new Scratch(plan.lanes);
  const effects = analyzeEffects(program);
  const inSpace = (space: string) => program.globals.filter((variable) => variable.space === space);

  const bindings = program.globals.filter(isBuffer);
  const jobWords = new Map<ir.Variable, number>();
  bindings.forEach((binding, at) => jobWords.set(binding, JOB.bindings + 2 * at));
  inSpace("override").forEach((override, at) =>
    jobWords.set(override, JOB.bindings + 2 * bindings.length + at),
  );

  const offset = scratch.bytes;
  const workgroupOffsets = new Map<ir.Variable, number>(
    inSpace("workgroup").map((variable) => [
      variable,
      scratch.allocate(packing.layoutOf(variable.type).bytes),
    ]),
  );
  const workgroupArea = { offset, bytes: scratch.bytes - offset };

  const sharedPrivates = new Map<ir.Variable, Slot>();
  for (const { body } of inSpace("private").length > 0 ? program.functions.slice(0, -1) : []) {
    visitExpressions(body, (node) => {
      if (node.kind !== "variable" || node.variable.space !== "private") return;
      if (sharedPrivates.has(node.variable)) return;
      sharedPrivates.set(
        node.variable,
        allocateSlot({ packing, plan, scratch }, node.type, plan.holdsBarrier),
      );
    });
  }

  return {
    program,
    plan,
    effects,
    holdsBarrier: ({ symbol }) => plan.holdsBarrier && effects.ofFunction(symbol).barriers,
    packing,
    scratch,
    jobWords,
    workgroupOffsets,
    workgroupArea,
    sharedPrivates,
    tables: new Map(),
    callees: new Map(),
  };
}
