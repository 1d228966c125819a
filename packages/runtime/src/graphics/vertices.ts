/** Vertex, instance and index data: from what the user gave to what the backend fetches. */
import type { Channel, Layout } from "@lanewise/format";
import type { Region } from "../device/backend.ts";
import { contentsOf, DeviceBuffer, scalarArray } from "../device/buffer.ts";
import type { Queue } from "../device/queue.ts";
import { wholeNumber } from "../device/settings.ts";
import { fail } from "../error.ts";
import { Codec } from "../values/codec.ts";
import { layoutName, tagOf } from "../values/shape.ts";
import type { Attribute, Draw, PipelineRequest } from "./backend.ts";
import { channelType } from "./link.ts";

export interface GeometryOptions {
  /** How many vertices or indices to draw. By default, all that are given. */
  readonly count?: number;
  /** By default, as many as the instanced inputs hold, or 1 where there are none. */
  readonly instances?: number;
  /** Which vertices to draw. In a strip, the greatest value of the array's type starts a new one. */
  readonly indices?: Uint16Array | Uint32Array | readonly number[] | DeviceBuffer;
}

export type Geometry = Pick<Draw, "attributes" | "indices" | "count" | "instances">;

const FULL_SCREEN: Geometry = { attributes: [], indices: undefined, count: 3, instances: 1 };
const NOTHING: Geometry = { ...FULL_SCREEN, count: 0 };

const RESTART = 0xffff_ffff;
const MOST = 2 ** 31 - 1;

/** WebGPU's least `maxVertexBufferArrayStride`. */
const LONGEST_STRIDE = 2048;

interface Source extends Attribute {
  readonly length: number;
}

export class Vertices {
  readonly #queue: Queue;
  readonly #request: PipelineRequest;
  /** For each attribute, a tight array of it. */
  readonly #codecs: readonly Codec[];
  readonly #indexCodec = new Codec(scalarArray("u32"), "indices");

  constructor(queue: Queue, request: PipelineRequest) {
    this.#queue = queue;
    this.#request = request;
    this.#codecs = request.attributes.map(tightCodec);
  }

  /** Takes the attributes' values from `values[first]` on. */
  gather(values: readonly unknown[], first: number, options: GeometryOptions): Geometry {
    const { vertex, attributes: channels } = this.#request;
    if (!vertex) {
      if ((options.count ?? options.instances ?? options.indices) === undefined) return FULL_SCREEN;
      fail("invalid-option", "A full-screen pass takes no count, instances or indices.");
    }
    const attributes: Source[] = [];
    let vertices: number | undefined;
    let copies: number | undefined;
    for (let index = 0; index < channels.length; index++) {
      const source = this.#sourceOf(index, values[first + index]);
      attributes.push(source);
      if (channels[index]!.instanced) copies = Math.min(copies ?? MOST, source.length);
      else vertices = Math.min(vertices ?? MOST, source.length);
    }
    const indices =
      options.indices === undefined ? undefined : this.#indicesOf(options.indices, vertices);
    const held = indices ? ("memory" in indices ? indices.bytes / 4 : indices.length) : vertices;
    if ((options.count ?? held) === undefined) {
      fail(
        "invalid-size",
        `${vertex.entry.name} has no input to count, so the draw needs a count.`,
      );
    }
    const count = wholeNumber("count", options.count ?? held, 0, held ?? MOST);
    const instances = wholeNumber("instances", options.instances ?? copies ?? 1, 0, copies ?? MOST);
    return count && instances && vertices !== 0
      ? { attributes, indices, count, instances }
      : NOTHING;
  }

  #sourceOf(index: number, value: unknown): Source {
    const codec = this.#codecs[index]!;
    const { name, stride } = codec;
    if (value instanceof DeviceBuffer) return this.#bufferSource(index, value);
    if (value === undefined) fail("invalid-binding", `The vertex input ${name} is missing.`);
    if (typeof value === "number") {
      fail("invalid-value", `${name} is a vertex input, so it takes an array, not ${value}.`);
    }
    const length = codec.lengthOf(value);
    return { data: this.#kept(codec.pack(value, length)), stride, offset: 0, length };
  }

  /** An array of the input's type, of structs with a field of its name, or of its scalars. */
  #bufferSource(index: number, buffer: DeviceBuffer): Source {
    const channel = this.#request.attributes[index]!;
    const tight = this.#codecs[index]!;
    const { codec, region: data, length } = contentsOf(buffer, this.#queue, channel.name);
    const { layout, stride } = codec;
    const element = layout.kind === "array" ? layout.element : undefined;
    if (element?.kind === "struct") {
      const field = element.fields.find(({ name }) => name === channel.name);
      if (stride > LONGEST_STRIDE) {
        fail("limit", `${channel.name} has elements of ${stride} bytes, past ${LONGEST_STRIDE}.`);
      }
      if (holds(field?.layout, channel)) return { data, stride, offset: field!.offset, length };
    }
    if (holds(element, channel)) return { data, stride, offset: 0, length };
    if (element?.kind !== "scalar") {
      fail(
        "invalid-binding",
        `${channel.name} is a buffer of ${layoutName(layout)}, which holds no ${channel.name}: ${channelType(channel)}.`,
      );
    }
    contentsOf(buffer, this.#queue, channel.name, tight);
    return { data, stride: tight.stride, offset: 0, length: tight.lengthOfBytes(data.bytes) };
  }

  #indicesOf(given: unknown, vertices = RESTART): Region | Uint32Array {
    const codec = this.#indexCodec;
    if (given instanceof DeviceBuffer) {
      return contentsOf(given, this.#queue, "indices", codec).region;
    }
    if (typeof given === "number") fail("invalid-value", `indices must be an array, not ${given}.`);
    const isStrip = this.#request.topology.endsWith("strip");
    const isShort = tagOf(given) === "Uint16Array";
    const indices = isShort ? new Uint32Array(given as Uint16Array) : this.#kept(codec.pack(given));
    for (let position = 0; position < indices.length; position++) {
      const index = indices[position]!;
      if (isStrip && index === (isShort ? 0xffff : RESTART)) {
        indices[position] = RESTART;
      } else if (index >= vertices) {
        fail("invalid-range", `indices[${position}] is ${index}, among ${vertices} vertices.`);
      }
    }
    return indices;
  }

  #kept(words: Uint32Array): Uint32Array {
    return this.#queue.blocked ? words.slice() : words;
  }
}

function tightCodec({ name, scalar, size }: Channel): Codec {
  const bytes = 4 * size;
  const element: Layout =
    size === 1 ? { kind: "scalar", bytes, scalar } : { kind: "vector", bytes, scalar, size };
  return new Codec({ kind: "array", bytes: 0, stride: bytes, element }, name);
}

function holds(layout: Layout | undefined, { scalar, size }: Channel): boolean {
  return !!layout && "scalar" in layout && layout.scalar === scalar && layout.bytes === 4 * size;
}
