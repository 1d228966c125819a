/**
 * Loads and stores. Consecutive or evenly spaced addresses take one test for the whole gang. Other
 * addresses, and gangs that fail the test, go lane by lane with no branch: a lane that must not
 * touch its address is diverted to an area of zeros, or to a sink. So no lane ever writes back
 * bytes that are another's, and no proof about an index is relied on.
 */
import type { Type } from "@lanewise/core";
import { surelyAll, transpose } from "../graph/across.ts";
import { choose } from "../graph/control.ts";
import type { Graph } from "../graph/graph.ts";
import { guessRamps } from "../graph/guess.ts";
import { add, scale } from "../graph/integers.ts";
import { both, equal, not, select } from "../graph/logic.ts";
import {
  baseOf,
  isConstant,
  isUniform,
  LANES_PER_VECTOR,
  strideOf,
  type Kind,
  type Node,
} from "../graph/nodes.ts";
import type { Gang, InMemory, Kernel, Slot } from "./frame.ts";
import { leavesOf, type Leaf, type Leaves } from "./leaves.ts";
import { DIVERSION_REACH } from "./scratch.ts";

/** Beyond this many bytes between lanes, an address is treated like any other varying one. */
const WIDEST_STRIDE = 2 ** 20;

const MOST_ANCHORS = 4;

export function load(gang: Gang, place: InMemory): Leaves {
  const { graph } = gang;
  const leaves = leavesAt(gang, place);
  const cache = place.memory === "fixed" ? gang.loads.fixed : gang.loads.changing;
  const key = `${place.address.id} ${place.inRange.id} ${place.offset} ${leaves.length}`;
  const earlier = cache.get(key);
  if (earlier && graph.isOpen(earlier.block)) return earlier.leaves;

  const loaded = loadWords(gang, place, leaves).map((word, at) =>
    leaves[at]!.kind === "bool" ? not(graph, equal(graph, word, graph.integer(0))) : word,
  );
  cache.set(key, { block: graph.block, leaves: loaded });
  return loaded;
}

function loadWords(gang: Gang, place: InMemory, leaves: readonly Leaf[]): Leaves {
  const { graph } = gang;
  const { address, inRange } = place;

  function loadAll(base: Node, allowed: Node, step: number): Leaves {
    const isScalar = isUniform(base) && isUniform(allowed) && step === 0;
    return runsOf(leaves, isScalar ? 1 : LANES_PER_VECTOR).flatMap((run) => {
      const [from, immediate] = divert(
        gang,
        base,
        run[0]!.offset,
        allowed,
        gang.kernel.scratch.zeros,
      );
      const kinds = run.map(({ kind }) => wordKind(kind));
      if (isScalar && place.memory === "fixed")
        return graph.pure("read", kinds[0]!, 0, [from], { immediate });
      const loadOne = (row?: number) =>
        graph.pinned("load", kinds[0]!, isScalar ? 0 : graph.vectors, [from], {
          immediate,
          stride: step,
          row,
        });
      // A short run reads a few bytes beyond itself, which the slack after each binding allows.
      return run.length === 1 ? loadOne() : transpose(graph, ROWS.map(loadOne), kinds);
    });
  }

  if (strideOf(address) === 4 && isUniform(inRange)) return loadAll(baseOf(address), inRange, 4);
  const direct = directAccess(graph, address, inRange);
  if (!direct) return loadAll(address, inRange, 0);
  return choose(
    graph,
    direct.isPossible,
    () => loadAll(direct.base, graph.boolean(true), direct.stride),
    () => loadAll(address, inRange, 0),
  );
}

