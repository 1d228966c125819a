/**
 * Indices that are consecutive nearly always: one clamped to the edges of an image, or wrapped
 * around it, or split into a row and a column. Such an index is worked out a second time in
 * scalars, on the assumption that the gang is clear of the edge, along with a test of that.
 */
import { lane, surelyAll } from "./across.ts";
import { divide } from "./division.ts";
import type { Graph } from "./graph.ts";
import {
  add,
  bitwise,
  isPowerOfTwo,
  max,
  min,
  multiply,
  shiftLeft,
  shiftRight,
  subtract,
} from "./integers.ts";
import { both, equal, less, not, select } from "./logic.ts";
import { baseOf, isUniform, strideOf, withoutSplat, type Node } from "./nodes.ts";

export interface Guess {
  /** Each equals the node in the same position, wherever `holds` does. */
  readonly values: readonly Node[];
  readonly holds: Node;
}

/** How many operations to look through. */
const MOST_STEPS = 40;

/** Makes ramps or uniform values of integers, and comparisons of ramps of masks, where it can. */
export function guessRamps(graph: Graph, nodes: readonly Node[]): Guess {
  const guesses = new Map<Node, Node>();
  let holds = graph.boolean(true);
  let steps = 0;

  function assume(condition: Node): void {
    holds = both(graph, holds, surelyAll(graph, condition));
  }

  function guess(node: Node): Node {
    if (strideOf(withoutSplat(node)) !== undefined) return withoutSplat(node);
    let result = guesses.get(node);
    if (!result) {
      const isOpaque = node.pinned || !LOOKED_THROUGH.has(node.op) || ++steps > MOST_STEPS;
      const operands = isOpaque ? [] : node.operands.map(guess);
      const isSimple = (operand: Node) =>
        operand.kind === "bool" || strideOf(operand) !== undefined;
      result =
        (!isOpaque && operands.every(isSimple) && rebuild(graph, node, operands, assume)) || node;
      guesses.set(node, result);
    }
    return result;
  }

  const values = nodes.map(guess);
  return { values, holds };
}

const LOOKED_THROUGH: ReadonlySet<Node["op"]> = new Set([
  "add",
  "subtract",
  "multiply",
  "shiftLeft",
  "shiftRightSigned",
  "shiftRightUnsigned",
  "divideSigned",
  "divideUnsigned",
  "minSigned",
  "minUnsigned",
  "maxSigned",
  "maxUnsigned",
  "lessSigned",
  "atLeastUnsigned",
  "and",
  "not",
  "select",
]);

/** The node's operation on simpler operands, or nothing where that would be no simpler. */
function rebuild(
  graph: Graph,
  { op, kind }: Node,
  operands: readonly Node[],
  assume: (condition: Node) => void,
): Node | undefined {
  const [left, right, third] = operands as readonly [Node, Node, Node];
  const signed = op.endsWith("Signed");
  const first = baseOf(left);
  const last = () => lane(graph, left, graph.lanes - 1);
  const isRunByUniform = strideOf(left) === 1 && right !== undefined && isUniform(right);

  /** For an operation that never falls as its left operand rises, or never rises. */
  function sameAtBothEnds(apply: (value: Node) => Node): Node | undefined {
    if (operands.every(isUniform)) return apply(left);
    if (!isRunByUniform) return undefined;
    assume(less(graph, first, last(), signed));
    assume(equal(graph, apply(first), apply(last())));
    return apply(first);
  }

  function unclamped(clamp: typeof min, isUpper: boolean): Node | undefined {
    if (operands.every(isUniform)) return clamp(graph, left, right, signed);
    const [ramp, limit] = isUniform(right) ? [left, right] : [right, left];
    if (!isUniform(limit)) return undefined;
    assume(
      not(graph, isUpper ? less(graph, limit, ramp, signed) : less(graph, ramp, limit, signed)),
    );
    return ramp;
  }

  switch (op) {
    case "add":
      return add(graph, left, right);
    case "subtract":
      return subtract(graph, left, right);
    case "multiply":
      return multiply(graph, left, right);
    case "shiftLeft":
      return shiftLeft(graph, left, right);
    case "shiftRightSigned":
    case "shiftRightUnsigned":
      return sameAtBothEnds((value) => shiftRight(graph, value, right, signed));
    case "divideSigned":
    case "divideUnsigned":
      return sameAtBothEnds((value) => divide(graph, value, right, signed));
    case "minSigned":
    case "minUnsigned":
      return unclamped(min, true);
    case "maxSigned":
    case "maxUnsigned":
      return unclamped(max, false);
    case "lessSigned":
      return less(graph, left, right, true);
    case "atLeastUnsigned":
      return not(graph, less(graph, left, right, false));
    case "not":
      return not(graph, left);
    case "and": {
      if (kind === "bool") return both(graph, left, right);
      if (!isRunByUniform || right.op !== "constant" || !isPowerOfTwo(right.immediate + 1)) {
        return undefined;
      }
      const start = bitwise(graph, "and", first, right);
      assume(not(graph, less(graph, right, graph.ramp(start, 1), false)));
      return graph.ramp(start, 1);
    }
    default:
      if (isUniform(left) && strideOf(right) === strideOf(third)) {
        return select(graph, left, right, third);
      }
      if (kind === "bool" || isUniform(right) === isUniform(third)) return undefined;
      assume(isUniform(third) ? left : not(graph, left));
      return isUniform(third) ? right : third;
  }
}
