import type { Layout, Scalar } from "@lanewise/format";
import { describe, fail } from "../error.ts";
import { Codec } from "../values/codec.ts";
import {
  isBytes,
  isTypedArrayOf,
  layoutName,
  TYPED_ARRAYS,
  viewAs,
  type HostValue,
  type TypedArray,
} from "../values/shape.ts";
import { unpackFlat } from "../values/unpack.ts";
import type { Region } from "./backend.ts";
import { allocateContents, type Contents } from "./contents.ts";
import type { Queue } from "./queue.ts";
import { checkOptions } from "./known-options.ts";
import { isCount } from "./size.ts";

export interface ReadOptions {
  /** The first element to read. */
  readonly offset?: number;
  /** How many elements to read. By default, all that follow `offset`. */
  readonly length?: number;
  /** A typed array to fill from its start, and to give back instead of a new one. */
  readonly into?: TypedArray;
}

/** What a buffer shares with its subarrays. */
interface Allocation {
  readonly queue: Queue;
  /** What to release. Absent where the memory is the caller's. */
  readonly region: Region | undefined;
  /** It came as plain bytes, so it fits any layout of its size. Its own elements are `u32`. */
  readonly untyped: boolean;
  destroyed: boolean;
}

/** The key of the method by which the runtime, and no user, looks inside a buffer. */
export const open = Symbol();

/** A value that stays on a device between dispatches. */
export class DeviceBuffer<Value = HostValue> {
  readonly #allocation: Allocation;
  readonly #contents: Contents;

  /** Buffers come from `device.buffer` and `kernel.buffer`. */
  constructor(allocation: Allocation, contents: Contents) {
    this.#allocation = allocation;
    this.#contents = contents;
  }

  /** The element count of the array that the buffer is or ends in, and otherwise 1. */
  get length(): number {
    const { codec, length } = this.#contents;
    return codec.stride ? length : 1;
  }

  /** The bytes that the value takes on the device, padding included. */
  get byteLength(): number {
    return this.#contents.region.bytes;
  }

  /** Where the value starts in `raw`. Only a subarray starts past 0. */
  get byteOffset(): number {
    return this.#contents.region.offset;
  }

  /** The `GPUBuffer` on WebGPU, and otherwise `undefined`. */
  get raw(): GPUBuffer | undefined {
    return this.#queue().backend.raw?.(this.#contents.region.memory);
  }

  /** Replaces the value or, in an array, as many elements as are given, from `offset` on. */
  write(value: HostValue | ArrayBuffer, offset = 0): void {
    const queue = this.#queue();
    const { codec } = this.#contents;
    if (this.#allocation.untyped && scalarOf(value)) value = viewAs("u32", value as TypedArray);
    if (codec.stride && typeof value === "number") {
      fail("invalid-value", `${codec.name} must be written with elements, not ${value}.`);
    }
    const length = codec.lengthOf(value);
    const { region } = this.#part(offset, codec.stride ? length : 1);
    const packed = codec.pack(value, length);
    const words = queue.blocked ? packed.slice() : packed;
    if (region.bytes) queue.push(() => queue.backend.write(region, words));
  }

  /** A copy of the value as it is after everything queued so far. */
  async read(options: ReadOptions = {}): Promise<Value> {
    checkOptions(options, ["offset", "length", "into"]);
    const { offset = 0, length, into } = options;
    const queue = this.#queue();
    const part = this.#part(offset, length);
    const take = into
      ? this.#filler(into, part.length)
      : (words: Uint32Array) => part.codec.unpack(words, part.length);
    return queue.read(part.region, take) as Promise<Value>;
  }

  /** Sets every byte to zero. */
  clear(): void {
    const queue = this.#queue();
    const { region } = this.#contents;
    if (region.bytes) queue.push(() => queue.backend.clear(region));
  }

  /** Copies a buffer of the same layout and length, without leaving the device. */
  copyFrom(other: DeviceBuffer): void {
    const queue = this.#queue();
    const { codec, region } = this.#contents;
    const name = "copyFrom's source";
    const source = contentsOf(
      other,
      queue,
      name,
      this.#allocation.untyped ? undefined : codec,
    ).region;
    if (source.bytes !== region.bytes) {
      fail("invalid-range", `${name} has ${source.bytes} bytes, not ${region.bytes}.`);
    }
    if (!region.bytes) return;
    if (source.memory !== region.memory) return queue.copy(region, source);
    const between = queue.backend.allocate(region.bytes, undefined, true);
    queue.copy(between, source);
    queue.copy(region, between);
    queue.release(between);
  }

  /** Some elements as a buffer of their own, which shares this one's memory and lifetime. */
  subarray(offset = 0, length?: number): DeviceBuffer<Value> {
    this.#queue();
    return new DeviceBuffer(this.#allocation, this.#part(offset, length));
  }

  /** Frees the memory, after the work already queued. A wrapped `GPUBuffer` is only let go. */
  destroy(): void {
    const allocation = this.#allocation;
    if (allocation.region && !allocation.destroyed) allocation.queue.release(allocation.region);
    allocation.destroyed = true;
  }

  [open](queue: Queue, name: string, wanted: Codec | undefined): Contents {
    const { codec } = this.#contents;
    if (this.#allocation.queue !== queue) {
      fail("invalid-binding", `${name} is a buffer of another device.`);
    }
    this.#queue(name);
    if (wanted && !this.#allocation.untyped && !fits(codec, wanted)) {
      const [held, needed] = [codec, wanted].map(({ layout }) => layoutName(layout));
      fail(
        "invalid-binding",
        `${name} is a buffer with the layout of ${held}, not ${needed}. kernel.buffer() makes one that fits.`,
      );
    }
    return this.#contents;
  }

  #queue(name = this.#contents.codec.name): Queue {
    const { queue, destroyed } = this.#allocation;
    queue.checkAlive();
    if (destroyed) fail("destroyed", `${name} is a destroyed buffer.`);
    return queue;
  }

  #part(offset: number, length = this.length - offset): Contents {
    const { codec, region } = this.#contents;
    if (offset === 0 && length === this.length) return this.#contents;
    const isArray = codec.layout.kind === "array";
    if (!isArray || !isCount(offset) || !isCount(length) || offset + length > this.length) {
      const extent = isArray ? `has ${this.length} elements` : "is not an array";
      fail(
        "invalid-range",
        `${codec.name} ${extent}, so offset ${offset} and length ${length} do not fit.`,
      );
    }
    const part = {
      memory: region.memory,
      offset: region.offset + offset * codec.stride,
      bytes: length * codec.stride,
    };
    return { codec, region: part, bound: part, length };
  }

