/** How WGSL and GLSL both write numbers, and vectors of one number. */
import * as build from "../ir/build.ts";
import type * as ir from "../ir/nodes.ts";
import { scalarType } from "../ir/types.ts";
import type { Value } from "../ir/values.ts";

const LARGEST_FLOAT = 3.4028234663852886e38;

/** Large ones are masks and hash constants far more often than they are amounts. */
export function printUnsigned(value: number): string {
  return value < 0xffffff || value % 1000 === 0 ? String(value) : `0x${value.toString(16)}`;
}

/** The fewest digits that give the same `f32`. WGSL refuses a literal that merely rounds down to the largest. */
export function printFloat(value: number): string {
  if (Number.isInteger(value) && Math.abs(value) < 1e9) {
    return Object.is(value, -0) ? "-0.0" : `${value}.0`;
  }
  for (let digits = 6; digits < 17; digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.fround(rounded) !== value || Math.abs(rounded) > LARGEST_FLOAT) continue;
    return Number.isInteger(rounded) ? rounded.toExponential() : String(rounded);
  }
  return value.toExponential();
}

export function isSplat(components: readonly Value[]): boolean {
  return components.every((component) => Object.is(component, components[0]));
}

/** The scalar that a vector repeats, or else the node itself. */
export function withoutSplat(node: ir.Expression): ir.Expression {
  if (node.type.kind !== "vector") return node;
  if (node.kind === "construct" && node.operands.length === 1) return node.operands[0]!;
  if (node.kind !== "constant" || typeof node.value !== "object" || !isSplat(node.value)) {
    return node;
  }
  return build.constant(scalarType(node.type.scalar), node.value[0]!, node.span);
}
