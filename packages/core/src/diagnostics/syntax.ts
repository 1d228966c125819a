import type { Definitions } from "./definition.ts";

export const syntaxDiagnostics = {} satisfies Definitions;
