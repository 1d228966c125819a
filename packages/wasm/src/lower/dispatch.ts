/** The exported function: the loops that deal a range of workgroups out to gangs. */
import { entryFunction, type ir } from "@lanewise/core";
import { JOB } from "@lanewise/format";
import { addPhi, branch, countUp, jump } from "../graph/control.ts";
import { divide, remainder } from "../graph/division.ts";
import type { Graph } from "../graph/graph.ts";
import { add, min, scale, subtract } from "../graph/integers.ts";
import { both, equal, less, select } from "../graph/logic.ts";
import { isUniform, PARAMETERS, type Label, type Node } from "../graph/nodes.ts";
import { addBarrier } from "./calls.ts";
import type { Gang, Kernel } from "./frame.ts";
import { currentGang, lowerBody, newGang, type Given } from "./functions.ts";
import type { Leaves } from "./leaves.ts";
import { initialValueOf } from "./locations.ts";
import { underMask, withMask } from "./masks.ts";
import { readJob } from "./slots.ts";

const AXES = [0, 1, 2] as const;

interface Ids {
  readonly global: Leaves;
  readonly local: Leaves;
  readonly workgroup: Leaves;
  readonly localIndex: Node;
}

export function lowerEntry(kernel: Kernel): Graph {
  const { cooperative } = kernel.plan;
  const gang = newGang(kernel, (graph) =>
    cooperative ? currentGang(kernel, graph) : graph.integer(0),
  );
  const { graph } = gang;
  const [first, end] = [graph.parameter(PARAMETERS.first), graph.parameter(PARAMETERS.end)];
  if (cooperative) countUp(graph, first, end, 1, (number) => runWorkgroup(gang, number));
  else runRows(gang, first, end);
  return graph;
}

function workgroupCounts(gang: Gang): Leaves {
  return AXES.map((axis) => readJob(gang, JOB.workgroups + axis));
}

/** The position of an item in a grid whose x varies fastest. */
function unflatten(graph: Graph, number: Node, [width, height]: Leaves): Leaves {
  const row = divide(graph, number, width!, false);
  return [
    remainder(graph, number, width!, false),
    remainder(graph, row, height!, false),
    divide(graph, row, height!, false),
  ];
}

/** One workgroup, whose gangs take consecutive local indices. */
function runWorkgroup(gang: Gang, number: Node): void {
  const { graph, kernel } = gang;
  const { size, invocations, wholeWorkgroups } = kernel.plan;
  const { offset, bytes } = kernel.workgroupArea;
  if (bytes > 0) {
    graph.pinned("clear", "i32", 0, [add(graph, gang.scratch, graph.integer(offset))], {
      immediate: bytes,
    });
  }
  addBarrier(gang);

  const workgroup = unflatten(graph, number, workgroupCounts(gang));
  const localIndex = graph.ramp(scale(graph, gang.number, graph.lanes), 1);
  const local =
    size[0] === invocations
      ? [localIndex, graph.integer(0), graph.integer(0)]
      : unflatten(
          graph,
          localIndex,
          size.map((extent) => graph.integer(extent)),
        );
  const global = AXES.map((axis) =>
    add(graph, scale(graph, workgroup[axis]!, size[axis]), local[axis]!),
  );
  const invoke = () => lowerInvocation(gang, { global, local, workgroup, localIndex });

  withMask(gang, less(graph, localIndex, graph.integer(invocations), false), () => {
    if (wholeWorkgroups) return invoke();
    const wanted = AXES.filter((axis) => size[axis] > 1)
      .map((axis) => less(graph, global[axis]!, readJob(gang, JOB.threads + axis), false))
      .reduce((left, right) => both(graph, left, right), graph.boolean(true));
    return underMask(gang, wanted, invoke);
  });
}

/**
 * Invocations that do not cooperate have no use for workgroups. So neighbours along x are fused,
 * and gangs sweep each row of the run from end to end, whatever the workgroup's width.
 */