/** Stores in the lanes of `mask`, of which there is at least one. */
export function store(gang: Gang, place: InMemory, values: Leaves, mask: Node): void {
  const { graph } = gang;
  const { address, inRange } = place;
  const leaves = leavesAt(gang, place);
  const active = both(graph, mask, inRange);
  let words = values.map((value) =>
    value.kind === "bool" ? select(graph, value, graph.integer(1), graph.integer(0)) : value,
  );

  function storeAll(base: Node, allowed: Node, step: number): Leaves {
    const isScalar = isUniform(base) && step === 0;
    const remaining = words.map((word) => (isScalar ? word : graph.spread(word)));
    for (const run of runsOf(leaves, isScalar ? 1 : LANES_PER_VECTOR)) {
      const isSquare = run.length === LANES_PER_VECTOR;
      const columns = remaining.splice(0, run.length);
      const vectors = isSquare ? transpose(graph, columns, ["i32", "i32", "i32", "i32"]) : columns;
      vectors.forEach((value, at) => {
        const { offset } = run[isSquare ? 0 : at]!;
        const [to, immediate] = divert(gang, base, offset, allowed, gang.kernel.scratch.sink);
        graph.pinned("store", value.kind, 0, [to, value], {
          immediate,
          stride: step,
          row: isSquare ? at : undefined,
        });
      });
    }
    return [];
  }

  if (place.memory === "lanes" && strideOf(address) === 4 && isUniform(inRange)) {
    // A slot is the gang's own, so writing back what its inactive lanes hold harms nobody.
    if (!isConstant(mask, 1)) {
      const before = loadWords(gang, place, leaves);
      words = words.map((word, at) => select(graph, mask, word, before[at]!));
    }
    storeAll(baseOf(address), inRange, 4);
  } else if (isUniform(address) && isUniform(inRange) && words.every(isUniform)) {
    storeAll(address, inRange, 0);
  } else {
    const direct = directAccess(graph, address, active);
    const scatter = () => storeAll(graph.spread(address), active, 0);
    if (!direct) scatter();
    else
      choose(
        graph,
        direct.isPossible,
        () => storeAll(direct.base, graph.boolean(true), direct.stride),
        scatter,
      );
  }
  forgetLoads(gang);
}

/**
 * Makes the engine work out a few values by this point. V8 does a block's loads first and its
 * arithmetic last, so an unrolled sum would spill all that it loads. A store cannot be put off.
 */
export function anchor({ graph, kernel, scratch }: Gang, values: Leaves): void {
  const sums = values.filter((value) => !value.pinned && strideOf(value) === undefined);
  if (sums.length > MOST_ANCHORS) return;
  for (const value of sums) {
    graph.pinned("store", value.kind, 0, [scratch, value], {
      immediate: kernel.scratch.sink,
      stride: 4,
    });
  }
}

/** Memory may have changed. */
export function forgetLoads(gang: Gang): void {
  if (gang.loads.changing.size > 0) gang.loads.changing.clear();
}

/** An address and an offset from it, which lie in `area` for the lanes that are not allowed. */
export function divert(
  { graph, scratch }: Gang,
  address: Node,
  offset: number,
  allowed: Node,
  area: number,
): [address: Node, offset: number] {
  if (isConstant(allowed, 1)) return [address, offset];
  const near = offset % DIVERSION_REACH;
  const real = add(graph, address, graph.integer(offset - near));
  const diverted = add(graph, scratch, graph.integer(area));
  const chosen = select(graph, allowed, real, diverted);
  return [isUniform(address) ? chosen : graph.spread(chosen), near];
}

/** The way to evenly spaced addresses, if these may be such, and the test that opens it. */
function directAccess(graph: Graph, address: Node, allowed: Node) {
  if (isUniform(address)) return undefined;
  const isRamp = address.op === "ramp";
  const { values, holds } = isRamp
    ? { values: [address, allowed], holds: graph.boolean(true) }
    : guessRamps(graph, [address, allowed]);
  const [addresses, lanes] = values as [Node, Node];
  const stride = strideOf(addresses) ?? 0;
  if (stride <= 0 || stride > WIDEST_STRIDE) return undefined;
  return {
    base: baseOf(addresses),
    stride,
    isPossible: both(graph, holds, surelyAll(graph, lanes)),
  };
}

const ROWS = [0, 1, 2, 3];

/** Groups adjacent words. Each lane moves a run of them at once, and a transposition sorts them out. */
function runsOf(leaves: readonly Leaf[], longest: number): Leaf[][] {
  const runs: Leaf[][] = [];
  for (const leaf of leaves) {
    const run = runs.at(-1);
    if (run && run.length < longest && run.at(-1)!.offset + 4 === leaf.offset) run.push(leaf);
    else runs.push([leaf]);
  }
  return runs;
}

function wordKind(kind: Kind): Kind {
  return kind === "bool" ? "i32" : kind;
}

/** How many bytes of memory stand for one byte of a layout. */
export function spacingOf({ graph }: Gang, place: InMemory): number {
  return place.memory === "lanes" ? graph.lanes : 1;
}

function leavesAt(gang: Gang, place: InMemory): readonly Leaf[] {
  const spacing = spacingOf(gang, place);
  return leavesOf(place.layout).map(({ offset, kind }) => ({
    offset: place.offset + offset * spacing,
    kind,
  }));
}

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
export function readJob({ graph, job }: Gang, word: number, kind: Kind = "i32"): Node {
  return graph.pure("read", kind, 0, [job], { immediate: 4 * word });
}
