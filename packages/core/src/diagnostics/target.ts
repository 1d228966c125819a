import type { Definitions } from "./definition.ts";

export const targetDiagnostics = {} satisfies Definitions;
