import {
  createNamer,
  entryFunction,
  handleName,
  visitExpressions,
  type ir,
  type Namer,
  type StructType,
  type Type,
} from "@lanewise/core";
import { memberRules, moduleRules } from "./words.ts";

/** What everything in one module is called. */
export interface Symbols {
  readonly namer: Namer;
  readonly names: Map<ir.Variable | ir.FunctionSymbol, string>;
  readonly functions: ReadonlyMap<ir.FunctionSymbol, ir.FunctionDefinition>;
  /** The structs that the text so far mentions, each after those that it holds. */
  readonly structs: Map<StructType, PrintedStruct>;
  /** The functions printed so far, which a second form of the module need not print again. */
  readonly texts: Map<ir.FunctionDefinition, string>;
}

export interface PrintedStruct {
  readonly name: string;
  readonly members: readonly { readonly name: string; readonly type: string }[];
}

/** Names what a host can see first, so that those keep the author's names in a clash. */
export function nameModule(program: ir.Program): Symbols {
  const called = new Set<string>();
  for (const { body } of program.functions) {
    visitExpressions(body, (node) => node.kind === "builtin" && called.add(node.name));
  }
  for (const { type } of program.globals) {
    if (type.kind !== "texture" && type.kind !== "sampler") continue;
    for (const word of handleName(type).match(/\w+/g)!) called.add(word);
  }
  const namer = createNamer(moduleRules(called));
  const names: Symbols["names"] = new Map();
  names.set(entryFunction(program).symbol, namer.global(program.entry.name));
  for (const global of program.globals) names.set(global, namer.global(global.name));
  for (const { symbol } of program.functions.slice(0, -1)) {
    names.set(symbol, namer.global(symbol.name));
  }
  const functions = new Map(program.functions.map((each) => [each.symbol, each]));
  return { namer, names, functions, structs: new Map(), texts: new Map() };
}

export function declareLocal(variable: ir.LocalVariable, symbols: Symbols): string {
  const name = symbols.namer.local(variable.name);
  symbols.names.set(variable, name);
  return name;
}

export function printType(type: Type, symbols: Symbols): string {
  switch (type.kind) {
    case "void":
      throw new TypeError("WGSL has no void type.");
    case "scalar":
      return type.scalar;
    case "vector":
      return `vec${type.size}${type.scalar === "bool" ? "<bool>" : type.scalar[0]}`;
    case "matrix":
      return `mat${type.columns}x${type.rows}f`;
    case "atomic":
      return `atomic<${type.scalar}>`;
    case "array":
      return `array<${printType(type.element, symbols)}${type.length ? `, ${type.length}` : ""}>`;
    case "struct":
      return printedStruct(type, symbols).name;
    case "texture":
    case "sampler":
      return handleName(type).replaceAll('"', "");
  }
}

export function printedStruct(type: StructType, symbols: Symbols): PrintedStruct {
  let printed = symbols.structs.get(type);
  if (!printed) {
    const memberNamer = createNamer(memberRules);
    const members = type.fields.map((field) => ({
      name: memberNamer.global(field.name),
      type: printType(field.type, symbols),
    }));
    printed = { name: symbols.namer.global(type.name), members };
    symbols.structs.set(type, printed);
  }
  return printed;
}
