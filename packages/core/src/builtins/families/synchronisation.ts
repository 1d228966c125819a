import { atomicType, bool, scalarType, voidType, type StructType } from "../../ir/types.ts";
import type { ScalarType, Type } from "../../ir/types.ts";
import { define, forEach, only, signature } from "../define.ts";

export const synchronisation = {
  atomicLoad: atomic("Reads an atomic.", []),
  atomicStore: atomic("Writes an atomic.", ["value"], () => voidType),
  atomicAdd: update("Adds to an atomic"),
  atomicSub: update("Subtracts from an atomic"),
  atomicMin: update("Lowers an atomic to at most `value`"),
  atomicMax: update("Raises an atomic to at least `value`"),
  atomicAnd: update("Applies `&` to an atomic"),
  atomicOr: update("Applies `|` to an atomic"),
  atomicXor: update("Applies `^` to an atomic"),
  atomicExchange: update("Writes an atomic"),
  atomicCompareExchangeWeak: atomic(
    "Writes `value` if the atomic holds `expected`, giving `old_value` and `exchanged`. It may fail for no reason, so try in a loop.",
    ["expected", "value"],
    exchangeResult,
  ),

  workgroupBarrier: barrier("workgroup memory"),
  storageBarrier: barrier("storage buffers"),
  workgroupUniformLoad: define(
    "Reads workgroup memory between two barriers, giving a value that is known to be uniform.",
    ["place"],
    () => [],
    { effect: "barrier" },
  ),
};

function atomic(
  summary: string,
  operandNames: readonly string[],
  result = (type: ScalarType): Type => type,
) {
  const overloads = forEach(["i32", "u32"] as const, (scalar) => {
    const T = scalarType(scalar);
    return signature([atomicType(scalar), ...operandNames.map(() => T)], result(T));
  });
  return define(summary, ["place", ...operandNames], overloads, { effect: "atomic" });
}

function update(action: string) {
  return atomic(`${action}, and gives what it held before.`, ["value"]);
}

function exchangeResult(type: ScalarType): StructType {
  const fields = [
    { name: "old_value", type },
    { name: "exchanged", type: bool },
  ];
  return { kind: "struct", name: "ExchangeResult", fields };
}

function barrier(memory: string) {
  const summary = `Waits for the whole workgroup, and lets it see its own writes to ${memory}.`;
  return define(summary, [], only([], voidType), { effect: "barrier" });
}
