/** What kernels and draws both work out from an entry's buffers. */
import { DISPATCH_BLOCK, type Binding } from "@lanewise/format";
import { unsizedArray } from "../values/shape.ts";
import type { Slot } from "./bind-group.ts";

/** The first few uniforms take dynamic offsets. */
export function bufferSlots(bindings: readonly Binding[], dynamicLeft: number): Slot[] {
  return bindings.map(({ group, binding, kind, access }, position) => {
    const type = kind === "storage" && access === "read" ? "read-only-storage" : kind;
    return { group, binding, type, dynamic: kind === "uniform" && dynamicLeft-- > 0, position };
  });
}

export function unsizedPositions(bindings: readonly Binding[]): number[] {
  return bindings.flatMap(({ layout }, position) => (unsizedArray(layout) ? position : []));
}

export function uniformBytes(bindings: readonly Binding[]): number {
  return bindings.reduce(
    (sum, { kind, layout }) => sum + (kind === "uniform" ? layout.bytes : 0),
    0,
  );
}

/** The words of a dispatch block with room for these lengths. */
export function blockFor(unsized: readonly number[]): Uint32Array {
  return new Uint32Array(Math.ceil((DISPATCH_BLOCK.lengths + unsized.length) / 4) * 4);
}
