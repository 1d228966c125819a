/** The steps that move texels. */
import type { Graphics, View } from "../../graphics/backend.ts";
import { firstError, watch } from "../outcome.ts";
import type { Base } from "./graphics.ts";

/** A copy to a buffer starts each row at a multiple of this. */
const ROW_ALIGNMENT = 256;

export function texelTransfers({
  batch,
  transfers,
  textureOf,
}: Base): Pick<Graphics, "write" | "writeImage" | "read" | "release"> {
  const { device } = batch;

  function placeOf({ store, mip, layer }: View): GPUTexelCopyTextureInfo {
    return { texture: textureOf(store).texture, mipLevel: mip, origin: [0, 0, layer] };
  }

  /** The queue's own writes overtake a batch, so one that uses the texture goes out first. */
  function writeOutsideBatch({ store }: View, write: () => void): void {
    const memory = textureOf(store);
    batch.settle(memory);
    const [, outcome] = watch(device, write);
    const isWhole = store.mips === 1 && store.layers === 1;
    memory.outcome = firstError([
      isWhole ? memory.creation : memory.outcome,
      batch.report(outcome),
    ]);
  }

  return {
    write(view, bytes) {
      const layout = { bytesPerRow: rowBytes(view), rowsPerImage: view.height };
      writeOutsideBatch(view, () =>
        device.queue.writeTexture(placeOf(view), bytes, layout, sizeOf(view)),
      );
    },
    writeImage(view, source) {
      writeOutsideBatch(view, () =>
        device.queue.copyExternalImageToTexture({ source }, placeOf(view), sizeOf(view)),
      );
    },
    read(view) {
      const rows = view.height * view.layers;
      const tight = rowBytes(view);
      const bytesPerRow = Math.ceil(tight / ROW_ALIGNMENT) * ROW_ALIGNMENT;
      const padded = transfers.allocate(rows * bytesPerRow, undefined, true);
      const buffer = batch.use(padded.memory, true);
      batch.track(textureOf(view.store), false);
      const layout = { buffer, bytesPerRow, rowsPerImage: view.height };
      batch.commands().copyTextureToBuffer(placeOf(view), layout, sizeOf(view));
      const texels = transfers.read(padded, (words) => {
        const bytes = new Uint8Array(rows * tight);
        for (let row = 0; row < rows; row++) {
          const start = words.byteOffset + row * bytesPerRow;
          bytes.set(new Uint8Array(words.buffer, start, tight), row * tight);
        }
        return bytes;
      });
      transfers.release(padded);
      return texels;
    },
    release(store) {
      const memory = textureOf(store);
      batch.settle(memory);
      if (!store.wrapped) memory.texture.destroy();
    },
  };
}

function rowBytes({ width, store }: View): number {
  return width * store.format.bytes;
}

function sizeOf({ width, height, layers }: View): GPUExtent3D {
  return [width, height, layers];
}
