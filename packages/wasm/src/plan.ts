import { builtinCalls, entryFunction, type ir } from "@lanewise/core";
import { CPU_SUBGROUP_SIZE, type Extent } from "@lanewise/format";
import { LANES_PER_VECTOR } from "./graph/nodes.ts";

/** How a kernel's invocations are grouped into gangs. */
export interface Plan {
  readonly size: Extent;
  readonly invocations: number;
  /** A gang's vectors are independent, so the processor overlaps their work. */
  readonly vectors: number;
  readonly lanes: number;
  /** Invocations share memory or exchange values, so workgroups run one at a time. */
  readonly cooperative: boolean;
  /** How many gangs make up a workgroup that cooperates. */
  readonly gangs: number;
  readonly holdsBarrier: boolean;
  /** The runtime refuses a thread count that would leave invocations out of a workgroup. */
  readonly wholeWorkgroups: boolean;
}

const VECTORS_IN_FLIGHT = 2;

export function planKernel(program: ir.Program): Plan {
  const { workgroupSize: size, subgroupSize = CPU_SUBGROUP_SIZE } = program.entry;
  const invocations = size[0] * size[1] * size[2];
  const holdsBarrier = builtinCalls(program, "barrier").length > 0;
  const wholeWorkgroups =
    holdsBarrier || program.globals.some(({ space }) => space === "workgroup");
  const hasSubgroups = usesSubgroups(program);
  const cooperative = wholeWorkgroups || hasSubgroups;

  let lanes = VECTORS_IN_FLIGHT * LANES_PER_VECTOR;
  // A gang that stays within one row of the workgroup has consecutive x, and uniform y and z.
  while (cooperative && lanes > LANES_PER_VECTOR && size[0] % lanes !== 0) lanes /= 2;
  if (hasSubgroups) lanes = subgroupSize;

  const vectors = lanes / LANES_PER_VECTOR;
  const gangs = cooperative ? Math.ceil(invocations / lanes) : 1;
  return { size, invocations, vectors, lanes, cooperative, gangs, holdsBarrier, wholeWorkgroups };
}

/** The toolbox's votes do not count, since any gang will do for their group. */
function usesSubgroups(program: ir.Program): boolean {
  const isVote = (name: string) => name === "anyInvocations" || name === "allInvocations";
  return (
    entryFunction(program).parameters.some(({ input }) => input?.includes("subgroup")) ||
    builtinCalls(program, "subgroup").some(({ name }) => !isVote(name))
  );
}
