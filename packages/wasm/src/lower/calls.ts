import type { ir } from "@lanewise/core";
import { assign, locate } from "./expressions.ts";
import type { Frame, Gang, Location } from "./frame.ts";
import { write } from "./locations.ts";
import { forgetLoads, store } from "./memory.ts";
import { inSlot } from "./slots.ts";

type Take = (result: Location) => void;

export function call(frame: Frame, node: ir.Call, take?: Take): void {
  const { graph } = frame;
  const callee = frame.kernel.callees.get(node.callee)!;
  const everyLane = graph.boolean(true);
  const places = callee.parameters.map((slot) => inSlot(frame, slot));
  store(frame, inSlot(frame, callee.mask), [frame.mask], everyLane);
  places.forEach((place, at) => write(frame, place, locate(frame, node.operands[at]!), everyLane));

  const details = { immediate: callee.index };
  if (callee.holdsBarrier) {
    graph.pinned("callTogether", "i32", 0, [frame.job, frame.scratch, graph.integer(0)], details);
  } else {
    graph.pinned("call", "i32", 0, [frame.job, frame.scratch, frame.number], details);
  }
  forgetLoads(frame);

  callee.definition.parameters.forEach(({ space }, at) => {
    if (space === "inout") assign(frame, node.operands[at]!, places[at]!);
  });
  if (callee.result) take?.(inSlot(frame, callee.result));
}

/** `workgroupUniformLoad` reads between two barriers. The others are one barrier. */
export function barrier(frame: Frame, node: ir.BuiltinCall, take?: Take): void {
  addBarrier(frame);
  const [place] = node.operands;
  if (!place) return;
  take?.(locate(frame, place));
  addBarrier(frame);
}

export function addBarrier(gang: Gang): void {
  gang.graph.pinned("barrier", "i32", 0, []);
  forgetLoads(gang);
  // Loading again costs less than keeping a value for each gang.
  gang.loads.fixed.clear();
}
