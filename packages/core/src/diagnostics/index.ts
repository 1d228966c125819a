export type * from "./definition.ts";
export * from "./problem.ts";
export * from "./registry.ts";
