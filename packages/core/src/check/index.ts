export { analyze, type Analysis, type AnalyzeOptions } from "./analyze.ts";
export type { Resolve } from "./modules/load.ts";
export type { Meaning } from "./mentions/meaning.ts";
export type { Mention } from "./mentions/mentions.ts";
export type { HostConstant } from "./modules/shared-with-host.ts";
export { DECORATOR_NAMES } from "./modules/decorators.ts";
