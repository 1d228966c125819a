import { limitDiagnostics } from "./limits.ts";
import { syntaxDiagnostics } from "./syntax.ts";
import { targetDiagnostics } from "./target.ts";

/** Every diagnostic that the compiler can give, by name. */
export const registry = {
  ...syntaxDiagnostics,
  ...limitDiagnostics,
  ...targetDiagnostics,
};

export type DiagnosticName = keyof typeof registry;
