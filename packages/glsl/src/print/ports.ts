import type { ir } from "@lanewise/core";

/** A variable through which a value enters or leaves a stage. Its name is printed as it is. */
export interface Port extends ir.ModuleVariable {
  /** What stands before its type. One of GLSL's own has none, and is not declared. */
  readonly qualifiers: string | undefined;
}

export function isPort(variable: ir.Variable): variable is Port {
  return "qualifiers" in variable;
}
