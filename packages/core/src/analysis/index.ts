export * from "./effects.ts";
export * from "./equality.ts";
