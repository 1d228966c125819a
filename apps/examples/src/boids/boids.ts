/** A kernel moves the flock, and a draw reads the kernel's buffer where it lies. */
import type { Example } from "../example.ts";
import { fly, paint, place } from "./boids.shade.js";

const COUNT = 600;

export const boids: Example = async (device, canvas) => {
  const kernel = await device.kernel(fly);
  const pipeline = await device.pipeline({
    vertex: place,
    fragment: paint,
    instanced: ["position", "velocity"],
    samples: 4,
  });
  const corner = device.buffer(new Float32Array([0.03, 0, -0.015, 0.012, -0.015, -0.012]));
  let flock = kernel.buffer("flock", Array.from({ length: COUNT }, boidOnSpiral));
  let next = kernel.buffer("next", COUNT);

  return () => {
    kernel.dispatch({ flock, next }, { threads: COUNT });
    [flock, next] = [next, flock];
    pipeline.draw(
      { corner, position: flock, velocity: flock },
      { target: canvas, clear: [0.04, 0.05, 0.1] },
    );
  };
};

function boidOnSpiral(_: unknown, index: number) {
  const radius = 0.9 * Math.sqrt((index + 0.5) / COUNT);
  const angle = 2.4 * index;
  return {
    position: [radius * Math.cos(angle), radius * Math.sin(angle)],
    velocity: [0.008 * Math.cos(1.7 * index), 0.008 * Math.sin(1.7 * index)],
  };
}
