/** What a texture shares with its views. */
import type { TextureDimension } from "@lanewise/format";
import { fail } from "../error.ts";
import type { TextureStore, View } from "../graphics/backend.ts";
import type { Queue } from "./queue.ts";
import { checkKeys, choose, wholeNumber } from "./settings.ts";
import { texelFormat, type TexelArray } from "./texel-formats.ts";

export interface TextureDescriptor {
  readonly width: number;
  readonly height: number;
  /** WebGPU's name for it. By default `"rgba8unorm"`. */
  readonly format?: GPUTextureFormat;
  /** The layers of an array, or the depth of a 3D texture. A cube has 6. */
  readonly layers?: number;
  /** By default `"2d"`, or `"2d-array"` where `layers` is more than 1. */
  readonly dimension?: TextureDimension;
  /** How many mip levels it has. `true` is all, down to one texel. */
  readonly mips?: number | boolean;
  /** The texels of mip 0: rows tight, top row first, one layer after another. */
  readonly data?: TexelArray | Uint8ClampedArray;
}

export interface Store extends TextureStore {
  readonly queue: Queue;
  readonly views: Map<string, View>;
  /** Counts the calls that may have changed it. */
  version: number;
  destroyed?: boolean;
  /** It is a depth texture whose last draw left its depths in a multisampled stand-in. */
  unresolved?: boolean;
  /** The attachments that draws keep for its views, by their purpose. They are freed with it. */
  companions?: Map<View, Record<string, View | undefined>>;
}

const KEYS = ["width", "height", "format", "layers", "dimension", "mips", "data"];

export function createStore(queue: Queue, given: TextureDescriptor, samples: 1 | 4 = 1): Store {
  queue.checkAlive();
  checkKeys("a texture", given, KEYS);
  const { limits } = queue.backend;
  const format = texelFormat(given.format ?? "rgba8unorm");
  const dimension = choose<TextureDimension>(
    "dimension",
    given.dimension ?? (given.layers! > 1 ? "2d-array" : "2d"),
    ["2d", "2d-array", "cube", ...(format.order === "depth" ? [] : (["3d"] as const))],
  );
  const side = dimension === "3d" ? limits.maxTextureDimension3D : limits.maxTextureDimension2D;
  const least = dimension === "cube" ? 6 : 1;
  const most = { "2d": 1, "2d-array": limits.maxTextureArrayLayers, cube: 6, "3d": side }[
    dimension
  ];
  const width = wholeNumber("width", given.width, 1, side);
  const height = wholeNumber("height", given.height, 1, side);
  const layers = wholeNumber("layers", given.layers ?? least, least, most);
  if (dimension === "cube" && width !== height) fail("invalid-option", "A cube must be square.");
  const all = 32 - Math.clz32(Math.max(width, height, dimension === "3d" ? layers : 1));
  const { mips: wanted = false } = given;
  const mips = wanted === false ? 1 : wanted === true ? all : wholeNumber("mips", wanted, 1, all);
  const views = new Map<string, View>();
  return { queue, format, dimension, width, height, layers, mips, samples, views, version: 0 };
}

/** What a `GPUTexture` cannot tell: whether its layers are an array or a cube. */
export type WrapOptions = Pick<TextureDescriptor, "dimension">;

export function wrapStore(queue: Queue, wrapped: GPUTexture, options: WrapOptions = {}): Store {
  checkKeys("a wrapped texture", options, ["dimension"]);
  if (!queue.backend.rawTexture) fail("invalid-value", "Only WebGPU can wrap a GPUTexture.");
  if (wrapped.sampleCount > 1 || wrapped.dimension === "1d") {
    fail("invalid-value", "A multisampled or 1D GPUTexture cannot be wrapped.");
  }
  const { width, height, format, depthOrArrayLayers: layers, mipLevelCount: mips } = wrapped;
  const dimension = wrapped.dimension === "3d" ? "3d" : options.dimension;
  return { ...createStore(queue, { width, height, format, layers, mips, dimension }), wrapped };
}

/** The whole texture, or one mip or layer of it. */
export function viewOf(store: Store, mip?: number, layer?: number): View {
  const dimension = layer === undefined ? store.dimension : "2d";
  const mips = mip === undefined ? store.mips : 1;
  const key = `${dimension} ${mips} ${mip ?? 0} ${layer ?? 0}`;
  if (!store.views.has(key)) {
    const shrunk = (size: number) => Math.max(1, size >> (mip ?? 0));
    store.views.set(key, {
      store,
      dimension,
      mip: mip ?? 0,
      mips,
      layer: layer ?? 0,
      layers: dimension === "2d" ? 1 : dimension === "3d" ? shrunk(store.layers) : store.layers,
      width: shrunk(store.width),
      height: shrunk(store.height),
    });
  }
  return store.views.get(key)!;
}

export function destroyStore(store: Store): void {
  const { queue, destroyed, companions } = store;
  store.destroyed = true;
  if (destroyed) return;
  queue.pushGraphics((graphics) => graphics.release(store));
  for (const views of companions?.values() ?? []) {
    for (const view of Object.values(views)) destroyStore(view!.store as Store);
  }
}
