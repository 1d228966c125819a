/** Where a texture's texels lie in its memory: mip after mip, each with all its layers. */
import type { TexelFormat } from "../device/texel-formats.ts";
import type { TextureStore, View } from "../graphics/backend.ts";

export interface Mip {
  readonly width: number;
  readonly height: number;
  readonly layers: number;
  /** This and `end` are in words. */
  readonly start: number;
  readonly end: number;
}

export function wordsPerTexel({ bytes }: TexelFormat): number {
  return Math.ceil(bytes / 4);
}

export function wholeMip(store: TextureStore, level: number): Mip {
  const shrunk = (size: number) => Math.max(1, size >> level);
  const [width, height] = [shrunk(store.width), shrunk(store.height)];
  const layers = store.dimension === "3d" ? shrunk(store.layers) : store.layers;
  const start = level === 0 ? 0 : wholeMip(store, level - 1).end;
  return {
    width,
    height,
    layers,
    start,
    end: start + width * height * layers * wordsPerTexel(store.format),
  };
}

/** The part of a mip that a view holds. `level` counts from the view's first. */
export function mipOf({ store, mip, layer, dimension }: View, level: number): Mip {
  const whole = wholeMip(store, mip + level);
  if (dimension !== "2d") return whole;
  const words = (whole.end - whole.start) / whole.layers;
  const start = whole.start + layer * words;
  return { ...whole, layers: 1, start, end: start + words };
}