  #filler(into: TypedArray, length: number): (words: Uint32Array) => TypedArray {
    const { layout, plan } = this.#contents.codec;
    const element = plan.stride ? plan.parts[0]! : plan;
    if (!element.scalar) fail("invalid-value", `into cannot take ${layoutName(layout)}.`);
    const scalar = (this.#allocation.untyped && scalarOf(into)) || element.scalar;
    const count = plan.stride ? length : 1;
    const needed = count * element.words.length;
    if (!isTypedArrayOf(scalar, into) || into.length < needed) {
      const expected = `${TYPED_ARRAYS[scalar].name}(${needed})`;
      fail("invalid-value", `into must be ${expected} or longer, not ${describe(into)}.`);
    }
    return (words) => unpackFlat(words, element, plan.stride, count, into);
  }
}

/** What a buffer holds, once it is known to be alive, of this device and of the wanted layout. */
export function contentsOf(value: unknown, queue: Queue, name: string, wanted?: Codec): Contents {
  if (value instanceof DeviceBuffer) return value[open](queue, name, wanted);
  fail("invalid-binding", `${name} must be a buffer, not ${describe(value)}.`);
}

/** An array of scalars also serves as the vectors or matrices that it spells with no padding. */
function fits(held: Codec, wanted: Codec): boolean {
  return (
    (held.stride === 4 && !!held.dense && held.dense === wanted.dense) ||
    held.signature === wanted.signature
  );
}

function scalarOf(value: unknown): Scalar | undefined {
  return (["f32", "i32", "u32"] as const).find((scalar) => isTypedArrayOf(scalar, value));
}

export function scalarArray(scalar: Scalar): Layout {
  return { kind: "array", bytes: 0, stride: 4, element: { kind: "scalar", bytes: 4, scalar } };
}

/** A buffer of a binding's layout or, with no `binding`, of what `source` itself is. */
export function createBuffer(queue: Queue, source: unknown, binding?: Codec): DeviceBuffer {
  queue.checkAlive();
  const wrapped = queue.backend.wrap?.(source);
  const scalar = scalarOf(source);
  if (!binding && !scalar && !wrapped && !isBytes(source)) {
    fail(
      "invalid-value",
      `A buffer is made from a Float32Array, Int32Array, Uint32Array, ArrayBuffer or, on WebGPU, GPUBuffer, not ${describe(source)}.`,
    );
  }
  const given = binding ?? new Codec(scalarArray(scalar ?? "u32"), "buffer");
  const { region, bound } = wrapped
    ? { region: wrapped, bound: wrapped }
    : allocateContents(queue, given, source, false);
  given.lengthOfBytes(region.bytes);
  // To its buffer, a sized array is one that happens to have that many elements.
  const { layout, name } = given;
  const codec =
    layout.kind === "array" && layout.length
      ? new Codec({ ...layout, bytes: 0, length: undefined }, name)
      : given;
  return new DeviceBuffer(
    { queue, region: wrapped ? undefined : bound, untyped: !binding && !scalar, destroyed: false },
    { codec, region, bound, length: codec.lengthOfBytes(region.bytes) },
  );
}
