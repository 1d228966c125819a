import type { TextureDimension } from "@lanewise/format";
import { asLanewiseError, describe, fail } from "../error.ts";
import type { ImageSource, View } from "../graphics/backend.ts";
import { tagOf } from "../values/shape.ts";
import { open } from "./buffer.ts";
import type { Queue } from "./queue.ts";
import { checkKeys, wholeNumber } from "./settings.ts";
import type { TexelArray } from "./texel-formats.ts";
import {
  createStore,
  destroyStore,
  viewOf,
  wrapStore,
  type WrapOptions,
  type Store,
  type TextureDescriptor,
} from "./texture-store.ts";

export type TextureSource = TexelArray | Uint8ClampedArray | ImageData | ImageSource;

/** What a texture made from an image may be told. */
export type ImageOptions = Pick<TextureDescriptor, "format" | "mips">;

/** Texels that stay on a device, or one mip or layer of them. */
export class Texture {
  readonly width: number;
  readonly height: number;
  readonly layers: number;
  readonly mips: number;
  readonly dimension: TextureDimension;
  readonly format: GPUTextureFormat;
  readonly #view: View;
  readonly #store: Store;

  /** Textures come from `device.texture`. */
  constructor(view: View) {
    this.#view = view;
    this.#store = view.store as Store;
    this.width = view.width;
    this.height = view.height;
    this.layers = view.layers;
    this.mips = view.mips;
    this.dimension = view.dimension;
    this.format = view.store.format.name;
  }

  /** The whole `GPUTexture` on WebGPU, and otherwise `undefined`. */
  get raw(): GPUTexture | undefined {
    return this.#queue().backend.rawTexture?.(this.#store);
  }

  /** Replaces the first mip with texels, an image or a video's frame, as they are now. */
  write(source: TextureSource): void {
    const queue = this.#queue();
    const view = this.#view;
    queue.awaitGraphics();
    if (isImage(source)) {
      const [width, height] = sizeOf(source);
      if (`${width} ${height} 1` !== `${view.width} ${view.height} ${view.layers}`) {
        fail("invalid-value", `An image of ${width} × ${height} cannot fill ${this.#size()}.`);
      }
      if (!this.format.startsWith("rgba8unorm")) {
        fail("invalid-value", `An image fills "rgba8unorm" or its sRGB form, not ${this.format}.`);
      }
      if ("data" in source) this.#writeTexels(source.data);
      else this.#writeImage(source);
    } else {
      this.#writeTexels(source);
    }
    this.#store.version++;
  }

  /** A copy of the first mip: rows tight, top row first, one layer after another. */
  async read(): Promise<TexelArray> {
    const queue = this.#store.queue;
    const view = this[open](queue, "The texture", true);
    const { encoding, array } = view.store.format;
    if (encoding === "plus") fail("invalid-value", 'Read "depth32float", not "depth24plus".');
    queue.awaitGraphics();
    return new array((await queue.ask(() => queue.graphics!.read(view))).buffer);
  }

  /** One mip, one layer or both as a texture, which shares this one's memory and lifetime. */
  view(part: { readonly mip?: number; readonly layer?: number } = {}): Texture {
    this.#queue();
    checkKeys("a view", part, this.dimension === "3d" ? ["mip"] : ["mip", "layer"]);
    const { mip, mips, layer, layers, dimension } = this.#view;
    const pick = (name: "mip" | "layer", first: number, count: number, isOne: boolean) =>
      part[name] === undefined && !isOne
        ? undefined
        : first + wholeNumber(name, part[name] ?? 0, 0, count - 1);
    return new Texture(
      viewOf(
        this.#store,
        pick("mip", mip, mips, mips === 1),
        pick("layer", layer, layers, dimension === "2d"),
      ),
    );
  }

  /** Frees the whole texture, after the work already queued. */
  destroy(): void {
    destroyStore(this.#store);
  }

  [open](queue: Queue, name: string, needsTexels: boolean): View {
    if (this.#store.queue !== queue) {
      fail("invalid-binding", `${name} is a texture of another device.`);
    }
    this.#queue(name);
    if (needsTexels && this.#store.unresolved) {
      fail("invalid-binding", `${name} holds depths drawn with samples: 4, which do not resolve.`);
    }
    return this.#view;
  }

  #queue(name = "This"): Queue {
    const { queue, destroyed } = this.#store;
    queue.checkAlive();
    if (destroyed) fail("destroyed", `${name} is a destroyed texture.`);
    return queue;
  }

  #size(): string {
    return `${this.width} × ${this.height} × ${this.layers} texels`;
  }

  #writeTexels(texels: TexelArray | Uint8ClampedArray): void {
    const { queue, format } = this.#store;
    if (format.order === "depth" && format.bits > 16) {
      fail("invalid-value", `Only a draw can write ${format.name}.`);
    }
    const length = this.width * this.height * this.layers * format.channels;
    if (tagOf(texels)?.replace("Clamped", "") !== format.array.name || texels.length !== length) {
      const expected = `${format.array.name}(${length})`;
      fail("invalid-value", `${this.#size()} take ${expected}, not ${describe(texels)}.`);
    }
    const lent = new Uint8Array(texels.buffer, texels.byteOffset, texels.byteLength);
    const bytes = queue.blocked ? lent.slice() : lent;
    queue.pushGraphics((graphics) => graphics.write(this.#view, bytes));
  }

  #writeImage(image: ImageSource): void {
    const { queue } = this.#store;
    try {
      if (!queue.blocked) return queue.pushGraphics((to) => to.writeImage(this.#view, image));
      checkReadable(image);
    } catch (error) {
      throw asLanewiseError("invalid-value", error);
    }
    // By its turn the source may have been redrawn or closed.
    const snapshot = createImageBitmap(image, { premultiplyAlpha: "none" });
    queue.pushGraphics(async (graphics) => {
      const bitmap = await snapshot;
      await graphics.writeImage(this.#view, bitmap);
      bitmap.close();
    });
  }
}

export function createTexture(
  queue: Queue,
  source: unknown,
  options?: ImageOptions & WrapOptions,
): Texture {
  if (tagOf(source) === "GPUTexture") {
    return new Texture(viewOf(wrapStore(queue, source as GPUTexture, options)));
  }
  let descriptor = source as TextureDescriptor;
  if (isImage(source)) {
    const [width, height] = sizeOf(source);
    descriptor = { ...options, width, height };
  }
  const texture = new Texture(viewOf(createStore(queue, descriptor)));
  const data = isImage(source) ? source : descriptor.data;
  if (data !== undefined) texture.write(data);
  return texture;
}

/** Throws for an image of another origin. A step that waits must not fail, so this comes first. */
export function checkReadable(image: ImageSource): void {
  const probe = new OffscreenCanvas(1, 1).getContext("2d")!;
  probe.drawImage(image, 0, 0);
  probe.getImageData(0, 0, 1, 1);
}

function isImage(source: unknown): source is ImageSource | ImageData {
  return /Image|Video|Canvas/.test(tagOf(source) ?? "");
}

function sizeOf(image: ImageSource | ImageData): [width: number, height: number] {
  const sizes = image as unknown as Record<string, number | undefined>;
  const width = sizes.naturalWidth ?? sizes.videoWidth ?? sizes.displayWidth ?? sizes.width;
  const height = sizes.naturalHeight ?? sizes.videoHeight ?? sizes.displayHeight ?? sizes.height;
  const isLoading = ("complete" in image && !image.complete) || sizes.readyState! < 2;
  if (width && height && !isLoading) return [width, height];
  fail("invalid-value", `The ${tagOf(image)} has no pixels. Wait until it has loaded.`);
}
