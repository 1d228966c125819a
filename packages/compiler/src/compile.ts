import {
  analyze,
  checkPortable,
  checkSubgroupShape,
  checkUniformity,
  hasErrors,
  layoutOf,
  toDiagnostics,
  type HostConstant,
  type Analysis,
  type Diagnostic,
  type Resolve,
} from "@lanewise/core";
import type { Entry, Layout } from "@lanewise/format";
import { reflect } from "./reflect.ts";
import { DEFAULT_TARGETS, emitTargets, requireTargets, type Target } from "./targets.ts";

export interface CompileOptions {
  /** Names the file in diagnostics, and is the importer that `resolve` is first given. */
  readonly fileName?: string | undefined;
  /** The code to generate. All but `"reference"` by default. */
  readonly targets?: readonly Target[] | undefined;
  /** Finds imported files. Without it, an import is an error. */
  readonly resolve?: Resolve | undefined;
  /** How `entry.wgsl` does subgroup operations: natively by default. The runtime chooses for itself. */
  readonly subgroups?: "native" | "emulated" | undefined;
}

export interface Compiled {
  readonly diagnostics: readonly Diagnostic[];
  /** By name. Empty after any error. */
  readonly entries: Readonly<Record<string, Entry>>;
  /** The exported constants and enums whose values are known, as host values. */
  readonly constants: Readonly<Record<string, HostConstant>>;
  /** The exported types, each as it is laid out in a storage buffer. */
  readonly types: Readonly<Record<string, Layout>>;
}

/** Compiles the text of a `.shade` file. Bad source gives diagnostics, and never throws. */
export function compile(source: string, options: CompileOptions = {}): Compiled {
  const { fileName, resolve, subgroups, targets = DEFAULT_TARGETS } = options;
  if (typeof source !== "string") {
    throw new TypeError("compile() takes the text of a file, as a string.");
  }
  requireTargets(targets);
  if (subgroups !== undefined && subgroups !== "native" && subgroups !== "emulated") {
    throw new TypeError(`The subgroups option is "native" or "emulated", not "${subgroups}".`);
  }
  const helpers = targets.includes("reference");
  const analysis = analyze(source, { fileName, resolve, helpers });
  const { programs, declared, exported } = analysis;
  const diagnostics = diagnosticsOf(analysis);
  if (hasErrors(diagnostics)) return { diagnostics, entries: {}, constants: {}, types: {} };
  const entries = programs.map((program): [string, Entry] => [
    program.entry.name,
    { ...reflect(program, declared), ...emitTargets(program, targets, { subgroups }) },
  ]);
  const types = [...exported.types].map(([name, type]) => [name, layoutOf(type, "storage")]);
  return {
    diagnostics,
    entries: Object.fromEntries(entries),
    constants: Object.fromEntries(exported.constants),
    types: Object.fromEntries(types),
  };
}

/** The diagnostics that {@link compile} would give, without the time that generating code takes. */
export function check(
  source: string,
  options: Pick<CompileOptions, "fileName" | "resolve"> = {},
): Diagnostic[] {
  return diagnosticsOf(analyze(source, options));
}

function diagnosticsOf({ problems, programs }: Analysis): Diagnostic[] {
  const kernels = programs.filter(({ entry }) => entry.stage !== "helper");
  return toDiagnostics([
    ...problems,
    ...kernels.flatMap(checkUniformity),
    ...kernels.flatMap(checkPortable),
    ...kernels.flatMap(checkSubgroupShape),
  ]);
}
