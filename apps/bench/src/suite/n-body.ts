import { randomFloats, type Workload } from "./workload.ts";

/** Position, mass and velocity. */
const FLOATS = 7;
const STEP = 0.001;

function plain(step: number, bodies: Float32Array, moved: Float32Array): Float32Array {
  for (let own = 0; own < bodies.length; own += FLOATS) {
    const x = bodies[own]!;
    const y = bodies[own + 1]!;
    const z = bodies[own + 2]!;
    let pullX = 0;
    let pullY = 0;
    let pullZ = 0;
    for (let other = 0; other < bodies.length; other += FLOATS) {
      const dx = bodies[other]! - x;
      const dy = bodies[other + 1]! - y;
      const dz = bodies[other + 2]! - z;
      const squared = dx * dx + dy * dy + dz * dz + 0.01;
      const strength = bodies[other + 3]! / (squared * Math.sqrt(squared));
      pullX += dx * strength;
      pullY += dy * strength;
      pullZ += dz * strength;
    }
    moved[own] = x + (moved[own + 4] = bodies[own + 4]! + pullX * step) * step;
    moved[own + 1] = y + (moved[own + 5] = bodies[own + 5]! + pullY * step) * step;
    moved[own + 2] = z + (moved[own + 6] = bodies[own + 6]! + pullZ * step) * step;
    moved[own + 3] = bodies[own + 3]!;
  }
  return moved;
}

export const nBody: Workload = {
  kernel: "n-body",
  sizes: [300, 2500],
  prepare(threads) {
    const numbers = randomFloats(threads * FLOATS);
    const moved = new Float32Array(numbers.length);
    const bodies = Array.from({ length: threads }, (_, body) => {
      const own = [...numbers.subarray(body * FLOATS, (body + 1) * FLOATS)];
      return { position: own.slice(0, 3), mass: own[3]!, velocity: own.slice(4) };
    });
    return {
      bindings: { step: STEP, bodies, moved: threads },
      dispatch: { threads },
      output: "moved",
      plain: () => plain(STEP, numbers, moved),
      tolerance: { each: 1e-4 },
    };
  },
};
