/**
 * WebGPU runs only whole workgroups, at most 65,535 along an axis, and cannot bind an empty buffer.
 * These passes make up for that by reading the dispatch block, a uniform that the runtime fills.
 */
import {
  bool,
  build,
  entryFunction,
  isBound,
  isUnsized,
  mapBodies,
  needsWholeWorkgroups,
  rewriteExpressions,
  rootVariable,
  u32,
  type ir,
  type StructType,
} from "@lanewise/core";
import { FOLD_WIDTH } from "@lanewise/format";
import { alignedField } from "../aligned.ts";
import {
  globalIdFromParts,
  rewriteInputs,
  unfold,
  vec3u,
  type Prologue,
  type Supplies,
} from "../inputs.ts";

/** The block's fields, in the order of the format's `DISPATCH_BLOCK`. The lengths come last. */
const FIELDS = ["threads", "workgroups", "first_workgroup"] as const;

interface DispatchBlock extends ir.BufferVariable {
  readonly isDispatchBlock: true;
}

/** The override that says that a dispatch needs only the block's thread and workgroup counts. */
interface RegularSwitch extends ir.ModuleVariable {
  readonly isRegularSwitch: true;
}

function unlessRegular(regular: ir.Variable, statement: ir.Statement): ir.Statement {
  return build.branch(build.unary("!", build.read(regular)), [statement]);
}

export function dispatchBlockOf(program: ir.Program): ir.BufferVariable | undefined {
  return program.globals.find((global): global is DispatchBlock => "isDispatchBlock" in global);
}

/** Adds the dispatch block, in the first free slot of group 0. A draw needs only its lengths. */
export function declareDispatchBlock(program: ir.Program): ir.Program {
  if (program.entry.stage !== "compute" && unsizedBuffers(program).length === 0) return program;
  const lengths = unsizedBuffers(program).map(({ name }, position) =>
    position === 0 ? alignedField(`${name}_length`, u32) : { name: `${name}_length`, type: u32 },
  );
  const type: StructType = {
    kind: "struct",
    name: "Dispatch",
    fields: [...FIELDS.map((name) => ({ name, type: vec3u })), ...lengths],
  };
  const bound = program.globals.filter(isBound);
  const taken = new Set(bound.filter(({ group }) => group === 0).map(({ binding }) => binding));
  let binding = 0;
  while (taken.has(binding)) binding++;
  const block: DispatchBlock = {
    isDispatchBlock: true,
    space: "uniform",
    access: "read",
    name: "dispatch",
    type,
    group: 0,
    binding,
    span: program.entry.span,
  };
  return { ...program, globals: [...program.globals, block] };
}

/** Numbers the workgroups within the whole dispatch, and stops the spare invocations. */
export function followDispatchSize(program: ir.Program): ir.Program {
  const { entry } = program;
  if (entry.stage !== "compute") return program;
  const { workgroupSize, span } = entry;
  const block = build.read(dispatchBlockOf(program)!);
  const field = (name: (typeof FIELDS)[number]) => build.field(block, FIELDS.indexOf(name));
  const folded: ir.ModuleVariable = {
    space: "override",
    name: "folded",
    type: bool,
    initial: false,
    span,
  };
  const regular: RegularSwitch = { ...folded, name: "regular", isRegularSwitch: true };
  const stop: ir.Block = [{ kind: "return", span }];

  function workgroupId({ device, step }: Prologue): ir.Expression {
    const given = device("workgroup_id");
    const id = build.temporary("var", "id", vec3u, span);
    const number = build.temporary("let", "number", u32, span);
    const rows = build.binary("*", build.part(given, 1), build.constant(u32, FOLD_WIDTH, span));
    const counts = field("workgroups");
    const cell = unfold(build.read(number), build.part(counts, 0), build.part(counts, 1));
    step(build.declare(id, given));
    step(
      unlessRegular(
        regular,
        build.assign(build.read(id), build.binary("+", build.read(id), field("first_workgroup"))),
      ),
    );
    step(
      build.branch(build.read(folded), [
        build.declare(number, build.binary("+", rows, build.part(given, 0))),
        build.assign(build.read(id), cell),
        build.branch(
          build.binary(">=", build.part(build.read(id), 2), build.part(counts, 2)),
          stop,
        ),
      ]),
    );
    return build.read(id);
  }

  function stopSpareInvocations({ input, step }: Prologue): void {
    // Asking for the workgroup's id stops the spare workgroups of a folded dispatch.
    input("workgroup_id");
    // Along an axis where workgroups are one invocation wide, none is spare.
    const axes = [0, 1, 2].filter((axis) => workgroupSize[axis]! > 1);
    if (axes.length === 0 || needsWholeWorkgroups(program)) return;
    const id = build.swizzle(input("global_invocation_id"), axes);
    const beyond = build.binary(">=", id, build.swizzle(field("threads"), axes));
    step(
      build.branch(axes.length === 1 ? beyond : build.builtin("any", bool, [beyond], span), stop),
    );
  }

  const supplies: Supplies = {
    num_workgroups: () => field("workgroups"),
    workgroup_id: workgroupId,
    global_invocation_id: (prologue) => globalIdFromParts(entry, prologue),
  };
  const rewritten = rewriteInputs(program, supplies, stopSpareInvocations);
  return { ...rewritten, globals: [...program.globals, folded, regular] };
}

/**
 * Takes the length of each unsized array from the block, if there is one. There it can be 0.
 *
 * The entry point reads each length once, and asks for the buffer's own beside it. A driver that
 * clamps every index itself then has that at hand, and does not work it out again in each loop.
 * WGSL takes such a copy to vary between invocations, so a kernel with barriers goes without, and
 * so does a fragment, which may have derivatives.
 */
export function readLengthsFromBlock(program: ir.Program): ir.Program {
  const variable = dispatchBlockOf(program);
  const buffers = unsizedBuffers(program);
  if (!variable || buffers.length === 0) return program;
  const mayCopy = !needsWholeWorkgroups(program) && program.entry.stage !== "fragment";
  const regular = program.globals.find((global) => "isRegularSwitch" in global);
  const copies = new Map<ir.Variable, ir.ModuleVariable>();
  const start: ir.Statement[] = [];

  function readLength(node: ir.Expression): ir.Expression {
    if (node.kind !== "length") return node;
    const { span } = node;
    const buffer = rootVariable(node.base) as ir.GlobalVariable;
    const given = build.field(build.read(variable!), FIELDS.length + buffers.indexOf(buffer));
    if (!mayCopy) return regular ? build.conditional(build.read(regular), node, given) : given;
    if (!copies.has(buffer)) {
      const copy: ir.ModuleVariable = {
        space: "private",
        name: `${buffer.name}_length`,
        type: u32,
        span,
      };
      copies.set(buffer, copy);
      const shorten = build.assign(
        build.read(copy),
        build.builtin("min", u32, [given, node], span),
      );
      start.push(
        ...(regular
          ? [build.assign(build.read(copy), node), unlessRegular(regular, shorten)]
          : [shorten]),
      );
    }
    return build.read(copies.get(buffer)!, span);
  }

  const rewritten = mapBodies(program, (body) => rewriteExpressions(body, readLength));
  const entry = entryFunction(rewritten);
  return {
    ...rewritten,
    functions: rewritten.functions.with(-1, { ...entry, body: [...start, ...entry.body] }),
    globals: [...program.globals, ...copies.values()],
  };
}

function unsizedBuffers(program: ir.Program): ir.GlobalVariable[] {
  return program.globals.filter(({ type }) => isUnsized(type));
}
