import { voidType } from "../ir/types.ts";
import type { Builtin } from "./builtin.ts";

const table = {
  workgroupBarrier: {
    summary: "Waits for the whole workgroup, and makes its writes to workgroup memory visible.",
    parameterNames: [],
    signatures: [{ parameters: [], result: voidType }],
    componentwise: false,
    broadcasts: false,
    effect: "barrier",
  },
} satisfies Record<string, Builtin>;

export type BuiltinName = keyof typeof table;

export const builtins: Readonly<Record<BuiltinName, Builtin>> = table;

export function isBuiltinName(name: string): name is BuiltinName {
  return Object.hasOwn(table, name);
}
