import { blur } from "./blur/blur.ts";
import { boids } from "./boids/boids.ts";
import { rayMarcher } from "./ray-marcher/ray-marcher.ts";
import { shadows } from "./shadows/shadows.ts";

export const examples = { boids, rayMarcher, blur, shadows };
