/** Loads and stores of variables and their parts. */
import { createLocator, type ir, type Span, type Value } from "@lanewise/core";
import { partOf, readRegion, writeRegion, type Memory, type Region } from "./memory.ts";
import { recordAccess, type Access } from "./races.ts";
import { identityOf, isHelper, nameOf, report, type Invocation } from "./state.ts";
import { observe, type Held } from "./unspecified.ts";

/** A place whose indices have been evaluated, and are all in range. */
export interface Place {
  readonly variable: ir.Variable;
  /** The position of each field, element or component on the way down. */
  readonly path: readonly number[];
  readonly span: Span;
}

export function load(place: Place, invocation: Invocation): Held {
  const memory = invocation.workgroup.memories.get(place.variable);
  if (!memory) return place.path.reduce(partAt, invocation.variables.get(place.variable)!);
  const watch = raceWatch(place, memory, invocation, false);
  return readRegion(memory.bytes, regionOf(place, memory), watch);
}

export function store(place: Place, held: Held, invocation: Invocation): void {
  const { variable, path } = place;
  const memory = invocation.workgroup.memories.get(variable);
  if (memory) {
    const watch = raceWatch(place, memory, invocation, true);
    writeRegion(memory.bytes, regionOf(place, memory), observe(held), watch);
  } else {
    invocation.variables.set(variable, replaced(invocation.variables.get(variable)!, path, held));
  }
}

/** Replaces what an atomic holds, and gives what it held. */
export function updateAtomic(
  place: Place,
  invocation: Invocation,
  update: (old: Value) => Value,
): Value {
  const memory = invocation.workgroup.memories.get(place.variable)!;
  const region = regionOf(place, memory);
  const old = readRegion(memory.bytes, region);
  writeRegion(memory.bytes, region, update(old));
  return old;
}

export function partAt(whole: Held, position: number): Held {
  return (whole as readonly Held[])[position]!;
}

/** Values are never changed in place, which is what makes every copy a snapshot. */
function replaced(whole: Held, [position, ...rest]: readonly number[], part: Held): Held {
  if (position === undefined) return part;
  return (whole as readonly Held[]).with(position, replaced(partAt(whole, position), rest, part));
}

function regionOf(place: Place, memory: Memory): Region {
  return place.path.reduce(partOf, { offset: 0, layout: memory.layout });
}

function raceWatch(place: Place, { history }: Memory, invocation: Invocation, writes: boolean) {
  if (!history || isHelper(invocation)) return undefined;
  const { workgroup } = invocation;
  const globalId = identityOf(invocation);
  const phase = workgroup.phases[spaceOf(place)];
  const access: Access = { writes, span: place.span, globalId, workgroupId: workgroup.id, phase };
  return (offset: number) => {
    const rival = recordAccess(history, offset, access);
    if (rival) {
      report(invocation, "data-race", place.span, () => describeRace(place, access, rival));
    }
  };
}

function spaceOf(place: Place): "workgroup" | "storage" {
  return place.variable.space === "workgroup" ? "workgroup" : "storage";
}

function describeRace(place: Place, access: Access, rival: Access): string {
  const verb = ({ writes }: Access) => (writes ? "writes" : "reads");
  const { fileName, line } = createLocator()(rival.span);
  const where = rival.span.file === access.span.file ? `line ${line}` : `${fileName}:${line}`;
  const rivalry = `${nameOf(rival.globalId)} ${verb(rival)} at ${where}`;
  return `${verb(access)} \`${spell(place)}\`, which ${rivalry}. ${whyUnordered(place, access, rival)}`;
}

function whyUnordered(place: Place, access: Access, rival: Access): string {
  if (access.globalId.length === 2) return "Nothing orders pixels.";
  return rival.workgroupId === access.workgroupId
    ? `No \`${spaceOf(place)}Barrier()\` lies between them.`
    : "They are in different workgroups, which nothing orders.";
}

/** The place as an author would write it, with the values of its indices. */
function spell({ variable, path }: Place): string {
  let { name: text, type } = variable;
  for (const position of path) {
    const field = type.kind === "struct" ? type.fields[position] : undefined;
    const isNamed = field && type.kind === "struct" && !type.tuple;
    text += isNamed ? `.${field.name}` : `[${position}]`;
    type = field?.type ?? (type.kind === "array" ? type.element : type);
  }
  return text;
}
