export { blur } from "./blur/blur.ts";
export { boids } from "./boids/boids.ts";
export { rayMarcher } from "./ray-marcher/ray-marcher.ts";
export { shadows } from "./shadows/shadows.ts";
