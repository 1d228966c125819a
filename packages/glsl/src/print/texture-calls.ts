/** Each different texture call of a shader becomes a function, which names its uniform itself. */
import { rootVariable, textureOperands, type ir, type TextureType } from "@lanewise/core";
import type { GlslSampler } from "@lanewise/format";
import { printType, type Symbols } from "./symbols.ts";
import { textureFunctionBody } from "./texture-functions.ts";

/** A call that would take derivatives, with those of its coordinates as two more operands. */
export interface CallWithGradients extends ir.BuiltinCall {
  readonly hasGradients: true;
}

/** What the texture calls printed so far need. */
export interface TextureUses {
  readonly handles: readonly ir.Variable[];
  readonly samplers: Map<string, { readonly type: string; uniform: GlslSampler }>;
  /** By their text, without the name. */
  readonly functions: Map<string, { readonly name: string; readonly text: string }>;
}

const PREFIXES = { f32: "", i32: "i", u32: "u" } as const;
const SHAPES = { "2d": "2D", "2d-array": "2DArray", cube: "Cube", "3d": "3D" } as const;

export function printTextureCall(
  call: ir.BuiltinCall,
  symbols: Symbols,
  print: (operand: ir.Expression) => string,
): string {
  const { texture, sampler, offset, ...values } = operandsOf(call);
  const use = samplerFor(call, rootVariable(texture!)!, sampler && rootVariable(sampler), symbols);
  const body = textureFunctionBody({
    name: call.name,
    type: texture!.type as TextureType,
    result: printType(call.type, symbols),
    uniform: use.uniform.name,
    offset: offset && print(offset),
    has: (role) => role in values,
    levels() {
      const levels = use.uniform.levels ?? symbols.namer.global(`${use.uniform.name}_levels`);
      use.uniform = { ...use.uniform, levels };
      return levels;
    },
  });
  const parameters = Object.entries(values).map(
    ([role, { type }]) => `${printType(type, symbols)} ${role}`,
  );
  const rest = `(${parameters.join(", ")}) {\n${body.map((line) => `  ${line}\n`).join("")}}`;
  const { functions } = symbols.textures;
  if (!functions.has(rest)) {
    const name = `TEXTURE_${functions.size}_${call.name.slice("texture".length)}`;
    functions.set(rest, { name, text: `${printType(call.type, symbols)} ${name}${rest}` });
  }
  return `${functions.get(rest)!.name}(${Object.values(values).map(print).join(", ")})`;
}

function operandsOf(call: ir.BuiltinCall): ReturnType<typeof textureOperands> {
  if (!("hasGradients" in call)) return textureOperands(call);
  const own = textureOperands({ ...call, operands: call.operands.slice(0, -2) });
  return { ...own, ddx: call.operands.at(-2)!, ddy: call.operands.at(-1)! };
}

function samplerFor(
  { name }: ir.BuiltinCall,
  texture: ir.Variable,
  sampler: ir.Variable | undefined,
  { textures: { handles, samplers }, namer, names }: Symbols,
) {
  const reading = {
    texture: handles.indexOf(texture),
    ...(sampler && { sampler: handles.indexOf(sampler) }),
    ...(name.startsWith("textureGather") && { gathers: true as const }),
  };
  const key = Object.values(reading).join();
  if (!samplers.has(key)) {
    const { texel, dimension } = texture.type as TextureType;
    const shadow = name.includes("Compare") ? "Shadow" : "";
    samplers.set(key, {
      type: `${PREFIXES[texel]}sampler${SHAPES[dimension]}${shadow}`,
      uniform: {
        name: namer.global(`${names.get(texture)!}_${sampler?.name ?? "texels"}`),
        ...reading,
      },
    });
  }
  return samplers.get(key)!;
}

/** The sections that declare the uniforms and the functions. */
export function printTextureUses({ samplers, functions }: TextureUses): string[] {
  const uniforms = [...samplers.values()].flatMap(({ type, uniform: { name, levels } }) => [
    `uniform highp ${type} ${name};`,
    ...(levels ? [`uniform int ${levels};`] : []),
  ]);
  return [uniforms.join("\n"), ...[...functions.values()].map(({ text }) => text)];
}