function runRows(gang: Gang, first: Node, end: Node): void {
  const { graph } = gang;
  const { size } = gang.kernel.plan;
  const counts = workgroupCounts(gang);
  const label: Label = { phis: [], arrivals: 1 };
  const number = addPhi(graph, label, [first], true);
  const body = graph.collect(() => {
    const start = unflatten(graph, number, counts);
    const toEdge = subtract(graph, counts[0]!, start[0]!);
    const length = min(graph, subtract(graph, end, number), toEdge, false);

    function along(axis: 0 | 1 | 2, step: number, visit: (position: Node, to: Node) => void): void {
      const from = scale(graph, start[axis]!, size[axis]);
      const beyond = add(graph, start[axis]!, axis === 0 ? length : graph.integer(1));
      const isLast = equal(graph, beyond, counts[axis]!);
      const to = select(
        graph,
        isLast,
        readJob(gang, JOB.threads + axis),
        scale(graph, beyond, size[axis]),
      );
      if (axis > 0 && size[axis] === 1) visit(from, to);
      else countUp(graph, from, to, step, (position) => visit(position, to));
    }

    along(2, 1, (z) =>
      along(1, 1, (y) =>
        along(0, graph.lanes, (x, to) => {
          const inRow = less(graph, graph.laneNumbers(), subtract(graph, to, x), false);
          withMask(gang, inRow, () =>
            lowerInvocation(gang, idsOfGlobal(gang, [graph.ramp(x, 1), y, z])),
          );
        }),
      ),
    );
    const next = add(graph, number, length);
    number.operands.push(next);
    branch(
      graph,
      less(graph, next, end, false),
      graph.collect(() => jump(graph, label)),
    );
  });
  branch(graph, less(graph, first, end, false), [{ op: "loop", label, body }]);
}

function idsOfGlobal({ graph, kernel }: Gang, global: Leaves): Ids {
  const { size } = kernel.plan;
  const local = AXES.map((axis) =>
    remainder(graph, global[axis]!, graph.integer(size[axis]), false),
  );
  const workgroup = AXES.map((axis) =>
    divide(graph, global[axis]!, graph.integer(size[axis]), false),
  );
  const row = add(graph, local[1]!, scale(graph, local[2]!, size[1]));
  return {
    global,
    local,
    workgroup,
    localIndex: add(graph, local[0]!, scale(graph, row, size[0])),
  };
}

function lowerInvocation(gang: Gang, ids: Ids): void {
  const { program, plan } = gang.kernel;
  const definition = entryFunction(program);
  const given = definition.parameters.map((variable): Given => {
    const leaves = inputOf(gang, variable.input!, ids);
    // Around a barrier, a jump is the gang's to take only if the whole workgroup takes it.
    const perGang = plan.holdsBarrier && !SAME_FOR_WORKGROUP.has(variable.input!);
    const varies = (leaf: Node) => !isUniform(leaf) || (perGang && leaf.op !== "constant");
    const varying = leaves.reduce((set, leaf, at) => set | (Number(varies(leaf)) << at), 0);
    return { variable, value: { kind: "registers", type: variable.type, leaves }, varying };
  });
  for (const variable of program.globals) {
    if (variable.space === "private") {
      given.push({ variable, value: initialValueOf(variable), varying: 0 });
    }
  }
  lowerBody(gang, definition, given);
}

const SAME_FOR_WORKGROUP: ReadonlySet<ir.BuiltinInput> = new Set([
  "workgroup_id",
  "num_workgroups",
]);

function inputOf(gang: Gang, input: ir.BuiltinInput, ids: Ids): Leaves {
  const { graph } = gang;
  switch (input) {
    case "global_invocation_id":
      return ids.global;
    case "local_invocation_id":
      return ids.local;
    case "local_invocation_index":
      return [ids.localIndex];
    case "workgroup_id":
      return ids.workgroup;
    case "num_workgroups":
      return workgroupCounts(gang);
    case "subgroup_size":
      return [graph.integer(graph.lanes)];
    case "subgroup_invocation_id":
      return [graph.laneNumbers()];
    case "subgroup_id":
      return [gang.number];
    case "num_subgroups":
      return [graph.integer(gang.kernel.plan.gangs)];
    default:
      throw new TypeError(`A kernel has no ${input}.`);
  }
}
