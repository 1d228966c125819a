export * from "./analysis/index.ts";
export * from "./builtins/index.ts";
export * from "./diagnostics/index.ts";
export * from "./ir/index.ts";
export * from "./limits.ts";
export * from "./passes/index.ts";
export * from "./source.ts";
