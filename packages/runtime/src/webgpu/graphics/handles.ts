/** The driver's views and samplers, and the slots that they are bound at. */
import type { HandleBinding } from "@lanewise/format";
import type { Handle, View } from "../../graphics/backend.ts";
import { firstUnfilterable, isSampled, isWritable } from "../../graphics/handles.ts";
import type { Batch } from "../batch.ts";
import type { HandleResource, Slot } from "../bind-group.ts";
import type { TextureMaker } from "../textures.ts";

export class Handles {
  readonly #batch: Batch;
  readonly #textureOf: TextureMaker;
  readonly #made = new WeakMap<Handle, HandleResource>();

  constructor(batch: Batch, textureOf: TextureMaker) {
    this.#batch = batch;
    this.#textureOf = textureOf;
  }

  resourceOf(handle: Handle): HandleResource {
    let resource = this.#made.get(handle);
    if (!resource) this.#made.set(handle, (resource = this.#batch.watch(() => this.#make(handle))));
    return resource;
  }

  /** A view for the open batch to use. */
  use(view: View, writes: boolean): GPUTextureView {
    const { object, memory } = this.resourceOf(view);
    this.#batch.track(memory!, writes);
    return object as GPUTextureView;
  }

  #make(handle: Handle): HandleResource {
    if (!("store" in handle)) {
      return { object: this.#batch.device.createSampler(handle), memory: undefined };
    }
    const { store, dimension, mip, mips, layer, layers } = handle;
    const memory = this.#textureOf(store);
    const object = memory.texture.createView({
      dimension,
      baseMipLevel: mip,
      mipLevelCount: mips,
      baseArrayLayer: layer,
      arrayLayerCount: dimension === "3d" ? 1 : layers,
    });
    return { object, memory };
  }
}

/** The slots of an entry's handles, which stand among its resources from `first` on. */
export function handleSlots(handles: readonly HandleBinding[], first: number): Slot[] {
  return handles.map((handle, index) => ({
    group: handle.group,
    binding: handle.binding,
    type: isWritable(handle) ? "storage" : "read-only-storage",
    handle: layoutOf(handle, handles),
    dynamic: false,
    position: first + index,
  }));
}

const ACCESSES = { read: "read-only", write: "write-only", read_write: "read-write" } as const;

function layoutOf(handle: HandleBinding, all: readonly HandleBinding[]): Slot["handle"] {
  if (handle.kind === "sampler") {
    const filtering = firstUnfilterable(handle, all) ? "non-filtering" : "filtering";
    return { sampler: { type: handle.comparison ? "comparison" : filtering } };
  }
  const { usage, scalar, access, dimension: viewDimension } = handle;
  if (usage === "storage") {
    const format = handle.format as GPUTextureFormat;
    return { storageTexture: { access: ACCESSES[access], format, viewDimension } };
  }
  const f32 = isSampled(handle, all) ? "float" : "unfilterable-float";
  const sampleType =
    usage === "depth" ? usage : ({ f32, i32: "sint", u32: "uint" } as const)[scalar];
  return { texture: { sampleType, viewDimension } };
}
