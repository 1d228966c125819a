/** The written types of textures and samplers (Rule 12.4). */
import {
  comparisonSampler,
  sampler,
  STORAGE_FORMATS,
  TEXTURE_TYPES,
  type HandleType,
} from "../../ir/handles.ts";
import type { Type } from "../../ir/types.ts";
import type * as syntax from "../../syntax/tree.ts";
import type { Body } from "../model/body.ts";

const HANDLES: readonly HandleType[] = [sampler, comparisonSampler, ...TEXTURE_TYPES];

export const HANDLE_NAMES: ReadonlySet<string> = new Set(HANDLES.map(({ name }) => name));

/** A sampled texture is of `f32` unless it says otherwise. */
export function resolveHandle(
  body: Body,
  name: string,
  node: syntax.TypeReference,
  resolve: (argument: syntax.TypeNode) => Type | undefined,
): HandleType | undefined {
  const choices = HANDLES.filter((type) => type.name === name);
  const [first, second] = node.arguments;
  const wrong = (form: string) => void body.report("TYPE_ARGUMENTS", node.span, name, form);
  if (!name.startsWith("texture_storage")) {
    if (!first) return choices[0];
    if (choices.length === 1) return wrong(name);
    const texel = resolve(first);
    const found = choices.find(
      (type) => type.kind === "texture" && texel?.kind === "scalar" && type.texel === texel.scalar,
    );
    return texel && (found && !second ? found : wrong(`${name}<f32>`));
  }
  if (first?.kind !== "string" || second?.kind !== "string" || node.arguments.length > 2) {
    return wrong(`${name}<"rgba8unorm", "write">`);
  }
  const found = choices.find(
    (type) =>
      type.kind === "texture" &&
      type.storage?.format === first.value &&
      type.storage.access === second.value,
  );
  if (found) return found;
  if (STORAGE_FORMATS.includes(first.value)) {
    return void body.report("STORAGE_ACCESS", second.span, first.value);
  }
  return void body.report("STORAGE_FORMAT", first.span, first.value, STORAGE_FORMATS);
}
