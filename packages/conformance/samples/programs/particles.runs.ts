import type { Run } from "../../src/index.ts";
import { range, sum } from "../answers.ts";

const settings = { gravity: [0, -9.8, 0], dt: 0.05, steps: 8 };
const before = range(37).map((i) => ({
  position: [0.9 * Math.sin(i), 0.9 * Math.cos(2.3 * i), 0.9 * Math.sin(0.7 * i + 1)],
  velocity: [Math.cos(i), 0, 2 * Math.sin(3 * i)],
  mass: 0.01 + i / 1000,
  bounces: 0,
}));

function acceleration(at: readonly number[], axis: number): number {
  const pulls = before.map(({ position, mass }) => {
    const softened = Math.hypot(...position.map((p, k) => p - at[k]!), Math.sqrt(0.1));
    return (mass * (position[axis]! - at[axis]!)) / softened ** 3;
  });
  return settings.gravity[axis]! + sum(pulls);
}

const after = before.map(({ position, velocity, mass, bounces }) => {
  for (let step = 0; step < settings.steps; step++) {
    const start = position;
    const free = velocity.map((v, axis) => v + acceleration(start, axis) * settings.dt);
    const reached = start.map((p, axis) => p + free[axis]! * settings.dt);
    position = reached.map((p) => Math.max(-1, Math.min(1, p)));
    velocity = free.map((v, axis) => (Math.abs(reached[axis]!) > 1 ? -0.8 * v : v));
    bounces += reached.filter((p) => Math.abs(p) > 1).length;
  }
  return { position, velocity, mass, bounces };
});
const energies = after.map(({ mass, velocity }) => (mass * Math.hypot(...velocity) ** 2) / 2);

export const runs: Run[] = [
  {
    threads: before.length,
    bindings: { settings, before, after: before.length, energies: before.length },
    expect: { after, energies },
    tolerance: 1e-4,
  },
];
