/** What is known of an integer from how it is made. These facts hold in inactive lanes too. */
import { isNatural, SIGNED_MAX, UNSIGNED_MAX, withoutSplat, type Node } from "./nodes.ts";

export function trailingZeros(value: number): number {
  return value === 0 ? 32 : 31 - Math.clz32(value & -value);
}

/** The upper bound of a node, for a gang of so many lanes. */
export function mostOf(
  op: Node["op"],
  operands: readonly Node[],
  immediate: number,
  lanes: number,
): number {
  const first = operands[0]!;
  const second = operands[1]!;
  switch (op) {
    case "constant":
      return immediate >>> 0;
    case "splat":
    case "lane":
      return first.most;
    case "divideUnsigned":
      return withoutSplat(second).op === "constant"
        ? Math.floor(first.most / second.most)
        : first.most;
    case "ramp":
      return immediate > 0 ? unlessWrapped(first.most + immediate * (lanes - 1)) : UNSIGNED_MAX;
    case "add":
      return unlessWrapped(first.most + second.most);
    case "multiply":
      return unlessWrapped(first.most * second.most);
    case "shiftLeft":
      return unlessWrapped(first.most * 2 ** second.most);
    case "shiftRightUnsigned":
      return second.op === "constant" ? first.most >>> second.immediate : first.most;
    case "and":
    case "minUnsigned":
      return Math.min(first.most, second.most);
    case "minSigned":
      return isNatural(first) && isNatural(second)
        ? Math.min(first.most, second.most)
        : UNSIGNED_MAX;
    case "maxUnsigned":
      return Math.max(first.most, second.most);
    case "maxSigned":
      return isNatural(first) || isNatural(second)
        ? Math.min(SIGNED_MAX, Math.max(first.most, second.most))
        : UNSIGNED_MAX;
    case "or":
    case "xor":
      return 2 ** (32 - Math.clz32(first.most | second.most)) - 1;
    case "select":
      return Math.max(second.most, operands[2]!.most);
    default:
      return UNSIGNED_MAX;
  }
}

function unlessWrapped(bound: number): number {
  return bound <= UNSIGNED_MAX ? bound : UNSIGNED_MAX;
}

/** How many of a node's low bits are clear. */
export function zerosOf(op: Node["op"], operands: readonly Node[], immediate: number): number {
  const first = operands[0]!;
  const second = operands[1]!;
  switch (op) {
    case "constant":
      return trailingZeros(immediate);
    case "add":
    case "subtract":
      return Math.min(first.zeros, second.zeros);
    case "multiply":
      return Math.min(32, first.zeros + second.zeros);
    case "shiftLeft":
      return Math.min(32, first.zeros + (second.op === "constant" ? second.immediate : 0));
    case "and":
      return Math.max(first.zeros, second.zeros);
    default:
      return 0;
  }
}
