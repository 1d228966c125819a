import {
  isBuffer,
  layoutOf,
  needsWholeWorkgroups,
  subgroupRequirements,
  workgroupBytes,
  type Analysis,
  type ir,
} from "@lanewise/core";
import {
  FORMAT_VERSION,
  type Binding,
  type Entry,
  type Override,
  type Requirements,
} from "@lanewise/format";
import { reflectGraphics } from "./reflect-graphics.ts";

/** All of an entry but its code: what a host must know to bind it and to run it. */
export function reflect(program: ir.Program, declared: Analysis["declared"]): Omit<Entry, "code"> {
  const { name, stage, workgroupSize } = program.entry;
  const bindings = program.globals.filter(isBuffer).map(describeBinding);
  const overrides = program.globals.flatMap(describeOverride);
  const graphics = reflectGraphics(program);
  return {
    format: FORMAT_VERSION,
    name,
    stage,
    workgroupSize: [...workgroupSize],
    bindings,
    ...graphics,
    overrides,
    unused: {
      bindings: except(declared.bindings, [...bindings, ...(graphics.handles ?? [])]),
      overrides: except(declared.overrides, overrides),
    },
    requires: requirementsOf(program),
  };
}

function describeBinding({
  name,
  space,
  access,
  group,
  binding,
  type,
}: ir.BufferVariable): Binding {
  return { name, kind: space, access, group, binding, layout: layoutOf(type, space) };
}

function describeOverride(variable: ir.GlobalVariable): Override[] {
  if (variable.space !== "override" || variable.type.kind !== "scalar") return [];
  const { name, type, initial } = variable;
  const hasDefault = typeof initial === "number" || typeof initial === "boolean";
  return [{ name, type: type.scalar, ...(hasDefault && { default: initial }) }];
}

function except(names: readonly string[], used: readonly { readonly name: string }[]): string[] {
  const rest = new Set(names);
  for (const { name } of used) rest.delete(name);
  return [...rest];
}

function requirementsOf(program: ir.Program): Requirements {
  const subgroups = subgroupRequirements(program);
  return {
    workgroupBytes: workgroupBytes(program),
    wholeWorkgroups: needsWholeWorkgroups(program),
    ...(subgroups && { subgroups }),
  };
}
