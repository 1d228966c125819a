/** Questions about a whole gang. Comparisons of ramps are answered in scalars where they can be. */
import type { Graph } from "./graph.ts";
import { add, isAlignedRun, max, subtract } from "./integers.ts";
import { both, less, not } from "./logic.ts";
import {
  baseOf,
  isUniform,
  LANES_PER_VECTOR,
  SIGNED_MAX,
  strideOf,
  withoutSplat,
  type Kind,
  type Node,
} from "./nodes.ts";

export function lane(graph: Graph, node: Node, number: number): Node {
  const scalar = withoutSplat(node);
  const stride = strideOf(scalar);
  if (stride === 0) return scalar;
  if (stride) return add(graph, baseOf(node), graph.integer(Math.imul(stride, number)));
  if (node.op === "fromLanes") return node.operands[number]!;
  return graph.pure("lane", node.kind, 0, [node], { immediate: number });
}

export function fromLanes(graph: Graph, lanes: Node[]): Node {
  return graph.pure("fromLanes", lanes[0]!.kind, graph.vectors, lanes);
}

/** Gives each lane the value in the lane that `source` names for it. */
export function permute(graph: Graph, node: Node, source: (lane: number) => number): Node {
  if (isUniform(node)) return node;
  const sources = Array.from({ length: graph.lanes }, (_, number) => source(number));
  return graph.pure("permute", node.kind, graph.vectors, [node], { sources });
}

const HALVES = { low: [0, 1, 4, 5], high: [2, 3, 6, 7] };
const PAIRS = { low: [0, 4, 1, 5], high: [2, 6, 3, 7] };

/** Transposes the square that four nodes make in each vector. Each result has the kind given. */
export function transpose(graph: Graph, nodes: readonly Node[], kinds: readonly Kind[]): Node[] {
  const [a, b, c, d] = nodes.map((node) => graph.spread(node)) as [Node, Node, Node, Node];
  const mix = (kind: Kind, left: Node, right: Node, sources: readonly number[]) =>
    graph.pure("interleave", kind, graph.vectors, [left, right], { sources });
  return kinds.map((kind, at) => {
    const pairs = at < 2 ? PAIRS.low : PAIRS.high;
    return mix(
      kind,
      mix("i32", a, b, pairs),
      mix("i32", c, d, pairs),
      at % 2 ? HALVES.high : HALVES.low,
    );
  });
}

/** Combines all the lanes into a uniform value: vector with vector, then within the last one. */
export function fold(graph: Graph, node: Node, combine: (left: Node, right: Node) => Node): Node {
  const whole = graph.spread(node);
  let parts = Array.from({ length: graph.vectors }, (_, immediate) =>
    graph.pure("vector", node.kind, 1, [whole], { immediate }),
  );
  while (parts.length > 1) {
    const half = parts.length / 2;
    parts = parts.slice(0, half).map((part, at) => combine(part, parts[at + half]!));
  }
  let result = parts[0]!;
  for (let distance = LANES_PER_VECTOR / 2; distance >= 1; distance /= 2) {
    const sources = [0, 1, 2, 3].map((number) => number ^ distance);
    result = combine(result, graph.pure("permute", node.kind, 1, [result], { sources }));
  }
  return lane(graph, result, 0);
}

export function any(graph: Graph, mask: Node): Node {
  if (
    mask.op === "equal" &&
    strideOf(mask.operands[0]!) === 1 &&
    mask.operands[1]!.op === "splat"
  ) {
    const distance = subtract(graph, withoutSplat(mask.operands[1]!), baseOf(mask.operands[0]!));
    return less(graph, distance, graph.integer(graph.lanes), false);
  }
  if (mask.op === "not" && !isPrefix(graph, mask)) {
    return not(graph, graph.pure("all", "bool", 0, [mask.operands[0]!]));
  }
  return isPrefix(graph, mask) ? atLane(graph, mask, 0) : graph.pure("any", "bool", 0, [mask]);
}

