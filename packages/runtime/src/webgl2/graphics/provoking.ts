const RESTART = 0xffffffff;

/**
 * WebGPU takes a flat value from a primitive's first vertex, and GL from its last. This gives the
 * same primitives as a list, each turned so that its first vertex comes last and its winding is kept.
 * A number stands for that many vertices in order.
 */
export function withFirstLast(
  indices: Uint32Array | number,
  topology: GPUPrimitiveTopology,
): Uint32Array {
  const count = typeof indices === "number" ? indices : indices.length;
  const at = (position: number) => (typeof indices === "number" ? position : indices[position]!);
  const corners = topology.startsWith("triangle") ? 3 : 2;
  const isStrip = topology.endsWith("strip");
  const list = new Uint32Array(isStrip ? corners * count : count);
  let length = 0;
  let start = 0;
  for (let last = 0; last < count; last++) {
    if (isStrip && at(last) === RESTART) start = last + 1;
    const first = last + 1 - corners;
    if (first < start || (!isStrip && first % corners !== 0)) continue;
    const isReversed = isStrip && (first - start) % 2 === 1;
    for (let corner = 1; corner < corners; corner++) {
      list[length++] = at(first + (isReversed ? corners - corner : corner));
    }
    list[length++] = at(first);
  }
  return list.subarray(0, length);
}
