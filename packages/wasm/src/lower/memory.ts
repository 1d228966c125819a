/**
 * Loads and stores. Consecutive or evenly spaced addresses take one test for the whole gang. Other
 * addresses, and gangs that fail the test, go lane by lane with no branch: a lane that must not
 * touch its address is diverted to an area of zeros, or to a sink. So no lane ever writes back
 * bytes that are another's, and no proof about an index is relied on.
 */
import { surelyAll, transpose } from "../graph/across.ts";
import { choose } from "../graph/control.ts";
import type { Graph } from "../graph/graph.ts";
import { guessRamps } from "../graph/guess.ts";
import { add } from "../graph/integers.ts";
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
import type { Gang, InMemory } from "./frame.ts";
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

/** Where the lanes go: each to its own address, or `stride` bytes apart from a uniform one. */
interface Route {
  readonly address: Node;
  readonly stride: number;
  /** The other lanes are diverted. */
  readonly allowed: Node;
}

/** Makes an access by the best route that is open to the gang when it runs. */
function access(
  graph: Graph,
  address: Node,
  allowed: Node,
  follow: (route: Route) => Leaves,
): Leaves {
  if (strideOf(address) === 4 && isUniform(allowed)) {
    return follow({ address: baseOf(address), stride: 4, allowed });
  }
  const laneByLane = () => follow({ address, stride: 0, allowed });
  if (isUniform(address)) return laneByLane();

  const { values, holds } =
    address.op === "ramp"
      ? { values: [address, allowed], holds: graph.boolean(true) }
      : guessRamps(graph, [address, allowed]);
  const [ramp, lanes] = values as [Node, Node];
  const stride = strideOf(ramp) ?? 0;
  if (stride <= 0 || stride > WIDEST_STRIDE) return laneByLane();
  const direct = () => follow({ address: baseOf(ramp), stride, allowed: graph.boolean(true) });
  return choose(graph, both(graph, holds, surelyAll(graph, lanes)), direct, laneByLane);
}

function isScalar({ address, stride, allowed }: Route): boolean {
  return isUniform(address) && isUniform(allowed) && stride === 0;
}

function loadWords(gang: Gang, place: InMemory, leaves: readonly Leaf[]): Leaves {
  return access(gang.graph, place.address, place.inRange, (route) =>
    runsOf(leaves, route).flatMap((run) => loadRun(gang, route, run, place.memory === "fixed")),
  );
}

function loadRun(gang: Gang, route: Route, run: readonly Leaf[], isFixed: boolean): Leaves {
  const { graph, kernel } = gang;
  const { address, stride, allowed } = route;
  const [from, immediate] = divert(gang, address, run[0]!.offset, allowed, kernel.scratch.zeros);
  const kinds = run.map(({ kind }) => wordKind(kind));
  const vectors = isScalar(route) ? 0 : graph.vectors;
  if (vectors === 0 && isFixed) return [graph.pure("read", kinds[0]!, 0, [from], { immediate })];
  const loadRow = (row?: number) =>
    graph.pinned("load", kinds[0]!, vectors, [from], { immediate, stride, row });
  // A short run reads a few bytes beyond itself, which the slack after each binding allows.
  return run.length === 1 ? [loadRow()] : transpose(graph, [0, 1, 2, 3].map(loadRow), kinds);
}

/** Stores in the lanes of `mask`, of which there is at least one. */
export function store(gang: Gang, place: InMemory, values: Leaves, mask: Node): void {
  const { graph } = gang;
  const leaves = leavesAt(gang, place);
  let { address, inRange: allowed } = place;
  let words = values.map((value) =>
    value.kind === "bool" ? select(graph, value, graph.integer(1), graph.integer(0)) : value,
  );

  if (place.memory === "lanes" && strideOf(address) === 4 && isUniform(allowed)) {
    // A slot is the gang's own, so writing back what its inactive lanes hold harms nobody.
    const before = isConstant(mask, 1) ? words : loadWords(gang, place, leaves);
    words = words.map((word, at) => select(graph, mask, word, before[at]!));
  } else if (![address, allowed, ...words].every(isUniform)) {
    allowed = both(graph, mask, allowed);
    address = graph.spread(address);
  }

  access(graph, address, allowed, (route) => {
    const remaining = words.map((word) => (isScalar(route) ? word : graph.spread(word)));
    for (const run of runsOf(leaves, route)) {
      storeRun(gang, route, run, remaining.splice(0, run.length));
    }
    return [];
  });
  forgetLoads(gang);
}

/** Only a full run is stored whole, since the bytes after a short one are not part of the value. */
function storeRun(gang: Gang, route: Route, run: readonly Leaf[], words: Leaves): void {
  const { graph, kernel } = gang;
  const { address, stride, allowed } = route;
  const isFull = run.length === LANES_PER_VECTOR;
  const kinds = words.map(({ kind }) => kind);
  (isFull ? transpose(graph, words, kinds) : words).forEach((value, at) => {
    const { offset } = run[isFull ? 0 : at]!;
    const [to, immediate] = divert(gang, address, offset, allowed, kernel.scratch.sink);
    const row = isFull ? at : undefined;
    graph.pinned("store", value.kind, 0, [to, value], { immediate, stride, row });
  });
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

/** Groups adjacent words. Each lane moves a run at once, and a transposition sorts them out. */
function runsOf(leaves: readonly Leaf[], route: Route): Leaf[][] {
  const longest = isScalar(route) ? 1 : LANES_PER_VECTOR;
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
