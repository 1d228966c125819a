export * from "./bounds.ts";
export * from "./jumps.ts";
export * from "./names.ts";
export * from "./rewrites.ts";
export * from "./temporaries.ts";
export * from "./predication/breaks.ts";
export * from "./predication/divergent-jumps.ts";
export * from "./predication/flags.ts";
