/** One dispatch or draw: from what the user gave for each binding to what the backend binds. */
import type { Binding } from "@lanewise/format";
import { fail } from "../error.ts";
import type { Handle } from "../graphics/backend.ts";
import { Codec } from "../values/codec.ts";
import { viewsOf, type Views } from "../values/shape.ts";
import type { Region } from "./backend.ts";
import { contentsOf, DeviceBuffer } from "./buffer.ts";
import { allocateContents, capacityOf, overlap, type Contents } from "./contents.ts";
import { checkLimit } from "./limits.ts";
import type { Queue } from "./queue.ts";

/** A binding, with what is worked out once for all calls. */
export interface Parameter {
  readonly writable: boolean;
  readonly codec: Codec;
  /** Where a uniform's host value is packed, call after call. */
  readonly staging: Views | undefined;
}

export function parameterOf({ name, kind, access, layout }: Binding): Parameter {
  return {
    writable: access === "read_write",
    codec: new Codec(layout, name),
    staging: kind === "uniform" ? viewsOf(new Uint32Array(layout.bytes / 4)) : undefined,
  };
}

export class Call {
  readonly resources: (Region | Uint32Array)[] = [];
  readonly lengths: number[] = [];
  /** For each binding, its value's own bytes. A uniform from the host has none. */
  readonly regions: (Region | undefined)[] = [];
  handles: readonly Handle[] | undefined;
  /** Settles when what the dispatch logged is printed. */
  printed: Promise<void> | undefined;
  readonly #queue: Queue;
  readonly #parameters: readonly Parameter[];
  #temporaries: Region[] | undefined;
  #copiesBack: [target: Region, source: Region][] | undefined;

  constructor(queue: Queue, parameters: readonly Parameter[]) {
    this.#queue = queue;
    this.#parameters = parameters;
  }

  /** Takes the value of the next binding. */
  bind(value: unknown): void {
    const queue = this.#queue;
    const parameter = this.#parameters[this.resources.length]!;
    const { codec, staging } = parameter;
    if (value instanceof DeviceBuffer) {
      this.#bindBuffer(parameter, contentsOf(value, queue, codec.name, codec));
    } else if (value === undefined && (!parameter.writable || codec.stride)) {
      fail("invalid-binding", `The binding ${codec.name} is missing.`);
    } else if (staging) {
      this.#add(codec.pack(value, 0, staging), 0, undefined);
    } else {
      this.#checkBindingSize(codec, codec.bytes(codec.lengthOf(value)));
      const { bound, length, region } = allocateContents(queue, codec, value, true);
      (this.#temporaries ??= []).push(bound);
      this.#add(bound, length, region);
    }
  }

  /** Takes a snapshot of the uniforms, for a dispatch that has to wait. */
  keepWords(): void {
    this.resources.forEach((resource, index) => {
      if (resource instanceof Uint32Array) this.resources[index] = resource.slice();
    });
  }

  /** Queues the copies that follow the dispatch. */
  copyBack(): void {
    this.#copiesBack?.forEach(([target, source]) => this.#queue.copy(target, source));
  }

  release(): void {
    this.#temporaries?.forEach((region) => this.#queue.release(region));
  }

  #bindBuffer({ codec, writable }: Parameter, { region, bound }: Contents): void {
    const length = codec.lengthOfBytes(region.bytes);
    const capacity = capacityOf(codec, length);
    this.#checkBindingSize(codec, capacity);
    let inPlace =
      region.bytes > 0 &&
      bound.bytes >= capacity &&
      region.offset % this.#queue.backend.bindingAlignment === 0;
    for (let index = 0; index < this.regions.length; index++) {
      const earlier = this.regions[index];
      const other = this.#parameters[index]!;
      if (earlier?.memory !== region.memory || !(writable || other.writable)) continue;
      if (overlap(region, earlier!)) {
        fail(
          "invalid-binding",
          `${other.codec.name} and ${codec.name} are the same buffer, and one of them is writable.`,
        );
      }
      inPlace = false;
    }
    this.#add(inPlace ? bound : this.#standIn(region, capacity, writable), length, region);
  }

  /** A copy of a region that the backend could not bind where it is. */
  #standIn(region: Region, capacity: number, writable: boolean): Region {
    const whole = this.#queue.backend.allocate(capacity, undefined, true);
    (this.#temporaries ??= []).push(whole);
    if (region.bytes) {
      const copy = { ...whole, bytes: region.bytes };
      this.#queue.copy(copy, region);
      if (writable) (this.#copiesBack ??= []).push([region, copy]);
    }
    return whole;
  }

  #checkBindingSize(codec: Codec, bytes: number): void {
    checkLimit(this.#queue.backend.limits, "maxStorageBufferBindingSize", codec.name, bytes);
  }

  #add(resource: Region | Uint32Array, length: number, region: Region | undefined): void {
    this.resources.push(resource);
    this.lengths.push(length);
    this.regions.push(region);
  }
}
