import type { Region } from "../device/backend.ts";
import type { Batch } from "./batch.ts";
import { COMPUTE_STAGE } from "./flags.ts";
import type { Memory, Tracked } from "./memory.ts";

/** A binding of an entry, or its dispatch block. */
export interface Slot {
  readonly group: number;
  readonly binding: number;
  /** `"storage"` wherever it is written. A texture or sampler has `handle` for the rest. */
  readonly type: GPUBufferBindingType;
  readonly handle?: Omit<GPUBindGroupLayoutEntry, "binding" | "visibility">;
  /** It takes a dynamic offset, so that one bind group serves all its places in the ring. */
  readonly dynamic: boolean;
  /** Its position among the job's resources. The dispatch block comes after them. */
  readonly position: number;
  /** Where its host value was last put in the ring. */
  staged?: number;
}

/** A level of the cache for each slot. An entry lives only as long as the regions that lead to it. */
interface Cache {
  next?: WeakMap<object, Cache>;
  group?: GPUBindGroup;
}

/** A texture view or a sampler. */
export interface HandleResource {
  readonly object: GPUTextureView | GPUSampler;
  readonly memory: Tracked | undefined;
}

export type Resource = Region<Memory> | Uint32Array | HandleResource;

/** One bind group of an entry: its layout, and the groups made for it so far. */
export class BindGroups {
  readonly layout: GPUBindGroupLayout;
  readonly #batch: Batch;
  readonly #index: number;
  readonly #slots: readonly Slot[];
  readonly #offsets: number[];
  readonly #cache: Cache = {};
  #current: Cache | undefined;

  constructor(batch: Batch, index: number, slots: readonly Slot[], visibility = COMPUTE_STAGE) {
    this.#batch = batch;
    this.#index = index;
    // Dynamic offsets are listed by binding number.
    this.#slots = slots
      .filter(({ group }) => group === index)
      .sort((a, b) => a.binding - b.binding);
    this.#offsets = this.#slots.filter(({ dynamic }) => dynamic).map(() => 0);
    this.layout = batch.device.createBindGroupLayout({
      entries: this.#slots.map(({ binding, type, dynamic, handle }) => ({
        binding,
        visibility,
        ...(handle ?? { buffer: { type, hasDynamicOffset: dynamic } }),
      })),
    });
  }

  /** Binds the resources. With `isSet`, the pass still has what the last call bound. */
  bind(
    pass: GPUComputePassEncoder | GPURenderPassEncoder,
    resources: readonly Resource[],
    block: Resource,
    isSet: boolean,
  ): void {
    const batch = this.#batch;
    const offsets = this.#offsets;
    let cache = this.#cache;
    let dynamicCount = 0;
    for (const slot of this.#slots) {
      const resource = resources[slot.position] ?? block;
      let key: object = resource;
      let offset = 0;
      if (resource instanceof Uint32Array) {
        offset = slot.staged = batch.stage(resource, slot.staged);
        // Past the device's few dynamic offsets, a place in the ring needs a group of its own.
        key = slot.dynamic ? slot : {};
      } else if (resource.memory) {
        batch.track(resource.memory, slot.type === "storage");
      }
      if (slot.dynamic) {
        isSet &&= offsets[dynamicCount] === offset;
        offsets[dynamicCount++] = offset;
      }
      let next = (cache.next ??= new WeakMap()).get(key);
      if (!next) cache.next.set(key, (next = {}));
      cache = next;
    }
    if (isSet && cache === this.#current) return;
    this.#current = cache;
    pass.setBindGroup(this.#index, (cache.group ??= this.#create(resources, block)), offsets);
  }

  #create(resources: readonly Resource[], block: Resource): GPUBindGroup {
    const batch = this.#batch;
    const entries = this.#slots.map(({ binding, position, dynamic, staged }) => {
      const resource = resources[position] ?? block;
      if ("object" in resource) return { binding, resource: resource.object };
      return {
        binding,
        resource:
          resource instanceof Uint32Array
            ? { buffer: batch.ring, offset: dynamic ? 0 : staged, size: resource.byteLength }
            : { buffer: resource.memory.buffer, offset: resource.offset, size: resource.bytes },
      };
    });
    return batch.watch(() => batch.device.createBindGroup({ layout: this.layout, entries }));
  }
}
