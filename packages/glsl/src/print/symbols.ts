import {
  createNamer,
  entryFunction,
  isBound,
  type ArrayType,
  type ir,
  type Namer,
  type StructType,
  type Type,
} from "@lanewise/core";
import { isPort } from "./ports.ts";
import type { TextureUses } from "./texture-calls.ts";
import { memberRules, shaderRules } from "./words.ts";

/** An output of the fragment shader. */
export interface Attachment extends ir.ModuleVariable {
  readonly location: number;
}

/** What everything in one shader is called. */
export interface Symbols {
  readonly namer: Namer;
  readonly names: Map<ir.Variable | ir.FunctionSymbol, string>;
  /** The function that reads one texel of a storage buffer. */
  readonly fetch: string;
  /**
   * The structs that the text so far mentions, each after those that it holds. GLSL ES 3.00 has no
   * arrays of arrays, so an array that is an element is wrapped in a struct with one member.
   */
  readonly structs: Map<StructType | ArrayType, PrintedStruct>;
  readonly textures: TextureUses;
}

export interface PrintedStruct {
  readonly name: string;
  readonly members: readonly { readonly name: string; readonly type: string }[];
}

export const WRAPPED_MEMBER = "items";

const SCALARS = { f32: "float", i32: "int", u32: "uint", bool: "bool" } as const;
const VECTORS = { f32: "vec", i32: "ivec", u32: "uvec", bool: "bvec" } as const;

/** Names the author's globals and functions first, so that those keep their names in a clash. */
export function nameShader(program: ir.Program): Symbols {
  const namer = createNamer(shaderRules);
  const names: Symbols["names"] = new Map([[entryFunction(program).symbol, "main"]]);
  // The two stages of a program share one namespace for their uniforms.
  const prefix = program.entry.stage === "compute" ? "" : `${program.entry.stage}_`;
  for (const global of program.globals) {
    const hint = isBound(global) ? prefix + global.name : global.name;
    names.set(global, isPort(global) ? hint : namer.global(hint));
  }
  for (const { symbol } of program.functions.slice(0, -1)) {
    names.set(symbol, namer.global(symbol.name));
  }
  const handles = program.globals.filter(({ space }) => space === "handle");
  const textures = { handles, samplers: new Map(), functions: new Map() };
  return { namer, names, fetch: namer.global("fetch"), structs: new Map(), textures };
}

/** The variable's type and its name, which it takes for the rest of the scope. */
export function declareLocal(variable: ir.LocalVariable, symbols: Symbols): string {
  const type = printType(variable.type, symbols);
  symbols.names.set(variable, symbols.namer.local(variable.name));
  return `${type} ${symbols.names.get(variable)!}`;
}

export function printType(type: Type, symbols: Symbols): string {
  switch (type.kind) {
    case "void":
      return "void";
    case "scalar":
      return SCALARS[type.scalar];
    case "vector":
      return `${VECTORS[type.scalar]}${type.size}`;
    case "matrix":
      return type.columns === type.rows ? `mat${type.rows}` : `mat${type.columns}x${type.rows}`;
    case "array": {
      const { element, length } = type;
      const isNested = element.kind === "array";
      return `${isNested ? printedStruct(element, symbols).name : printType(element, symbols)}[${length}]`;
    }
    case "struct":
      return printedStruct(type, symbols).name;
    case "atomic":
      throw new TypeError("GLSL ES 3.00 has no atomics.");
    case "texture":
    case "sampler":
      throw new TypeError(`A ${type.kind} is not a value in GLSL.`);
  }
}

export function printedStruct(type: StructType | ArrayType, symbols: Symbols): PrintedStruct {
  let printed = symbols.structs.get(type);
  if (!printed) {
    const { name, fields } =
      type.kind === "struct" ? type : { name: "Row", fields: [{ name: WRAPPED_MEMBER, type }] };
    const memberNamer = createNamer(memberRules);
    const members = fields.map((field) => ({
      name: memberNamer.global(field.name),
      type: printType(field.type, symbols),
    }));
    printed = { name: symbols.namer.global(name), members };
    symbols.structs.set(type, printed);
  }
  return printed;
}
