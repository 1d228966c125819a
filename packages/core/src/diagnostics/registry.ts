import { declarationDiagnostics } from "./declarations.ts";
import { entryDiagnostics } from "./entries.ts";
import { expressionDiagnostics } from "./expressions.ts";
import { functionDiagnostics } from "./functions.ts";
import { graphicsDiagnostics } from "./graphics.ts";
import { limitDiagnostics } from "./limits.ts";
import { nameDiagnostics } from "./names.ts";
import { numberDiagnostics } from "./numbers.ts";
import { portableDiagnostics } from "./portable.ts";
import { statementDiagnostics } from "./statements.ts";
import { syntaxDiagnostics } from "./syntax.ts";
import { targetDiagnostics } from "./target.ts";
import { typeDiagnostics } from "./types.ts";

/** Every diagnostic that the compiler can give, by name. */
export const registry = {
  ...syntaxDiagnostics,
  ...limitDiagnostics,
  ...nameDiagnostics,
  ...typeDiagnostics,
  ...numberDiagnostics,
  ...expressionDiagnostics,
  ...functionDiagnostics,
  ...statementDiagnostics,
  ...declarationDiagnostics,
  ...entryDiagnostics,
  ...graphicsDiagnostics,
  ...targetDiagnostics,
  ...portableDiagnostics,
};

export type DiagnosticName = keyof typeof registry;
