export {
  diagnosticFormatter,
  formatDiagnostic,
  printable,
  type Diagnostic,
  type FormatOptions,
  type Report,
  type Resolve,
  type SourceLookup,
} from "@lanewise/core";
export type { Entry } from "@lanewise/format";
export { check, compile, type Compiled, type CompileOptions } from "./compile.ts";
export { emitDeclarations, emitModule } from "./output/module.ts";
export type { Target } from "./targets.ts";
