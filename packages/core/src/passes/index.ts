export * from "./bounds.ts";
export * from "./jumps.ts";
export * from "./names.ts";
export * from "./rewrites.ts";
export * from "./temporaries.ts";
