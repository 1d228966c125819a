export { analyze, type Analysis, type AnalyzeOptions } from "./analyze.ts";
export type { Resolve } from "./modules/load.ts";
