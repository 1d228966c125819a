export type * from "./definition.ts";
export * from "./problem.ts";
export * from "./registry.ts";
export * from "./locate.ts";
export * from "./render.ts";
