import type { Device } from "@lanewise/runtime";

interface Vertex {
  readonly position: readonly number[];
  readonly normal: readonly number[];
  readonly uv: readonly number[];
}

export type Mesh = ReturnType<typeof grid>;

export function torus(device: Device): Mesh {
  return grid(device, 48, (u, v) => {
    const [around, tube] = [2 * Math.PI * u, 2 * Math.PI * v];
    const ring = (radius: number, y: number) => [
      radius * Math.cos(around),
      y,
      radius * Math.sin(around),
    ];
    return {
      position: ring(1 + 0.4 * Math.cos(tube), 0.4 * Math.sin(tube)),
      normal: ring(Math.cos(tube), Math.sin(tube)),
      uv: [6 * u, 2 * v],
    };
  });
}

export function floor(device: Device): Mesh {
  return grid(device, 1, (u, v) => ({
    position: [6 * u - 3, 0, 6 * v - 3],
    normal: [0, 1, 0],
    uv: [3 * u, 3 * v],
  }));
}

/** A surface of `cells` × `cells` squares, with `u` and `v` running from 0 to 1. */
function grid(device: Device, cells: number, vertexAt: (u: number, v: number) => Vertex) {
  const side = cells + 1;
  const vertices = Array.from({ length: side * side }, (_, index) =>
    vertexAt((index % side) / cells, Math.floor(index / side) / cells),
  );
  const indices = Array.from({ length: cells * cells }, (_, cell) => {
    const corner = cell + Math.floor(cell / cells);
    return [0, side, 1, 1, side, side + 1].map((offset) => corner + offset);
  });
  const buffer = (key: keyof Vertex) =>
    device.buffer(new Float32Array(vertices.flatMap((vertex) => vertex[key])));
  return {
    position: buffer("position"),
    normal: buffer("normal"),
    uv: buffer("uv"),
    indices: device.buffer(new Uint32Array(indices.flat())),
  };
}
