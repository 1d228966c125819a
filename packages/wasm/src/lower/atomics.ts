/**
 * Lanes take their turns in order. The updates are plain loads and stores, unless the memory is
 * storage and other threads are running the same job.
 */
import type { ir, Scalar } from "@lanewise/core";
import { JOB } from "@lanewise/format";
import { fromLanes, lane, surelyAll } from "../graph/across.ts";
import { addPhi, branch, choose, jump, meet, newLabel } from "../graph/control.ts";
import type { Graph } from "../graph/graph.ts";
import { both, equal, not, select } from "../graph/logic.ts";
import { isUniform, type Label, type Node } from "../graph/nodes.ts";
import { evaluateScalar, locateInMemory } from "./expressions.ts";
import type { Frame, InMemory } from "./frame.ts";
import { scalarOf, type Leaves } from "./leaves.ts";
import { divert, forgetLoads } from "./memory.ts";
import { readJob } from "./slots.ts";
import { binary, unary } from "./operators.ts";
import { reduce, scan, type Combiner } from "./subgroups.ts";

const COMBINERS: Partial<Record<ir.BuiltinCall["name"], Combiner>> = {
  atomicAdd: "+",
  atomicSub: "+",
  atomicMin: "min",
  atomicMax: "max",
  atomicAnd: "&",
  atomicOr: "|",
  atomicXor: "^",
};

const INSTRUCTIONS = {
  "+": "atomicAdd",
  "&": "atomicAnd",
  "|": "atomicOr",
  "^": "atomicXor",
} as const;

interface Update {
  readonly name: ir.BuiltinCall["name"];
  readonly combiner: Combiner | undefined;
  readonly scalar: Scalar;
  readonly place: InMemory;
}

export function atomic(frame: Frame, call: ir.BuiltinCall, isResultUsed: boolean): Leaves {
  const { graph } = frame;
  const { name } = call;
  const place = locateInMemory(frame, call.operands[0]!);
  const operands = call.operands.slice(1).map((operand) => evaluateScalar(frame, operand));
  if (name === "atomicSub") operands[0] = unary(graph, "-", operands[0]!);
  const update: Update = { name, combiner: COMBINERS[name], scalar: scalarOf(place.type), place };
  const { combiner, scalar } = update;
  forgetLoads(frame);

  let old: Node;
  if (combiner && isUniform(place.address) && isUniform(place.inRange)) {
    // The lanes all aim at one address, so the gang makes one update on behalf of them all.
    const total = reduce(frame, combiner, scalar, operands[0]!);
    old = updateLanes(frame, update, [total], place.inRange, 1)[0]!;
    if (isResultUsed) {
      old = binary(
        graph,
        combiner,
        scalar,
        old,
        scan(frame, combiner, scalar, operands[0]!, false),
      );
    }
  } else {
    const active = both(graph, frame.mask, place.inRange);
    old = fromLanes(graph, [...updateLanes(frame, update, operands, active, graph.lanes)]);
  }

  const result = select(graph, place.inRange, old, graph.integer(0));
  if (name !== "atomicCompareExchangeWeak") return [result];
  return [result, both(graph, place.inRange, equal(graph, old, operands[0]!))];
}

/** Updates the first `count` lanes, and gives what each found. */
function updateLanes(
  frame: Frame,
  update: Update,
  operands: Leaves,
  active: Node,
  count: number,
): Leaves {
  const { graph } = frame;
  const { address, offset, memory } = update.place;
  const lanes = Array.from({ length: count }, (_, number) => number);
  const operandsIn = (number: number) => operands.map((operand) => lane(graph, operand, number));

  function plainly(allowed: Node): Leaves {
    const [addresses, immediate] = divert(
      frame,
      address,
      offset,
      allowed,
      frame.kernel.scratch.sink,
    );
    return lanes.map((number) =>
      plainUpdate(graph, update, lane(graph, addresses, number), immediate, operandsIn(number)),
    );
  }

  function alone(): Leaves {
    if (isUniform(active)) return plainly(active);
    return choose(
      graph,
      surelyAll(graph, active),
      () => plainly(graph.boolean(true)),
      () => plainly(active),
    );
  }

  function amongThreads(): Leaves {
    return lanes.flatMap((number) =>
      choose(
        graph,
        lane(graph, active, number),
        () => [lockedUpdate(graph, update, lane(graph, address, number), operandsIn(number))],
        () => [graph.integer(0)],
      ),
    );
  }

  if (memory !== "storage") return alone();
  return choose(
    graph,
    equal(graph, readJob(frame, JOB.concurrent), graph.integer(0)),
    alone,
    amongThreads,
  );
}

function updated(
  graph: Graph,
  { combiner, scalar }: Update,
  old: Node,
  [first, second]: Leaves,
): Node {
  if (combiner) return binary(graph, combiner, scalar, old, first!);
  return second ? select(graph, equal(graph, old, first!), second, old) : first!;
}

function plainUpdate(
  graph: Graph,
  update: Update,
  address: Node,
  immediate: number,
  operands: Leaves,
) {
  const old = graph.pinned("load", "i32", 0, [address], { immediate });
  if (update.name !== "atomicLoad") {
    graph.pinned("store", "i32", 0, [address, updated(graph, update, old, operands)], {
      immediate,
    });
  }
  return old;
}

function lockedUpdate(graph: Graph, update: Update, address: Node, operands: Leaves): Node {
  const { name, combiner } = update;
  const details = { immediate: update.place.offset };
  if (name === "atomicLoad") return graph.pinned(name, "i32", 0, [address], details);
  if (!combiner) {
    const op = name === "atomicCompareExchangeWeak" ? "atomicCompareExchange" : "atomicExchange";
    return graph.pinned(op, "i32", 0, [address, ...operands], details);
  }
  if (Object.hasOwn(INSTRUCTIONS, combiner)) {
    const op = INSTRUCTIONS[combiner as keyof typeof INSTRUCTIONS];
    return graph.pinned(op, "i32", 0, [address, ...operands], details);
  }

  // There is no instruction for a minimum or a maximum, so try until no other thread interferes.
  const done = newLabel();
  const retry: Label = { phis: [], arrivals: 1 };
  const firstInside = graph.nodes.length;
  const expected = addPhi(
    graph,
    retry,
    [graph.pinned("atomicLoad", "i32", 0, [address], details)],
    true,
  );
  const attempt = graph.collect(() => {
    const wanted = updated(graph, update, expected, operands);
    branch(
      graph,
      equal(graph, wanted, expected),
      graph.collect(() => jump(graph, done)),
    );
    const found = graph.pinned(
      "atomicCompareExchange",
      "i32",
      0,
      [address, expected, wanted],
      details,
    );
    expected.operands.push(found);
    branch(
      graph,
      not(graph, equal(graph, found, expected)),
      graph.collect(() => jump(graph, retry)),
    );
    jump(graph, done);
  });
  graph.add({ op: "block", label: done, body: [{ op: "loop", label: retry, body: attempt }] });
  return meet(graph, done, [expected, expected], firstInside);
}
