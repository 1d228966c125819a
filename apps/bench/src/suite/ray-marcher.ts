import type { Workload } from "./workload.ts";

function scene(x: number, y: number, z: number): number {
  const ball = Math.sqrt((x + 0.9) * (x + 0.9) + y * y + z * z) - 0.8;
  const outX = Math.max(Math.abs(x - 1) - 0.5, 0);
  const outY = Math.max(Math.abs(y + 0.3) - 0.5, 0);
  const outZ = Math.max(Math.abs(z) - 0.5, 0);
  const box = Math.sqrt(outX * outX + outY * outY + outZ * outZ) - 0.1;
  return Math.min(ball, box, y + 1);
}

function brightness(x: number, y: number, z: number): number {
  const here = scene(x, y, z);
  const slopeX = scene(x + 0.01, y, z) - here;
  const slopeY = scene(x, y + 0.01, z) - here;
  const slopeZ = scene(x, y, z + 0.01) - here;
  const length = Math.sqrt(slopeX * slopeX + slopeY * slopeY + slopeZ * slopeZ);
  return 0.1 + 0.9 * Math.max((0.48 * slopeX + 0.8 * slopeY - 0.36 * slopeZ) / length, 0);
}

function march(towardX: number, towardY: number, towardZ: number): number {
  let travelled = 0;
  for (let steps = 0; steps < 96 && travelled <= 20; steps++) {
    const x = towardX * travelled;
    const y = 0.3 + towardY * travelled;
    const z = -4 + towardZ * travelled;
    const clearance = scene(x, y, z);
    if (clearance < 0.001) return brightness(x, y, z);
    travelled += clearance;
  }
  return 0;
}

function plain(size: number, image: Float32Array): Float32Array {
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const x = column / size - 0.5;
      const y = 0.5 - row / size;
      const scale = 1 / Math.sqrt(x * x + y * y + 1);
      image[row * size + column] = march(x * scale, y * scale, scale);
    }
  }
  return image;
}

export const rayMarcher: Workload = {
  kernel: "ray-marcher",
  sizes: [70, 300],
  prepare(size) {
    const image = new Float32Array(size * size);
    return {
      bindings: { size, image },
      dispatch: { threads: [size, size, 1] },
      output: "image",
      plain: () => plain(size, image),
      tolerance: { each: 1e-3, outliers: 0.002 },
    };
  },
};
