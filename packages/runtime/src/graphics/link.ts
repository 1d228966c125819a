/** Joins two entries, which may come from different files, into one pipeline. */
import type { Binding, Channel, Entry, HandleBinding } from "@lanewise/format";
import { checkFormat, overrideValues } from "../device/kernel.ts";
import { choose, refuseOption } from "../device/settings.ts";
import { fail } from "../error.ts";
import { Codec } from "../values/codec.ts";
import { layoutName } from "../values/shape.ts";
import type { PipelineRequest, StageRequest } from "./backend.ts";
import { stateOf, type PipelineOptions } from "./options.ts";

export function link(options: PipelineOptions): PipelineRequest {
  const state = stateOf(options);
  const vertex = entryOf("vertex", options.vertex);
  const fragment = entryOf("fragment", options.fragment);
  const entries = [vertex, fragment].filter((entry) => !!entry);
  if (entries.length === 0) {
    fail("invalid-option", "A pipeline needs a vertex or a fragment entry.");
  }
  const handles = mergeByName<HandleBinding>(entries, (entry) => entry.handles ?? [], mergeHandles);
  const named = mergeByName<Binding>(entries, (entry) => entry.bindings, mergeBuffers);
  const attributes = attributesOf(vertex, options.instanced);
  checkDistinct([...named, ...handles, ...attributes]);
  const bindings = fragment?.log ? [...named, fragment.log.binding] : named;

  function stageOf(entry: Entry): StageRequest {
    const { log } = entry;
    const overrides = entries.flatMap((each) => [
      ...each.unused.overrides,
      ...each.overrides.map(({ name }) => name),
    ]);
    return {
      entry,
      bindings: log ? [...entry.bindings, log.binding] : entry.bindings,
      overrides: overrideValues(
        { ...entry, unused: { ...entry.unused, overrides } },
        options.overrides ?? {},
      ),
      bindingPositions: [...positionsOf(entry.bindings, named), ...(log ? [named.length] : [])],
      handlePositions: positionsOf(entry.handles ?? [], handles),
    };
  }

  return {
    ...state,
    vertex: vertex && stageOf(vertex),
    fragment: fragment && stageOf(fragment),
    bindings,
    handles,
    attributes,
    varyings: fragment?.inputs!.channels.map((input) => supplierOf(input, fragment, vertex)) ?? [],
    colors: fragment?.outputs!.channels.toSorted((a, b) => a.location - b.location) ?? [],
  };
}

export function channelType({ scalar, size }: Pick<Channel, "scalar" | "size">): string {
  return size === 1 ? scalar : `vec${size}${scalar[0]}`;
}

function entryOf(stage: "vertex" | "fragment", entry: Entry | undefined): Entry | undefined {
  if (entry === undefined) return undefined;
  checkFormat(entry);
  return entry.stage === stage
    ? entry
    : fail("invalid-entry", `${entry.name} is not a @${stage} entry.`);
}

interface Named {
  readonly name: string;
}

function positionsOf(own: readonly Named[], merged: readonly Named[]): number[] {
  return own.map(({ name }) => merged.findIndex((other) => other.name === name));
}

function mergeByName<Item extends Named>(
  entries: readonly Entry[],
  itemsOf: (entry: Entry) => readonly Item[],
  merge: (first: Item, second: Item) => Item,
): Item[] {
  const merged = new Map<string, Item>();
  for (const item of entries.flatMap(itemsOf)) {
    const earlier = merged.get(item.name);
    merged.set(item.name, earlier ? merge(earlier, item) : item);
  }
  return [...merged.values()];
}

function mergeBuffers(first: Binding, second: Binding): Binding {
  const typeOf = ({ kind, access, layout }: Binding) => `${kind} ${access} ${layoutName(layout)}`;
  const signatureOf = ({ layout, name }: Binding) => new Codec(layout, name).signature;
  if (typeOf(first) === typeOf(second) && signatureOf(first) === signatureOf(second)) return first;
  refuseClash(first.name, typeOf(first), typeOf(second));
}

function mergeHandles(first: HandleBinding, second: HandleBinding): HandleBinding {
  if (first.type !== second.type) refuseClash(first.name, first.type, second.type);
  if (first.kind !== "sampler" || second.kind !== "sampler") return first;
  return { ...first, textures: [...new Set([...first.textures, ...second.textures])] };
}

function refuseClash(name: string, inVertex: string, inFragment: string): never {
  fail(
    "invalid-entry",
    `${name} is ${inVertex} in the vertex entry and ${inFragment} in the fragment entry. A draw gives both one value.`,
  );
}

function checkDistinct(items: readonly Named[]): void {
  const seen = new Set<string>();
  for (const { name } of items) {
    if (seen.has(name)) {
      fail(
        "invalid-entry",
        `Two of the pipeline's buffers, textures and vertex inputs are named ${name}, and a draw gives them by name.`,
      );
    }
    seen.add(name);
  }
}

function attributesOf(
  vertex: Entry | undefined,
  instanced: readonly string[] = [],
): PipelineRequest["attributes"] {
  if (!Array.isArray(instanced)) refuseOption("instanced", "an array of names", instanced);
  const channels = vertex?.inputs!.channels ?? [];
  const names = channels.map(({ name }) => name);
  for (const name of instanced) choose("A name in instanced", name, names);
  return channels.map((channel) => ({ ...channel, instanced: instanced.includes(channel.name) }));
}

function supplierOf(input: Channel, fragment: Entry, vertex: Entry | undefined): Channel {
  const wanted = `${fragment.name} takes ${input.name}`;
  if (!vertex) fail("invalid-entry", `${wanted}, and a full-screen pass has only built-in inputs.`);
  const outputs = vertex.outputs!.channels;
  const key = input.matchesByName ? "name" : "location";
  const output = outputs.find((each) => each[key] === input[key]);
  if (!output) {
    const given = outputs.map(({ name, location }) => `${name} at ${location}`).join(", ");
    const place = input.matchesByName ? "" : ` at @location(${input.location})`;
    fail("invalid-entry", `${wanted}${place}, which is not among ${vertex.name}'s [${given}].`);
  }
  if (varyingType(input) !== varyingType(output)) {
    fail(
      "invalid-entry",
      `${wanted} as ${varyingType(input)}, and ${vertex.name} gives ${varyingType(output)}.`,
    );
  }
  return output;
}

function varyingType(channel: Channel): string {
  const { interpolation, sampling = interpolation === "flat" ? "first" : "center" } = channel;
  return `${channelType(channel)} (${interpolation}, ${sampling})`;
}
