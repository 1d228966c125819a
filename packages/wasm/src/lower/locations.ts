/** Finding variables and their parts, and moving whole values between them. */
import { elementCount, elementType, isBuffer, isIndexable, isZero, layoutOf } from "@lanewise/core";
import { zeroValue, type ir, type Type, type Value } from "@lanewise/core";
import { countUp } from "../graph/control.ts";
import type { Graph } from "../graph/graph.ts";
import { add, scale } from "../graph/integers.ts";
import { both, equal, less, select } from "../graph/logic.ts";
import type { Node } from "../graph/nodes.ts";
import type { Frame, Gang, InMemory, Known, Location } from "./frame.ts";
import { flatten, leavesOf, MOST_LEAVES, partOf, type Leaves } from "./leaves.ts";
import { forgetLoads, load, spacingOf, store } from "./memory.ts";
import { allocateSlot, inScratch, inSlot, readJob } from "./slots.ts";

export function locateVariable(frame: Frame, variable: ir.Variable): Location {
  const { type } = variable;
  const leaves = frame.registers.get(variable);
  if (leaves) return { kind: "registers", type, leaves };
  let location = frame.residents.get(variable);
  if (!location) frame.residents.set(variable, (location = locateGlobal(frame, variable)));
  return location;
}

function locateGlobal(gang: Gang, variable: ir.Variable): Location {
  const { kernel, graph } = gang;
  const { type } = variable;
  const word = kernel.jobWords.get(variable)!;
  if (isBuffer(variable)) {
    return {
      kind: "memory",
      type,
      layout: layoutOf(type, variable.space),
      memory: variable.access === "read" ? "fixed" : "storage",
      address: readJob(gang, word),
      offset: 0,
      inRange: graph.boolean(true),
      length: readJob(gang, word + 1),
    };
  }
  switch (variable.space) {
    case "override":
      return { ...inScratch(gang, type, "fixed", 4 * word), address: gang.job };
    case "workgroup":
      return inScratch(gang, type, "workgroup", kernel.workgroupOffsets.get(variable)!);
    case "private":
      return inSlot(gang, kernel.sharedPrivates.get(variable)!);
    case "constant":
      return initialValueOf(variable);
    default:
      throw new TypeError(`${variable.name} is used before it is declared.`);
  }
}

export function initialValueOf({ type, initial }: ir.ModuleVariable): Known {
  return { kind: "constant", type, value: initial ?? zeroValue(type) };
}

/** The field, component, column or element at a position that is in range. */
export function partAt(gang: Gang, whole: Location, position: number): Location {
  const { packing } = gang.kernel;
  const type = partType(whole.type, position);
  switch (whole.kind) {
    case "constant":
      return { kind: "constant", type, value: (whole.value as readonly Value[])[position]! };
    case "registers": {
      const start = packing.startOf(whole.type, position);
      return {
        kind: "registers",
        type,
        leaves: whole.leaves.slice(start, start + packing.countOf(type)),
      };
    }
    case "memory":
      return partInMemory(gang, whole, position);
  }
}

export function partInMemory(gang: Gang, whole: InMemory, position: number): InMemory {
  const { offset, layout } = partOf(whole.layout, position);
  const type = partType(whole.type, position);
  return { ...whole, type, layout, offset: whole.offset + offset * spacingOf(gang, whole) };
}

function partType(whole: Type, position: number): Type {
  if (whole.kind === "struct") return whole.fields[position]!.type;
  if (isIndexable(whole)) return elementType(whole);
  throw new TypeError(`A ${whole.kind} has no parts.`);
}

function countOf(type: Type): number | undefined {
  return isIndexable(type) ? elementCount(type) : undefined;
}

/** An element that is out of range reads as zero. A negative index is a large unsigned one. */
export function elementAt(gang: Gang, whole: Location, index: Node): Location {
  const { graph } = gang;
  const count = countOf(whole.type);
  const type = partType(whole.type, 0);
  if (index.op === "constant" && index.most < (count ?? 0)) return partAt(gang, whole, index.most);
  if (whole.kind === "constant") {
    return isZero(whole.value)
      ? partAt(gang, whole, 0)
      : elementAt(gang, inTable(gang, whole), index);
  }
  if (whole.kind === "registers") {
    let leaves = read(gang, { kind: "constant", type, value: zeroValue(type) });
    for (let position = 0; position < count!; position++) {
      const isChosen = equal(graph, index, graph.integer(position));
      leaves = selectLeaves(graph, isChosen, read(gang, partAt(gang, whole, position)), leaves);
    }
    return { kind: "registers", type, leaves };
  }
  return elementInMemory(gang, whole, index);
}

