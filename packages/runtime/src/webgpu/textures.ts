/** The little of textures that is needed before the graphics code has loaded: `texture.raw`. */
import type { TextureStore } from "../graphics/backend.ts";
import type { Batch } from "./batch.ts";
import { TEXTURE_ATTACHMENT, TEXTURE_READ_AND_COPY, TEXTURE_STORAGE } from "./flags.ts";
import type { Buffers, Tracked } from "./memory.ts";
import { watch } from "./outcome.ts";

export interface TextureMemory extends Tracked {
  readonly texture: GPUTexture;
}

/** Gives a texture's memory, which is made when it is first asked for. */
export type TextureMaker = (store: TextureStore) => TextureMemory;

export function textureMaker(batch: Batch, buffers: Buffers): TextureMaker {
  const { device } = batch;
  const made = new WeakMap<TextureStore, TextureMemory>();
  return (store) => {
    if (made.has(store)) return made.get(store)!;
    const [texture, creation] = watch(
      device,
      () =>
        store.wrapped ??
        device.createTexture({
          size: [store.width, store.height, store.layers],
          format: store.format.name,
          dimension: store.dimension === "3d" ? "3d" : "2d",
          mipLevelCount: store.mips,
          sampleCount: store.samples,
          usage: usageOf(store),
        }),
    );
    const memory = { texture, creation, outcome: batch.report(creation), usedIn: 0, writtenIn: 0 };
    if (!store.wrapped) buffers.own(texture);
    made.set(store, memory);
    return memory;
  };
}

/** Every use that the format allows. */
function usageOf({ samples, format: { order, bits, encoding, srgb } }: TextureStore): number {
  if (samples > 1) return TEXTURE_ATTACHMENT;
  const isStorable = order === "rgba" ? !srgb : order[0] === "r" && bits === 32;
  return (
    TEXTURE_READ_AND_COPY |
    (isStorable ? TEXTURE_STORAGE : 0) |
    (encoding === "snorm" ? 0 : TEXTURE_ATTACHMENT)
  );
}
