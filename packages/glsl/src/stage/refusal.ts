import { analyzeEffects, builtinCalls, entryFunction, type ir } from "@lanewise/core";

/** Why WebGL2 cannot run a vertex or a fragment entry, where it cannot. */
export function findRefusal(program: ir.Program): string | undefined {
  const { name } = program.entry;
  const { writes, logs } = analyzeEffects(program).ofFunction(entryFunction(program).symbol);
  const stored = program.globals.find(({ type }) => type.kind === "texture" && type.storage);
  const written = [...writes].find(({ space }) => space === "storage");
  const [atomic] = builtinCalls(program, "atomic");
  if (stored) return `${name} uses ${stored.name}, and WebGL2 has no storage textures.`;
  if (atomic) return `${name} calls ${atomic.name}, and WebGL2 has no atomics.`;
  if (written) {
    return `${name} writes ${written.name}, and a draw on WebGL2 writes only its targets.`;
  }
  return logs ? `${name} calls console.log, and WebGL2 has nowhere to print.` : undefined;
}