/** True only if every lane is. It may miss a case, so it is for choosing a fast path. */
export function surelyAll(graph: Graph, mask: Node, depth = 0): Node {
  if (isUniform(withoutSplat(mask))) return withoutSplat(mask);
  if (mask.op === "and" && depth < DEEPEST && mask.operands.some((part) => isScalarWork(part))) {
    const [left, right] = mask.operands.map((part) => surelyAll(graph, part, depth + 1));
    return both(graph, left!, right!);
  }
  const bound = boundOf(mask);
  return (bound && allWithin(graph, bound)) ?? graph.pure("all", "bool", 0, [mask]);
}

/** How far into a tree of `and`s to look. Masks nest as deeply as the source does. */
const DEEPEST = 6;

function isScalarWork(mask: Node, depth = 0): boolean {
  if (mask.op === "splat" || boundOf(mask)) return true;
  return (
    mask.op === "and" && depth < 2 && mask.operands.some((part) => isScalarWork(part, depth + 1))
  );
}

/** A comparison of a rising ramp with a uniform limit. */
interface Bound {
  readonly ramp: Node;
  readonly limit: Node;
  readonly signed: boolean;
  /** It holds in the lanes below the limit, not those above. */
  readonly upper: boolean;
  /** The comparison of one lane's value. */
  readonly holds: (graph: Graph, value: Node) => Node;
}

function boundOf(mask: Node): Bound | undefined {
  const { op, operands } = mask.op === "not" ? mask.operands[0]! : mask;
  if (op !== "lessSigned" && op !== "atLeastUnsigned") return undefined;
  const negated = (mask.op === "not") === (op === "lessSigned");
  const onLeft = operands[0]!.op === "ramp";
  const [ramp, other] = (onLeft ? operands : operands.toReversed()) as [Node, Node];
  if (ramp.op !== "ramp" || ramp.immediate < 0 || other.op !== "splat") return undefined;
  const limit = withoutSplat(other);
  const signed = op === "lessSigned";
  function holds(graph: Graph, value: Node): Node {
    const result = onLeft ? less(graph, value, limit, signed) : less(graph, limit, value, signed);
    return negated ? not(graph, result) : result;
  }
  return { ramp, limit, signed, upper: onLeft !== negated, holds };
}

function allWithin(graph: Graph, { ramp, limit, signed, upper, holds }: Bound): Node | undefined {
  const span = ramp.immediate * (graph.lanes - 1);
  if (span > SIGNED_MAX) return undefined;
  const first = baseOf(ramp);
  const last = lane(graph, ramp, graph.lanes - 1);
  if (cannotWrap(graph, ramp)) return holds(graph, upper ? last : first);
  if (upper && !signed) {
    // The usual range check. The room is the same for every gang, which leaves one comparison.
    const room = subtract(
      graph,
      max(graph, limit, graph.integer(span), false),
      graph.integer(span),
    );
    return less(graph, first, room, false);
  }
  return both(graph, less(graph, first, last, signed), holds(graph, upper ? last : first));
}

function cannotWrap(graph: Graph, ramp: Node): boolean {
  return ramp.most <= SIGNED_MAX || isAlignedRun(graph, ramp);
}

/** Whether the lanes that hold are the first few, so that the first speaks for them all. */
function isPrefix(graph: Graph, mask: Node, depth = 0): boolean {
  if (isUniform(withoutSplat(mask))) return true;
  if (mask.op === "and") {
    return depth < DEEPEST && mask.operands.every((part) => isPrefix(graph, part, depth + 1));
  }
  const bound = boundOf(mask);
  return bound !== undefined && bound.upper && cannotWrap(graph, bound.ramp);
}

function atLane(graph: Graph, prefix: Node, number: number): Node {
  if (isUniform(withoutSplat(prefix))) return withoutSplat(prefix);
  if (prefix.op === "and") {
    const [left, right] = prefix.operands.map((part) => atLane(graph, part, number));
    return both(graph, left!, right!);
  }
  const { ramp, holds } = boundOf(prefix)!;
  return holds(graph, lane(graph, ramp, number));
}
