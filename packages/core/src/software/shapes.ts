/** The library takes the widest form of each value, and integer texels as their bits. */
import * as build from "../ir/build.ts";
import type * as ir from "../ir/nodes.ts";
import { scalarType, vectorType, withScalar } from "../ir/types.ts";
import type { Dimension, ScalarType, Type, VectorType } from "../ir/types.ts";

function sizeOf(type: Type): number {
  return type.kind === "vector" ? type.size : 1;
}

export function padded(value: ir.Expression, size: Dimension): ir.Expression {
  const { scalar } = value.type as ScalarType | VectorType;
  const missing = size - sizeOf(value.type);
  if (missing === 0) return value;
  const zeros = Array.from({ length: missing }, () => build.zero(scalarType(scalar), value.span));
  return build.construct(vectorType(scalar, size), [value, ...zeros], value.span);
}

/** A texel as the library takes it, and how the names of its functions for that kind end. */
export function widenTexel(value: ir.Expression): { kind: string; texel: ir.Expression } {
  const texel = padded(value, 4);
  const type = texel.type as VectorType;
  return {
    kind: texelKind(type.scalar),
    texel: type.scalar === "i32" ? build.bitcast(withScalar(type, "u32"), texel) : texel,
  };
}

export function texelKind(scalar: string): string {
  return scalar === "f32" ? "Floats" : "Integers";
}

/** The first components of a vector, as another type. */
export function narrowed(value: ir.Expression, type: Type): ir.Expression {
  const components = Array.from({ length: sizeOf(type) }, (_, position) => position);
  const kept = sizeOf(value.type) === components.length ? value : build.swizzle(value, components);
  return kept.type === type ? kept : build.bitcast(type, kept);
}
