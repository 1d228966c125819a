/**
 * How a kernel is laid over fragments. A fragment computes as many consecutive invocations as fill
 * whole texels of each array that they write, and holds the words of those elements in a window.
 */
import {
  arrayType,
  build,
  builtinCalls,
  isBuffer,
  isLooseVote,
  layoutOf,
  outermostIndex,
  PORTABLE_SUBGROUP_SIZE,
  rootVariable,
  u32,
  vectorType,
  visitExpressions,
  visitStatements,
  type ir,
  type Span,
  type Tier,
} from "@lanewise/core";
import {
  ATTACHMENTS,
  type ArrayLayout,
  type GlslOutput,
  type StructLayout,
} from "@lanewise/format";
import { takesFixedTime } from "./agreement.ts";
import { count } from "./counting.ts";
import { createDispatchBlock, type DispatchBlock } from "./dispatch.ts";

export const texelType = vectorType("u32", 4);

const MOST_STATEMENTS_COPIED = 60;

export interface BufferPlan {
  readonly bindings: readonly ir.BufferVariable[];
  /** Each storage buffer as the array of texels that it is on the device. */
  readonly textures: ReadonlyMap<ir.Variable, ir.BufferVariable>;
  readonly dispatch: DispatchBlock;
}

export interface LanePlan {
  /** How many lanes one fragment runs. */
  readonly invocations: number;
  /** Drivers can afford a copy of the code for each lane. */
  readonly isSmall: boolean;
  /** Which of the fragment's invocations is running. */
  readonly lane: ir.ModuleVariable;
  /** The value of `lane`, which is a constant where there is only one. */
  readonly currentLane: ir.Expression;
}

export interface Plan extends BufferPlan, LanePlan, Pick<Tier, "isOwnElement"> {
  /** As in the format's `GlslKernel`. */
  readonly run: number;
  /** Invocations may differ in how long they take, so neighbours are drawn in tiles. */
  readonly hasLoops: boolean;
  /** Spare invocations run like the others, and only their writes are dropped. */
  readonly runsSpares: boolean;
  /** The `gid.x` of the fragment's first invocation. */
  readonly first: ir.ModuleVariable;
  readonly windows: readonly Window[];
}

/** An outermost array of a storage buffer, with its offset and stride in words. */
export interface Column {
  readonly buffer: ir.BufferVariable;
  readonly offset: number;
  readonly stride: number;
  readonly length: number | undefined;
}

/** The words of a fragment's own elements in one column. */
export interface Window extends Column {
  /** Stands for the buffer in each access that the window serves, until storage is lowered. */
  readonly view: ir.BufferVariable;
  /** One texel, or an array of `texels`. */
  readonly variable: ir.ModuleVariable;
  readonly texels: number;
  /** Its texels are texels of the buffer too. */
  readonly isAligned: boolean;
  /** Absent where the kernel only reads it. */
  readonly output: GlslOutput | undefined;
}

export function planKernel(program: ir.Program, { isOwnElement }: Tier): Plan {
  const { workgroupSize, span } = program.entry;
  const bindings = program.globals.filter(isBuffer);
  const { textures, dispatch } = planBuffers(bindings, span);
  const columns = findColumns(program, isOwnElement);
  const hasSubgroups = !builtinCalls(program, "subgroup").every(isLooseVote);
  const { statements, hasLoops } = survey(program);
  const isSmall = statements <= MOST_STATEMENTS_COPIED;
  // Packing saves fetches and a pass. Beside much other work that is nothing, and it costs parallelism.
  const packed = isSmall ? invocationsFor(columns.written) : 1;
  const invocations = hasSubgroups ? PORTABLE_SUBGROUP_SIZE : packed;
  const run = hasSubgroups && workgroupSize[0] % invocations ? workgroupSize[0] : invocations;

  function windowOn(column: Column, isWritten: boolean): Window {
    const { buffer, offset, stride, length } = column;
    const texels = planesOf(column, invocations);
    const type = texels === 1 ? texelType : arrayType(texelType, texels);
    const binding = bindings.indexOf(buffer);
    const name = `${buffer.name}_own`;
    return {
      ...column,
      // Each lane sees another element through it, so nothing may take it for a constant.
      view: {
        ...buffer,
        access: "read_write",
        name,
        group: dispatch.variable.group + 1 + binding,
        binding: offset,
      },
      variable: { space: "private", name, type, span },
      texels,
      isAligned: run === invocations && offset % 4 === 0 && (invocations * stride) % 4 === 0,
      output: isWritten
        ? { binding, offset, stride, ...(length && { length }), planes: texels }
        : undefined,
    };
  }

  // Reading through a window pays only where several invocations then share a fetch.
  const sharing = columns.read
    .map((column) => windowOn(column, false))
    .filter(({ isAligned, texels }) => isAligned && texels < invocations);
  const lane: ir.ModuleVariable = { space: "private", name: "lane", type: u32, span };
  return {
    isOwnElement,
    bindings,
    textures,
    dispatch,
    invocations,
    run,
    hasLoops,
    runsSpares: !hasSubgroups && takesFixedTime(program),
    isSmall,
    first: { space: "private", name: "first_invocation", type: u32, span },
    lane,
    currentLane: invocations === 1 ? count(0, span) : build.read(lane),
    windows: [...columns.written.map((column) => windowOn(column, true)), ...sharing],
  };
}

