import type { Run } from "../../src/index.ts";
import { range, sum } from "../answers.ts";

type Vector = readonly number[];

const [width, height, samples] = [21, 14, 2];

const scene = [
  { centre: [0, -20.5, -2], radius: 20, finish: "matte", colour: [0.6, 0.6, 0.6] },
  { centre: [-0.6, 0, -2], radius: 0.5, finish: "matte", colour: [0.8, 0.2, 0.2] },
  { centre: [0.6, 0, -2], radius: 0.5, finish: "mirror", colour: [0.9, 0.8, 0.5] },
  { centre: [0, -0.3, -1.4], radius: 0.15, finish: "lamp", colour: [4, 3, 2] },
];

const plus = (a: Vector, b: Vector, scale = 1) => a.map((x, k) => x + scale * b[k]!);
const dot = (a: Vector, b: Vector) => sum(a.map((x, k) => x * b[k]!));
const unit = (a: Vector) => a.map((x) => x / Math.hypot(...a));

function generator(state: number): () => number {
  const next = () => {
    state = (Math.imul(state, 747796405) + 2891336453) >>> 0;
    const word = Math.imul((state >>> ((state >>> 28) + 4)) ^ state, 277803737);
    return (((word >>> 22) ^ word) >>> 8) / 2 ** 24;
  };
  next();
  return next;
}

function trace(origin: Vector, direction: Vector, random: () => number, bounces: number): Vector {
  if (bounces === 0) return [0, 0, 0];
  const [hit] = scene
    .map((sphere) => {
      const offset = plus(origin, sphere.centre, -1);
      const b = dot(offset, direction);
      return { ...sphere, t: -b - Math.sqrt(b * b - dot(offset, offset) + sphere.radius ** 2) };
    })
    .filter(({ t }) => t > 1e-3)
    .toSorted((a, b) => a.t - b.t);
  if (!hit) return plus([1, 1, 1], [-0.7, -0.5, 0], (direction[1]! + 1) / 2);
  if (hit.finish === "lamp") return hit.colour;

  const point = plus(origin, direction, hit.t);
  const normal = unit(plus(point, hit.centre, -1));
  let onward = plus(direction, normal, -2 * dot(direction, normal));
  if (hit.finish === "matte") {
    const [z, angle] = [2 * random() - 1, 2 * Math.PI * random()];
    const radius = Math.sqrt(1 - z * z);
    onward = unit(plus(normal, [radius * Math.cos(angle), radius * Math.sin(angle), z]));
  }
  return trace(point, onward, random, bounces - 1).map((x, k) => x * hit.colour[k]!);
}

const pixels = range(width * height).map((pixel) => {
  const random = generator(pixel);
  const colours = range(samples).map(() => {
    const x = ((pixel % width) + random() - width / 2) / height;
    const y = (Math.floor(pixel / width) + random() - height / 2) / height;
    return trace([0, 0, 0], unit([x, -y, -1]), random, 4);
  });
  return colours.reduce((total, colour) => plus(total, colour, 1 / samples), [0, 0, 0]);
});

export const runs: Run[] = [
  {
    threads: [width, height, 1],
    bindings: { frame: { size: [width, height], samples }, pixels: pixels.length },
    expect: { pixels },
    tolerance: 0.01,
  },
];
