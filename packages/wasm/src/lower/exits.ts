/** Where paths that the whole gang takes meet again. */
import type { ir } from "@lanewise/core";
import { jump, meet, newLabel } from "../graph/control.ts";
import type { Exit, Frame } from "./frame.ts";

export function leave(frame: Frame, exit: Exit): void {
  exit.arrivals.push(frame.registers.changesSince(exit.depth));
  jump(frame.graph, exit.label);
}

/** Lowers code that paths may {@link leave}, and says whether any path gets past it. */
export function withExit(frame: Frame, lower: (exit: Exit) => boolean): boolean {
  const { graph, registers } = frame;
  const exit: Exit = { label: newLabel(), depth: registers.depth, arrivals: [] };
  const { label, arrivals } = exit;
  const firstInside = graph.nodes.length;
  const body = graph.collect(() =>
    registers.scoped(() => {
      if (lower(exit)) leave(frame, exit);
    }),
  );

  const last = body.at(-1);
  if (arrivals.length === 1 && last?.op === "jump" && last.label === label) {
    for (const step of body.slice(0, -1)) graph.add(step);
    for (const [variable, leaves] of arrivals[0]!) registers.set(variable, leaves);
    return true;
  }

  graph.add({ op: "block", label, body });
  for (const variable of new Set<ir.Variable>(arrivals.flatMap((changes) => [...changes.keys()]))) {
    const before = registers.get(variable)!;
    const incoming = arrivals.map((changes) => changes.get(variable) ?? before);
    const after = before.map((_, at) =>
      meet(
        graph,
        label,
        incoming.map((leaves) => leaves[at]!),
        firstInside,
      ),
    );
    registers.set(variable, after);
  }
  return arrivals.length > 0;
}
