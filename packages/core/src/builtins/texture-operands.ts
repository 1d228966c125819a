import type * as ir from "../ir/nodes.ts";
import type { Signature, TextureRole } from "./builtin.ts";
import { builtins, type BuiltinName } from "./table.ts";

export function isTextureFunction(name: BuiltinName): boolean {
  return name.startsWith("texture") && name !== "textureBarrier";
}

/** The overloads that take this texture. They differ in how many operands they have. */
export function signaturesFor(name: BuiltinName, texture: ir.Expression): Signature[] {
  return builtins[name].signatures.filter(({ parameters }) => parameters.includes(texture.type));
}

/** A texture function's operands, by what each is for. `offset` and `component` are constants. */
export function textureOperands({
  name,
  operands,
}: ir.BuiltinCall): Partial<Record<TextureRole, ir.Expression>> {
  const texture = operands.find(({ type }) => type.kind === "texture")!;
  const { roles } = signaturesFor(name, texture).find(
    ({ parameters }) => parameters.length === operands.length,
  )!;
  return Object.fromEntries(roles!.map((role, position) => [role, operands[position]]));
}
