import { dropLogs, lowerLogs, proveBounds, runsInSoftware, type ir } from "@lanewise/core";
import type { Entry } from "@lanewise/format";
import { emitGlsl } from "@lanewise/glsl";
import { emitWasm } from "@lanewise/wasm";
import { emitBothWgsl, type PlainWgslOptions } from "@lanewise/wgsl";

const TARGETS = ["wgsl", "glsl", "wasm", "reference"] as const;

export type Target = (typeof TARGETS)[number];

export const DEFAULT_TARGETS: readonly Target[] = ["wgsl", "glsl", "wasm"];

export function requireTargets(targets: readonly Target[]): void {
  const unknown = targets.find((target) => !TARGETS.includes(target));
  if (unknown === undefined) return;
  throw new TypeError(`There is no target "${unknown}". The targets are ${TARGETS.join(", ")}.`);
}

/** The reference gets the program as the front end made it, to catch the mistakes of any pass. */
export function emitTargets(
  program: ir.Program,
  targets: readonly Target[],
  plain: PlainWgslOptions,
): Pick<Entry, "code" | "wgsl" | "log"> {
  const reference = targets.includes("reference") && { reference: { program } };
  const proven = proveBounds(program);
  const { program: lowered, log } = lowerLogs(proven);
  if (program.entry.stage === "helper") return { ...(log && { log }), code: { ...reference } };
  const wgsl = targets.includes("wgsl") && emitBothWgsl(dropLogs(proven), lowered, plain);
  return {
    ...(wgsl && { wgsl: wgsl.plain }),
    ...(log && { log }),
    code: {
      ...(wgsl && { wgsl: wgsl.code }),
      ...(targets.includes("glsl") && { glsl: emitGlsl(proven) }),
      ...(targets.includes("wasm") && runsInSoftware(program) && { wasm: emitWasm(lowered) }),
      ...reference,
    },
  };
}
