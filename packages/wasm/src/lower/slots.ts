/** The places that the backend itself keeps in a thread's working memory. */
import type { Type } from "@lanewise/core";
import { add, scale } from "../graph/integers.ts";
import type { Node } from "../graph/nodes.ts";
import type { Gang, InMemory, Kernel, Slot } from "./frame.ts";

type Allocator = Pick<Kernel, "packing" | "plan" | "scratch">;

export function allocateSlot(kernel: Allocator, type: Type, perGang: boolean): Slot {
  const copies = perGang ? kernel.plan.gangs : 1;
  return { type, perGang, offset: kernel.scratch.allocate(copies * bytesOfSlot(kernel, type)) };
}

function bytesOfSlot({ packing, plan }: Allocator, type: Type): number {
  return packing.layoutOf(type).bytes * plan.lanes;
}

export function inSlot(gang: Gang, { type, offset, perGang }: Slot): InMemory {
  const { graph, kernel } = gang;
  const start = scale(graph, gang.number, perGang ? bytesOfSlot(kernel, type) : 0);
  const address = graph.ramp(add(graph, gang.scratch, start), 4);
  return { ...inScratch(gang, type, "lanes", offset), address };
}

export function inScratch(
  gang: Gang,
  type: Type,
  memory: InMemory["memory"],
  offset: number,
): InMemory {
  const layout = gang.kernel.packing.layoutOf(type);
  const inRange = gang.graph.boolean(true);
  return { kind: "memory", type, layout, memory, address: gang.scratch, offset, inRange };
}

/** A word of the job record. */
export function readJob({ graph, job }: Gang, word: number): Node {
  return graph.pure("read", "i32", 0, [job], { immediate: 4 * word });
}