function elementInMemory(gang: Gang, whole: InMemory, index: Node): InMemory {
  const { graph } = gang;
  const count = countOf(whole.type);
  const { offset: stride, layout } = partOf(whole.layout, 1);
  const limit = count === undefined ? whole.length! : graph.integer(count);
  return {
    ...whole,
    type: partType(whole.type, 0),
    layout,
    address: add(graph, whole.address, scale(graph, index, stride * spacingOf(gang, whole))),
    inRange: both(graph, whole.inRange, less(graph, index, limit, false)),
  };
}

export function selectLeaves(
  graph: Graph,
  condition: Node,
  whenTrue: Leaves,
  whenFalse: Leaves,
): Leaves {
  return whenTrue.map((leaf, at) => select(graph, condition, leaf, whenFalse[at]!));
}

function inTable(gang: Gang, { type, value }: Known): InMemory {
  const { packing, scratch, tables } = gang.kernel;
  let offset = tables.get(value);
  if (offset === undefined) {
    const layout = packing.layoutOf(type);
    const view = new DataView(new ArrayBuffer(layout.bytes));
    const numbers = flatten(value);
    leavesOf(layout).forEach((leaf, at) => {
      if (leaf.kind === "f32") view.setFloat32(leaf.offset, numbers[at]!, true);
      else view.setUint32(leaf.offset, numbers[at]!, true);
    });
    tables.set(value, (offset = scratch.addTable(new Uint8Array(view.buffer))));
  }
  return inScratch(gang, type, "fixed", offset);
}

export function read(gang: Gang, location: Location): Leaves {
  const { graph, kernel } = gang;
  switch (location.kind) {
    case "registers":
      return location.leaves;
    case "memory":
      return load(gang, location);
    case "constant": {
      const numbers = flatten(location.value);
      return leavesOf(kernel.packing.layoutOf(location.type)).map(({ kind }, at) =>
        kind === "f32" ? graph.float(numbers[at]!) : graph.constant(kind, numbers[at]!),
      );
    }
  }
}

/** Copies a value of any size. The two places are the same, or do not overlap. */
export function write(gang: Gang, to: InMemory, from: Location, mask: Node): void {
  const { graph, kernel } = gang;
  const { type } = to;
  if (kernel.packing.countOf(type) <= MOST_LEAVES) {
    store(gang, to, read(gang, from), mask);
  } else if (type.kind === "struct") {
    for (const position of type.fields.keys()) {
      write(gang, partInMemory(gang, to, position), partAt(gang, from, position), mask);
    }
  } else {
    forgetLoads(gang);
    countUp(graph, graph.integer(0), graph.integer(countOf(type)!), 1, (index) => {
      write(gang, elementInMemory(gang, to, index), elementAt(gang, from, index), mask);
    });
  }
}

/** Memory for a value of the function in hand. */
export function newPlace(frame: Frame, type: Type): InMemory {
  return inSlot(frame, allocateSlot(frame.kernel, type, frame.holdsBarrier));
}

/** Brings a variable into being, with the value that is at `from`. */
export function define(frame: Frame, variable: ir.Variable, from: Location): void {
  if (!frame.usage.isResident(variable)) {
    frame.registers.declare(variable, read(frame, from));
    return;
  }
  const neverChanges =
    from.kind === "constant" || (from.kind === "memory" && from.memory === "fixed");
  if (variable.space === "let" && neverChanges) {
    frame.residents.set(variable, from);
    return;
  }
  const shared = frame.kernel.sharedPrivates.get(variable);
  // Each round of an unrolled loop declares the variable again, and can use the same memory.
  const earlier = frame.residents.get(variable);
  const own = earlier?.kind === "memory" && earlier.memory === "lanes" ? earlier : undefined;
  const place = own ?? (shared ? inSlot(frame, shared) : newPlace(frame, variable.type));
  write(frame, place, from, frame.graph.boolean(true));
  frame.residents.set(variable, place);
}
