import { bitcastValue, build, entryFunction, u32, zeroValue, type ir } from "@lanewise/core";
import { TEXELS_PER_ROW, type GlslShader } from "@lanewise/format";
import { printConstant } from "./constants.ts";
import { printExpression } from "./expressions.ts";
import { isPort } from "./ports.ts";
import { INDENT, printBlock } from "./statements.ts";
import {
  declareLocal,
  nameShader,
  printType,
  type Attachment,
  type PrintedStruct,
  type Symbols,
} from "./symbols.ts";
import { printTextureUses } from "./texture-calls.ts";

// Without these an `int` may have 16 bits, and a sampler may give 8.
const HEADER = `#version 300 es
precision highp float;
precision highp int;
precision highp usampler2D;`;

export interface Shader extends Omit<GlslShader, "bindings"> {
  /** The name by which the host finds each sampler and uniform block. */
  readonly hostNames: ReadonlyMap<ir.Variable, string>;
}

/** Prints a program that has been through the passes. */
export function printShader(program: ir.Program): Shader {
  const symbols = nameShader(program);
  const hostNames = new Map<ir.Variable, string>();
  let overrides = 0;

  function printGlobal(global: ir.GlobalVariable | Attachment): string {
    const name = symbols.names.get(global)!;
    if (global.space === "handle") return "";
    if (global.space === "storage") {
      hostNames.set(global, name);
      return `uniform usampler2D ${name};`;
    }
    const declaration = `${printType(global.type, symbols)} ${name}`;
    if (isPort(global)) return global.qualifiers ? `${global.qualifiers} ${declaration};` : "";
    if ("binding" in global) {
      hostNames.set(global, symbols.namer.global(`${name}_block`));
      return `layout(std140) uniform ${hostNames.get(global)!} { ${declaration}; };`;
    }
    if ("location" in global) return `layout(location = ${global.location}) out ${declaration};`;
    if (global.space === "override") {
      return printOverride(global, declaration, overrides++, symbols);
    }
    if (global.space !== "constant") return `${declaration};`;
    const { type, initial = zeroValue(type) } = global;
    return `const ${declaration} = ${printConstant(type, initial, symbols)};`;
  }

  const globals = program.globals.map(printGlobal).filter(Boolean).join("\n");
  const functions = program.functions.map((definition) =>
    definition === entryFunction(program)
      ? printMain(definition, symbols)
      : printFunction(definition, symbols),
  );
  const structs = [...symbols.structs.values()].map(printStruct);
  const sections = [
    HEADER,
    ...structs,
    globals,
    printFetch(symbols),
    ...printTextureUses(symbols.textures),
    ...functions,
  ];
  const samplers = [...symbols.textures.samplers.values()].map(({ uniform }) => uniform);
  return {
    source: `${sections.filter(Boolean).join("\n\n")}\n`,
    hostNames,
    ...(samplers.length > 0 && { samplers }),
  };
}

function printStruct({ name, members }: PrintedStruct): string {
  const lines = members.map((member) => `${INDENT}${member.type} ${member.name};\n`);
  return `struct ${name} {\n${lines.join("")}};`;
}

/** It is no `const`, or an index made from it would be an error wherever it is out of range. */
function printOverride(
  { type, span, initial = zeroValue(type) }: ir.ModuleVariable,
  declaration: string,
  position: number,
  symbols: Symbols,
): string {
  const macro: ir.ModuleVariable = {
    space: "constant",
    name: `OVERRIDE_${position}`,
    type: u32,
    span,
  };
  symbols.names.set(macro, macro.name);
  const isBool = typeof initial === "boolean";
  const bits = isBool ? Number(initial) : bitcastValue(type, u32, initial);
  const value = (isBool ? build.convert : build.bitcast)(type, build.read(macro));
  return [
    `#ifndef ${macro.name}`,
    `#define ${macro.name} ${printConstant(u32, bits, symbols)}`,
    "#endif",
    `${declaration} = ${printExpression(value, symbols)};`,
  ].join("\n");
}

function printFetch({ fetch }: Symbols): string {
  const column = `texel & ${TEXELS_PER_ROW - 1}u`;
  const row = `texel >> ${Math.log2(TEXELS_PER_ROW)}u`;
  return `uvec4 ${fetch}(usampler2D words, uint texel) {
${INDENT}return texelFetch(words, ivec2(${column}, ${row}), 0);
}`;
}

function printFunction(
  { symbol, parameters, result, body }: ir.FunctionDefinition,
  symbols: Symbols,
): string {
  return symbols.namer.scope(() => {
    const list = parameters.map(
      (parameter) =>
        (parameter.space === "inout" ? "inout " : "") + declareLocal(parameter, symbols),
    );
    const head = `${printType(result, symbols)} ${symbols.names.get(symbol)!}(${list.join(", ")})`;
    return `${head} ${printBlock(body, "", symbols)}`;
  });
}

/** A kernel's entry point has one parameter, the number of its pixel. */
function printMain({ parameters, body }: ir.FunctionDefinition, symbols: Symbols): string {
  if (parameters.length === 0) return `void main() ${printBlock(body, "", symbols)}`;
  return symbols.namer.scope(() => {
    const pixel = declareLocal(parameters[0]!, symbols);
    const first = `${pixel} = uint(gl_FragCoord.y) * ${TEXELS_PER_ROW}u + uint(gl_FragCoord.x);`;
    return `void main() ${printBlock(body, "", symbols, { first })}`;
  });
}
