/** From what the user gave for each texture and sampler to what the backend binds. */
import type { HandleBinding, SamplerBinding, TextureBinding } from "@lanewise/format";
import { open } from "../device/buffer.ts";
import type { Queue } from "../device/queue.ts";
import { Sampler } from "../device/sampler.ts";
import { viewOf, type Store } from "../device/texture-store.ts";
import { Texture } from "../device/texture.ts";
import { describe, fail } from "../error.ts";
import type { Handle, SamplerState, View } from "./backend.ts";

/** Takes the values from `values[first]` on. */
export type HandleBinder = (values: readonly unknown[], first: number) => Handle[];

export function handleBinder(queue: Queue, bindings: readonly HandleBinding[]): HandleBinder {
  const written = bindings.flatMap((binding, position) => (isWritable(binding) ? [position] : []));
  const unfilterable = bindings.map((binding) => firstUnfilterable(binding, bindings));
  const sampled = bindings.flatMap((binding, position) =>
    isSampled(binding, bindings) ? [position] : [],
  );
  return (values, first) => {
    const handles = bindings.map((binding, position) => {
      const value = values[first + position];
      if (value === undefined) fail("invalid-binding", `The binding ${binding.name} is missing.`);
      return binding.kind === "texture"
        ? bindTexture(queue, binding, value)
        : bindSampler(binding, value, unfilterable[position]);
    });
    for (const position of sampled) {
      const { format } = (handles[position] as View).store;
      queue.graphics!.checkSampled?.(bindings[position]!.name, format);
    }
    for (const position of written) {
      const view = handles[position] as View;
      const other = handles.findIndex((handle, at) => at !== position && overlap(view, handle));
      if (other >= 0) {
        fail(
          "invalid-binding",
          `${bindings[other]!.name} and ${bindings[position]!.name} are the same texture, and one of them is writable.`,
        );
      }
      (view.store as Store).version++;
    }
    return handles;
  };
}

export function isWritable(binding: HandleBinding): boolean {
  return binding.kind === "texture" && binding.access !== "read";
}

export function isSampled({ name }: HandleBinding, bindings: readonly HandleBinding[]): boolean {
  return bindings.some((other) => other.kind === "sampler" && other.textures.includes(name));
}

/** A texture that a sampler may only take the nearest texel of: WebGPU filters neither kind. */
export function firstUnfilterable(
  sampler: HandleBinding,
  bindings: readonly HandleBinding[],
): HandleBinding | undefined {
  if (sampler.kind !== "sampler" || sampler.comparison) return undefined;
  return bindings.find(
    (texture) =>
      texture.kind === "texture" &&
      sampler.textures.includes(texture.name) &&
      (texture.usage === "depth" || texture.scalar !== "f32"),
  );
}

export function overlap(view: View, other: Handle): boolean {
  return (
    "store" in other &&
    view.store === other.store &&
    view.mip < other.mip + other.mips &&
    other.mip < view.mip + view.mips &&
    view.layer < other.layer + other.layers &&
    other.layer < view.layer + view.layers
  );
}

/** The view of a texture, once it is known to be alive and of this device. */
export function viewBehind(queue: Queue, name: string, value: unknown, needsTexels: boolean): View {
  if (value instanceof Texture) return value[open](queue, name, needsTexels);
  fail("invalid-binding", `${name} must be a texture, not ${describe(value)}.`);
}

/** What is written to is always one mip. */
export function firstMip(view: View): View {
  if (view.mips === 1) return view;
  return viewOf(view.store as Store, view.mip, view.dimension === "2d" ? view.layer : undefined);
}

function bindTexture(queue: Queue, binding: TextureBinding, value: unknown): View {
  const { name, usage, dimension, scalar } = binding;
  const view = viewBehind(queue, name, value, true);
  const { format } = view.store;
  const fits =
    usage === "storage"
      ? format.name === binding.format
      : format.scalar === scalar && (usage === "depth") === (format.order === "depth");
  if (!fits || view.dimension !== dimension) {
    fail(
      "invalid-binding",
      `${name} is a ${binding.type}, which a ${view.dimension} texture of ${format.name} is not.`,
    );
  }
  return usage === "storage" ? firstMip(view) : view;
}

function bindSampler(
  { name, type, comparison }: SamplerBinding,
  value: unknown,
  unfilterable: HandleBinding | undefined,
): SamplerState {
  if (!(value instanceof Sampler)) {
    fail("invalid-binding", `${name} must come from device.sampler, not be ${describe(value)}.`);
  }
  const { state } = value;
  if (comparison !== !!state.compare) {
    fail(
      "invalid-binding",
      `${name} is a ${type}, so it takes ${comparison ? "a" : "no"} compare.`,
    );
  }
  if (unfilterable && Object.values(state).includes("linear")) {
    fail(
      "invalid-binding",
      `${name} samples ${unfilterable.name}, a ${unfilterable.type}, so its filters must be "nearest".`,
    );
  }
  return state;
}