export function planBuffers(bindings: readonly ir.BufferVariable[], span: Span): BufferPlan {
  const dispatch = createDispatchBlock(bindings, span);
  const storage = bindings.filter(({ space }) => space === "storage");
  const textures = new Map(
    storage.map((buffer, at) => [buffer, asTexture(buffer, dispatch.variable.group, 1 + at)]),
  );
  return { bindings, textures, dispatch };
}

/** The statements are counted as a driver has them, with every call inlined. */
function survey({ functions }: ir.Program) {
  const sizes = new Map<ir.FunctionSymbol, number>();
  let statements = 0;
  let hasLoops = false;

  for (const { symbol, body } of functions) {
    statements = 0;
    visitStatements(body, (node) => {
      const value = (node.kind === "declare" || node.kind === "evaluate") && node.value;
      statements += value && value.kind === "call" ? 1 + sizes.get(value.callee)! : 1;
      hasLoops ||= node.kind === "loop";
    });
    sizes.set(symbol, statements);
  }
  return { statements, hasLoops };
}

function asTexture(buffer: ir.BufferVariable, group: number, binding: number): ir.BufferVariable {
  return { ...buffer, access: "read", type: arrayType(texelType, undefined), group, binding };
}

/** The columns that the program writes, and the others of which it reads element `gid.x`. */
function findColumns(program: ir.Program, isOwnElement: Tier["isOwnElement"]) {
  const written: Column[] = [];
  const read: Column[] = [];

  function note(columns: Column[], access: ir.IndexAccess | undefined): void {
    if (!access || !isOwnElement(access)) return;
    const column = columnAt(access.base);
    if (![...written, ...columns].some((known) => isSameColumn(known, column))) {
      columns.push(column);
    }
  }

  for (const { body } of program.functions) {
    visitStatements(body, (node) => {
      if (node.kind === "assign") note(written, outermostIndex(node.place));
    });
  }
  for (const { body } of program.functions) {
    visitExpressions(body, (node) => node.kind === "index" && note(read, node));
  }
  return { written, read };
}

/** The column that a storage buffer, or a chain of fields in one, is. */
export function columnAt(array: ir.Expression): Column {
  const buffer = rootVariable(array) as ir.BufferVariable;
  const { stride, length } = layoutOf(array.type, "storage") as ArrayLayout;
  let offset = 0;
  for (let node = array; node.kind === "field"; node = node.base) {
    offset += (layoutOf(node.base.type, "storage") as StructLayout).fields[node.field]!.offset;
  }
  return { buffer, offset: offset / 4, stride: stride / 4, length };
}

export function isSameColumn(one: Column, other: Column): boolean {
  return one.buffer === other.buffer && one.offset === other.offset;
}

/** The fewest that fill whole texels, unless the planes that this adds would take another pass. */
function invocationsFor(written: readonly Column[]): number {
  const passesWith = (invocations: number) => {
    const planes = written.reduce((sum, column) => sum + planesOf(column, invocations), 0);
    return Math.ceil(planes / ATTACHMENTS);
  };
  const filling = [1, 2, 4].find((each) =>
    written.every(({ stride }) => (each * stride) % 4 === 0),
  )!;
  return passesWith(filling) > passesWith(1) ? 1 : filling;
}

function planesOf({ stride }: Column, invocations: number): number {
  return Math.ceil((invocations * stride) / 4);
}
