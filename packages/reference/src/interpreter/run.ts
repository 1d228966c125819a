/** Sets up the workgroups and invocations of a program, and runs them one workgroup at a time. */
import { bool, entryFunction, isBuffer, layoutOf, zeroValue } from "@lanewise/core";
import type { ir, PixelState, Value } from "@lanewise/core";
import type { Extent } from "@lanewise/format";
import type { Grid } from "@lanewise/runtime/backend";
import type { Reporter } from "../findings.ts";
import { seatsOf, type LaneOrder } from "./lanes.ts";
import { bytesOf, type Memory } from "./memory.ts";
import type { Dispatch, Invocation, Workgroup } from "./state.ts";
import { runFunction } from "./statements.ts";
import { observe, type Held } from "./unspecified.ts";

/** What stays the same for all that one device runs. */
export interface Machine {
  readonly subgroupSize: number;
  readonly lanes: LaneOrder;
  readonly reporter: Reporter;
}

export interface Job extends Machine {
  readonly program: ir.Program;
  /** Present where the program was a fragment entry. */
  readonly fragment?: PixelState;
  /** In the order of the program's bindings. `length` counts the elements of an unsized array. */
  readonly bindings: readonly { readonly words: Uint32Array; readonly length: number }[];
  /** In the order of the program's overrides, with 0 or 1 for a `bool`. */
  readonly overrides: readonly number[];
}

export function runKernel(job: Job, grid: Grid): void {
  const entry = entryFunction(job.program);
  for (const invocations of workgroupsOf(job, grid)) {
    for (const invocation of invocations) {
      for (const parameter of entry.parameters) {
        invocation.variables.set(parameter, inputOf(parameter.input!, invocation, job, grid));
      }
    }
    runFunction(entry, invocations);
  }
}

/** Runs a helper as a lone invocation. Gives its result, and its parameters as it left them. */
export function runHelper(job: Job, operands: readonly Value[]) {
  const helper = entryFunction(job.program);
  const [invocations] = workgroupsOf(job, { threads: [1, 1, 1], workgroups: [1, 1, 1] });
  const { variables } = invocations![0]!;
  helper.parameters.forEach((parameter, at) => variables.set(parameter, operands[at]!));
  const result = observe(runFunction(helper, invocations!));
  return {
    result: (result as readonly Value[])[0]!,
    parameters: helper.parameters.map((parameter) => observe(variables.get(parameter)!)),
  };
}

function* workgroupsOf(job: Job, grid: Grid): Generator<Invocation[]> {
  const { entry, functions } = job.program;
  const subgroupSize = entry.subgroupSize ?? job.subgroupSize;
  const size = entry.workgroupSize;
  const seats = seatsOf(volumeOf(size), entry.subgroupSize ? "linear" : job.lanes);
  const dispatch: Dispatch = {
    reporter: job.reporter,
    functions: new Map(functions.map((definition) => [definition.symbol, definition])),
    subgroupSize,
    fragment: job.fragment,
    sawNotFinite: false,
  };
  const bindings = bindingMemories(job);
  const initialValues = initialValuesOf(job);

  for (let number = 0; number < volumeOf(grid.workgroups); number++) {
    const id = coordinatesOf(number, grid.workgroups);
    const memories = new Map([...bindings, ...workgroupMemories(job.program)]);
    const workgroup: Workgroup = { id, memories, phases: { workgroup: 0, storage: 0 } };
    yield seats.flatMap((seat, localIndex) => {
      const [x, y, z] = coordinatesOf(localIndex, size);
      const globalId = [id[0] * size[0] + x, id[1] * size[1] + y, id[2] * size[2] + z] as const;
      if (globalId.some((coordinate, axis) => coordinate >= grid.threads[axis]!)) return [];
      const subgroup = Math.floor(seat / subgroupSize);
      const lane = seat % subgroupSize;
      const variables = new Map(initialValues);
      return { dispatch, workgroup, globalId, localIndex, subgroup, lane, variables };
    });
  }
}

function bindingMemories({ program, bindings }: Job): [ir.Variable, Memory][] {
  return program.globals.filter(isBuffer).map((variable, position) => {
    const layout = layoutOf(variable.type, variable.space);
    const history = variable.access === "read_write" ? new Map() : undefined;
    const { words, length } = bindings[position]!;
    return [variable, { bytes: bytesOf(words), layout, length, history }];
  });
}

function workgroupMemories(program: ir.Program): [ir.Variable, Memory][] {
  const variables = program.globals.filter(({ space }) => space === "workgroup");
  return variables.map((variable) => {
    const layout = layoutOf(variable.type, "storage");
    const bytes = new DataView(new ArrayBuffer(layout.bytes));
    return [variable, { bytes, layout, length: 0, history: new Map() }];
  });
}

function initialValuesOf({ program, overrides }: Job): Map<ir.Variable, Held> {
  const values = new Map<ir.Variable, Held>();
  let overrideCount = 0;
  for (const variable of program.globals) {
    if (isBuffer(variable) || variable.space === "workgroup") continue;
    const { space, type, initial = zeroValue(type) } = variable;
    const value = space === "override" ? overrides[overrideCount++]! : initial;
    values.set(variable, type === bool ? Boolean(value) : value);
  }
  return values;
}

function inputOf(input: ir.BuiltinInput, invocation: Invocation, job: Job, grid: Grid): Value {
  const { workgroupSize } = job.program.entry;
  const { subgroupSize } = invocation.dispatch;
  switch (input) {
    case "global_invocation_id":
      return invocation.globalId;
    case "local_invocation_id":
      return coordinatesOf(invocation.localIndex, workgroupSize);
    case "local_invocation_index":
      return invocation.localIndex;
    case "workgroup_id":
      return invocation.workgroup.id;
    case "num_workgroups":
      return grid.workgroups;
    case "subgroup_size":
      return subgroupSize;
    case "subgroup_invocation_id":
      return invocation.lane;
    case "subgroup_id":
      return invocation.subgroup;
    case "num_subgroups":
      return Math.ceil(volumeOf(workgroupSize) / subgroupSize);
    default:
      throw new TypeError(`A kernel has no ${input}.`);
  }
}

function volumeOf([x, y, z]: Extent): number {
  return x * y * z;
}

/** x varies fastest. */
function coordinatesOf(index: number, [x, y]: Extent): Extent {
  return [index % x, Math.floor(index / x) % y, Math.floor(index / (x * y))];
}
