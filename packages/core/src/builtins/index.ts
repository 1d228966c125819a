export type * from "./builtin.ts";
export * from "./math.ts";
export * from "./operators.ts";
export * from "./table.ts";
export * from "./texture-operands.ts";
