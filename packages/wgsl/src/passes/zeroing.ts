/**
 * In a shader that has no barrier, SwiftShader zeroes workgroup memory again for each subgroup,
 * which loses what the earlier ones added to an atomic. Zeroing ends in a barrier on every driver,
 * so one more beside it costs next to nothing.
 */
import {
  build,
  builtinCalls,
  entryFunction,
  voidType,
  workgroupBytes,
  type ir,
} from "@lanewise/core";

export function awaitZeroing(program: ir.Program): ir.Program {
  if (workgroupBytes(program) === 0 || builtinCalls(program, "barrier").length > 0) return program;
  const entry = entryFunction(program);
  const { span } = entry;
  const value = build.builtin("workgroupBarrier", voidType, [], span);
  const body: ir.Block = [{ kind: "evaluate", span, value }, ...entry.body];
  return { ...program, functions: program.functions.with(-1, { ...entry, body }) };
}
