export * from "./campaign.ts";
export * from "./check.ts";
export * from "./generate/program.ts";
export { sourceOf } from "./piece.ts";
export * from "./report.ts";
