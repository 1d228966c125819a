export * as build from "./build.ts";
export * from "./flow.ts";
export * from "./layout.ts";
export type * as ir from "./nodes.ts";
export * from "./print.ts";
export * from "./types.ts";
export * from "./validate.ts";
export * from "./values.ts";
export * from "./walk.ts";
