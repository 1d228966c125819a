/** A subgroup is a gang, and a quad one of its vectors. */
import { scalarType, type ir, type Scalar } from "@lanewise/core";
import { any, fold, lane, permute } from "../graph/across.ts";
import type { Graph } from "../graph/graph.ts";
import { add, bitwise, scale } from "../graph/integers.ts";
import { both, equal, less, not, select } from "../graph/logic.ts";
import { baseOf, isUniform, type Node } from "../graph/nodes.ts";
import type { Gang } from "./frame.ts";
import { scalarOf, type Leaves } from "./leaves.ts";
import { load, store } from "./memory.ts";
import { allocateSlot, inSlot } from "./slots.ts";
import { binary } from "./operators.ts";

export type Combiner = "+" | "*" | "min" | "max" | "&" | "|" | "^";

const REDUCTIONS = {
  subgroupAdd: "+",
  subgroupMul: "*",
  subgroupMin: "min",
  subgroupMax: "max",
  subgroupAnd: "&",
  subgroupOr: "|",
  subgroupXor: "^",
} as const;

const QUAD_SWAPS = { quadSwapX: 1, quadSwapY: 2, quadSwapDiagonal: 3 };

export function subgroupOperation(
  gang: Gang,
  call: ir.BuiltinCall,
  operands: readonly Leaves[],
): Leaves {
  const { graph } = gang;
  const { name } = call;
  const scalar = scalarOf(call.type);
  const values = operands[0]!;
  const id = operands[1]?.[0] ?? graph.integer(0);
  const from = (source: (own: Node) => Node) =>
    values.map((value) => exchange(gang, scalar, value, source));
  switch (name) {
    case "subgroupElect":
      return [equal(graph, graph.laneNumbers(), firstActive(gang))];
    case "subgroupAny":
    case "anyInvocations":
      return [anyActive(gang, values[0]!)];
    case "subgroupAll":
    case "allInvocations":
      return [not(graph, anyActive(gang, not(graph, values[0]!)))];
    case "subgroupBallot":
      return [0, 1, 2, 3].map((word) => ballot(graph, both(graph, gang.mask, values[0]!), word));
    case "subgroupBroadcastFirst":
      return from(() => firstActive(gang));
    case "subgroupBroadcast":
    case "subgroupShuffle":
      return from(() => id);
    case "subgroupShuffleXor":
      return from((own) => binary(graph, "^", "u32", own, id));
    case "subgroupShuffleUp":
      return from((own) => binary(graph, "-", "u32", own, id));
    case "subgroupShuffleDown":
      return from((own) => binary(graph, "+", "u32", own, id));
    case "quadBroadcast": {
      const member = bitwise(graph, "and", id, graph.integer(3));
      return from((own) => add(graph, bitwise(graph, "and", own, graph.integer(~3)), member));
    }
    case "quadSwapX":
    case "quadSwapY":
    case "quadSwapDiagonal":
      return from((own) => bitwise(graph, "xor", own, graph.integer(QUAD_SWAPS[name])));
    case "subgroupAdd":
    case "subgroupMul":
    case "subgroupMin":
    case "subgroupMax":
    case "subgroupAnd":
    case "subgroupOr":
    case "subgroupXor":
      return values.map((value) => reduce(gang, REDUCTIONS[name], scalar, value));
    case "subgroupInclusiveAdd":
    case "subgroupExclusiveAdd":
      return values.map((value) => scan(gang, "+", scalar, value, name === "subgroupInclusiveAdd"));
    case "subgroupInclusiveMul":
    case "subgroupExclusiveMul":
      return values.map((value) => scan(gang, "*", scalar, value, name === "subgroupInclusiveMul"));
    default:
      throw new TypeError(`${name} is not a subgroup operation.`);
  }
}

function anyActive({ graph, mask }: Gang, condition: Node): Node {
  return isUniform(condition) ? condition : any(graph, both(graph, mask, condition));
}

function ballot(graph: Graph, mask: Node, word: number): Node {
  if (32 * word >= graph.lanes) return graph.integer(0);
  return graph.pure("ballot", "i32", 0, [graph.spread(mask)], { immediate: 32 * word });
}

function firstActive({ graph, mask }: Gang): Node {
  let first = graph.integer(0);
  if (isUniform(mask)) return first;
  const words = Math.ceil(graph.lanes / 32);
  for (let word = words - 1; word >= 0; word--) {
    const bits = ballot(graph, mask, word);
    const lowest = add(graph, graph.apply("trailingZeros", "i32", bits), graph.integer(32 * word));
    first =
      word === words - 1
        ? lowest
        : select(graph, equal(graph, bits, graph.integer(0)), first, lowest);
  }
  return first;
}

/** Gives each lane the value in the lane that `source` names for it, modulo the gang's size. */
function exchange(gang: Gang, scalar: Scalar, value: Node, source: (own: Node) => Node): Node {
  const { graph } = gang;
  if (isUniform(value)) return value;
  const within = (own: Node) => bitwise(graph, "and", source(own), graph.integer(graph.lanes - 1));
  const sources = within(graph.laneNumbers());
  if (sources.op === "constant") return lane(graph, value, sources.immediate);
  if (within(graph.integer(0)).op === "constant") {
    return permute(graph, value, (own) => within(graph.integer(own)).immediate);
  }
  // No instruction picks across vectors by a value known only at run time, so memory does.
  const place = inSlot(gang, allocateSlot(gang.kernel, scalarType(scalar), false));
  store(gang, place, [value], graph.boolean(true));
  const address = add(graph, baseOf(place.address), scale(graph, sources, 4));
  return load(gang, { ...place, address })[0]!;
}

function identityOf(graph: Graph, combiner: Combiner, scalar: Scalar): Node {
  const [least, greatest] = {
    f32: [-Infinity, Infinity],
    i32: [-(2 ** 31), 2 ** 31 - 1],
    u32: [0, 2 ** 32 - 1],
    bool: [0, 1],
  }[scalar] as [number, number];
  const value = { "+": 0, "*": 1, min: greatest, max: least, "&": -1, "|": 0, "^": 0 }[combiner];
  return scalar === "f32" ? graph.float(value) : graph.integer(value);
}

/** Combines the active lanes' values into a uniform one. */
export function reduce(
  { graph, mask }: Gang,
  combiner: Combiner,
  scalar: Scalar,
  value: Node,
): Node {
  const operand = select(graph, mask, value, identityOf(graph, combiner, scalar));
  return fold(graph, operand, (left, right) => binary(graph, combiner, scalar, left, right));
}

/** Combines, for each lane, the values of the active lanes below it, and its own if `inclusive`. */
export function scan(
  gang: Gang,
  combiner: Combiner,
  scalar: Scalar,
  value: Node,
  inclusive: boolean,
): Node {
  const { graph } = gang;
  const identity = identityOf(graph, combiner, scalar);
  function shiftedUp(node: Node, distance: number): Node {
    const isBelow = less(graph, graph.laneNumbers(), graph.integer(distance), false);
    const moved = permute(graph, node, (own) => (own < distance ? own : own - distance));
    return select(graph, isBelow, identity, moved);
  }
  let result = select(graph, gang.mask, value, identity);
  if (!inclusive) result = shiftedUp(result, 1);
  for (let distance = 1; distance < graph.lanes; distance *= 2) {
    result = binary(graph, combiner, scalar, shiftedUp(result, distance), result);
  }
  return result;
}
