export type * from "./builtin.ts";
export * from "./table.ts";
