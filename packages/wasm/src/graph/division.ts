/** Integer division never traps: `x / 0` is `x`, and the least `i32` over -1 is itself. */
import { trailingZeros } from "./facts.ts";
import type { Graph } from "./graph.ts";
import { add, bitwise, isAlignedRun, isPowerOfTwo, magnitude, max } from "./integers.ts";
import { multiply, shiftRight, subtract } from "./integers.ts";
import { equal, select } from "./logic.ts";
import { baseOf, isNatural, type Node } from "./nodes.ts";

export function divide(graph: Graph, dividend: Node, divisor: Node, signed: boolean): Node {
  const safe = nonZero(graph, divisor);
  if (!signed || (isNatural(dividend) && isNatural(safe))) {
    if (safe.op === "constant") return divideByConstant(graph, dividend, safe.most);
    return graph.apply("divideUnsigned", "i32", dividend, safe);
  }
  if (safe.op !== "constant") {
    const negates = equal(graph, safe, graph.integer(-1));
    const harmless = select(graph, negates, graph.integer(1), safe);
    const quotient = graph.apply("divideSigned", "i32", dividend, harmless);
    return select(graph, negates, subtract(graph, graph.integer(0), quotient), quotient);
  }
  const quotient = divideByConstant(graph, magnitude(graph, dividend), Math.abs(safe.immediate));
  const sign = shiftRight(graph, bitwise(graph, "xor", dividend, safe), graph.integer(31), true);
  return subtract(graph, bitwise(graph, "xor", quotient, sign), sign);
}

export function remainder(graph: Graph, dividend: Node, divisor: Node, signed: boolean): Node {
  const safe = nonZero(graph, divisor);
  const unsigned = !signed || (isNatural(dividend) && isNatural(safe));
  if (unsigned && safe.op === "constant") {
    if (dividend.most < safe.most) return dividend;
    if (isPowerOfTwo(safe.immediate)) {
      return bitwise(graph, "and", dividend, graph.integer(safe.immediate - 1));
    }
  }
  return subtract(graph, dividend, multiply(graph, divide(graph, dividend, divisor, signed), safe));
}

/** Dividing by 1 gives the language's answer for 0. */
function nonZero(graph: Graph, divisor: Node): Node {
  if (divisor.op === "constant" && divisor.immediate !== 0) return divisor;
  return max(graph, divisor, graph.integer(1), false);
}

function divideByConstant(graph: Graph, dividend: Node, divisor: number): Node {
  if (dividend.op === "constant") return graph.integer(Math.floor(dividend.most / divisor));
  if (dividend.most < divisor) return graph.integer(0);
  if (isPowerOfTwo(divisor)) {
    return shiftRight(graph, dividend, graph.integer(trailingZeros(divisor)), false);
  }
  if (isAlignedRun(graph, dividend) && divisor % graph.lanes === 0) {
    return divideByConstant(graph, baseOf(dividend), divisor);
  }
  return graph.apply("divideUnsigned", "i32", dividend, graph.integer(divisor));
}

/** A vector over a constant that is no power of two, by multiplying with its reciprocal. */
export function divideByReciprocal(graph: Graph, dividend: Node, divisor: number): Node {
  const shifted = (node: Node, bits: number) => shiftRight(graph, node, graph.integer(bits), false);
  // The reciprocal, rounded up, has 33 bits. Adding the dividend back supplies the top one.
  const bits = 32 - Math.clz32(divisor - 1);
  const reciprocal = (1n << BigInt(32 + bits)) / BigInt(divisor) + 1n - (1n << 32n);
  const high = graph.apply("multiplyHigh", "i32", dividend, graph.integer(Number(reciprocal)));
  return shifted(add(graph, shifted(subtract(graph, dividend, high), 1), high), bits - 1);
}
