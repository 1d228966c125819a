/** How a vertex or a fragment entry becomes a shader. */
import {
  bool,
  build,
  builtinCalls,
  isBuffer,
  isLooseVote,
  PORTABLE_SUBGROUP_SIZE,
  u32,
  type ir,
  type Type,
} from "@lanewise/core";
import { planBuffers, type BufferPlan, type LanePlan } from "../kernel/plan.ts";
import type { Port } from "../print/ports.ts";

export interface StagePlan extends BufferPlan, LanePlan {
  /** The fragment makes subgroup calls, so it runs its whole quad. */
  readonly inLockstep: boolean;
  readonly windows: readonly [];
  /** Cleared by `discard`, which takes effect only at the end so that derivatives stay defined. */
  readonly isLive: ir.ModuleVariable;
  /**
   * The variables that `main` shares with the invocations. They join the program along with `main`,
   * so that lanes do not get one each.
   */
  readonly shared: ir.ModuleVariable[];
}

/**
 * WebGL2's derivatives may be coarse, and then nothing reveals a quad's fourth pixel. So a fragment
 * that needs its neighbours' own values computes all four, as the lanes of one subgroup.
 */
export function planStage(program: ir.Program): StagePlan {
  const { span } = program.entry;
  const lane: ir.ModuleVariable = { space: "private", name: "lane", type: u32, span };
  return {
    ...planBuffers(program.globals.filter(isBuffer), span),
    windows: [],
    invocations: PORTABLE_SUBGROUP_SIZE,
    isSmall: false,
    inLockstep:
      !builtinCalls(program, "subgroup").every(isLooseVote) ||
      builtinCalls(program, "derivative").some(({ name }) => name.endsWith("Fine")),
    lane,
    currentLane: build.read(lane),
    isLive: { space: "private", name: "is_live", type: bool, initial: true, span },
    shared: [],
  };
}

/** Adds a shared variable that starts with no value. */
export function share({ shared, lane }: StagePlan, name: string, type: Type): ir.Expression {
  shared.push({ space: "private", name, type, span: lane.span });
  return build.read(shared.at(-1)!);
}

/** Reads or writes a port, which is declared once. */
export function port({ shared, lane }: StagePlan, name: string, type: Type, qualifiers?: string) {
  const created: Port = { space: "private", name, type, span: lane.span, qualifiers };
  const known = shared.find((variable) => "qualifiers" in variable && variable.name === name);
  if (!known) shared.push(created);
  return build.read(known ?? created);
}
