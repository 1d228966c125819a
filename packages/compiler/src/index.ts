export type { Diagnostic, Resolve } from "@lanewise/core";
export type { Entry } from "@lanewise/format";
export { compile, type Compiled, type CompileOptions } from "./compile.ts";
export type { Target } from "./targets.ts";
