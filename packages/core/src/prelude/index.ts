export * from "./drivers.ts";
export * from "./expand.ts";
export * from "./portable.ts";
export * from "./prelude.ts";
