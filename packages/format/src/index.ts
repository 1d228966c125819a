export * from "./entry.ts";
export type * from "./graphics.ts";
export * from "./glsl-graphics.ts";
export * from "./glsl.ts";
export type * from "./layout.ts";
export * from "./log.ts";
export * from "./software.ts";
export * from "./wasm.ts";
export * from "./wgsl.ts";
