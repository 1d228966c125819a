import { isBuffer, type ir } from "@lanewise/core";
import { STAGE_GROUPS } from "@lanewise/format";
import { dispatchBlockOf } from "./passes/dispatch.ts";

type Bound = ir.BufferVariable | ir.HandleVariable;

export type Slots = (variable: Bound) => Pick<Bound, "group" | "binding">;

export const authorsSlots: Slots = ({ group, binding }) => ({ group, binding });

/** The two stages of a pipeline may come from different files, so each has a group to itself. */
export function runtimeSlots(program: ir.Program): Slots {
  const { entry, globals } = program;
  if (entry.stage !== "vertex" && entry.stage !== "fragment") return authorsSlots;
  const group = STAGE_GROUPS[entry.stage];
  const block = dispatchBlockOf(program);
  const order: readonly (ir.GlobalVariable | undefined)[] = [
    ...globals.filter((global) => isBuffer(global) && global !== block),
    ...globals.filter(({ space }) => space === "handle"),
    block,
  ];
  return (variable) => ({ group, binding: order.indexOf(variable) });
}
