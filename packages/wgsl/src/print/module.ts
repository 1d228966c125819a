import { entryFunction, zeroValue, type ir, type StructType } from "@lanewise/core";
import { isAligned } from "../aligned.ts";
import { authorsSlots, type Slots } from "../slots.ts";
import type { NativeForm } from "../subgroups/forms.ts";
import { printConstant } from "./constants.ts";
import { printPort } from "./ports.ts";
import { printBlock } from "./statements.ts";
import {
  declareLocal,
  nameModule,
  printType,
  type PrintedStruct,
  type Symbols,
} from "./symbols.ts";

export interface ModuleOptions {
  /** A host sets an override by its number where it has one, and otherwise by its name. */
  readonly numberOverrides: boolean;
  readonly native?: NativeForm | undefined;
  /** The author's program uses subgroups, however they have been lowered. */
  readonly hasSubgroups?: boolean;
  readonly slotOf?: Slots;
}

/**
 * The front end has checked the author's derivatives. Those of an emulated subgroup, and any that
 * follow a loop which ends on a vote, are made by whole quads in a way that WGSL cannot see.
 */
const DERIVATIVES_CHECKED = "diagnostic(off, derivative_uniformity);";

/** Prints a program that has been through the passes. */
export function printModule(
  program: ir.Program,
  { numberOverrides, native, hasSubgroups = !!native, slotOf = authorsSlots }: ModuleOptions,
  symbols = nameModule(program),
) {
  const entry = entryFunction(program);
  let overrides = 0;
  const globals = program.globals.map((global) => {
    const isNumbered = numberOverrides && global.space === "override";
    return `${isNumbered ? `@id(${overrides++}) ` : ""}${printGlobal(global, slotOf, symbols)};`;
  });
  const functions = program.functions.map((definition) => {
    const text = symbols.texts.get(definition) ?? printFunction(definition, symbols);
    symbols.texts.set(definition, text);
    return definition === entry ? `${printEntryAttributes(program.entry, native)}\n${text}` : text;
  });
  const structs = [...symbols.structs].map(([type, printed]) =>
    printStruct(type, printed, type === entry.result ? program.entry.outputs : undefined),
  );
  const sections = [
    native && printDirectives(native),
    program.entry.stage === "fragment" && hasSubgroups && DERIVATIVES_CHECKED,
    ...structs,
    globals.join("\n"),
    ...functions,
  ].filter(Boolean);
  return { source: `${sections.join("\n\n")}\n`, entryPoint: symbols.names.get(entry.symbol)! };
}

/** WGSL cannot see that a loop which ends on a vote keeps its subgroup together. */
function printDirectives({ asksForSize }: NativeForm): string {
  const extensions = asksForSize ? "subgroups, subgroup_size_control" : "subgroups";
  return `enable ${extensions};\ndiagnostic(off, subgroup_uniformity);`;
}

function printStruct(
  { fields }: StructType,
  { name, members }: PrintedStruct,
  ports: ir.EntryPoint["outputs"],
): string {
  const lines = members.map((member, position) => {
    const alignment = isAligned(fields[position]!) ? "@align(16) " : "";
    return `  ${alignment}${printPort(ports?.[position])}${member.name}: ${member.type},\n`;
  });
  return `struct ${name} {\n${lines.join("")}}`;
}

function printGlobal(global: ir.GlobalVariable, slotOf: Slots, symbols: Symbols): string {
  const name = symbols.names.get(global)!;
  const typed = `${name}: ${printType(global.type, symbols)}`;
  if ("binding" in global) {
    const { group, binding } = slotOf(global);
    const slot = `@group(${group}) @binding(${binding})`;
    if (global.space === "handle") return `${slot} var ${typed}`;
    const space = global.access === "read_write" ? "storage, read_write" : global.space;
    return `${slot} var<${space}> ${typed}`;
  }
  const { space, type, initial } = global;
  if (space === "constant") {
    const value = printConstant(type, initial ?? zeroValue(type), symbols);
    return `const ${type.kind === "scalar" ? typed : name} = ${value}`;
  }
  const declaration = space === "override" ? `override ${typed}` : `var<${space}> ${typed}`;
  if (initial === undefined) return declaration;
  return `${declaration} = ${printConstant(type, initial, symbols)}`;
}

function printEntryAttributes(
  { stage, workgroupSize, subgroupSize }: ir.EntryPoint,
  native?: NativeForm,
): string {
  if (stage !== "compute") return `@${stage}`;
  const extents = workgroupSize.slice(0, workgroupSize.findLastIndex((size) => size > 1) + 1 || 1);
  const width = native?.asksForSize ? ` @subgroup_size(${subgroupSize})` : "";
  return `@compute @workgroup_size(${extents.join(", ")})${width}`;
}

function printFunction(definition: ir.FunctionDefinition, symbols: Symbols): string {
  const { symbol, parameters, result, body } = definition;
  return symbols.namer.scope(() => {
    const printed = parameters.map((parameter) => printParameter(parameter, symbols));
    const isLong = printed.length > 1 && !!(parameters[0]!.input ?? parameters[0]!.channel);
    const list = isLong ? `\n  ${printed.join(",\n  ")},\n` : printed.join(", ");
    const returns = result.kind === "void" ? "" : ` -> ${printType(result, symbols)}`;
    return `fn ${symbols.names.get(symbol)!}(${list})${returns} ${printBlock(body, "", symbols)}`;
  });
}

function printParameter(parameter: ir.LocalVariable, symbols: Symbols): string {
  const type = printType(parameter.type, symbols);
  const attribute = printPort(parameter.input ?? parameter.channel);
  const name = declareLocal(parameter, symbols);
  return `${attribute}${name}: ${parameter.space === "inout" ? `ptr<function, ${type}>` : type}`;
}
