import type { TextureStore, View } from "../../graphics/backend.ts";

export function wholeOf(store: TextureStore): View {
  const { dimension, mips, layers, width, height } = store;
  return { store, dimension, mip: 0, mips, layer: 0, layers, width, height };
}

/** A view of each mip. */
export function mipsOf(view: View): View[] {
  return Array.from({ length: view.mips }, (_, step) => {
    const halved = (size: number) => Math.max(1, size >> step);
    const layers = view.dimension === "3d" ? halved(view.layers) : view.layers;
    const [width, height] = [halved(view.width), halved(view.height)];
    return { ...view, mip: view.mip + step, mips: 1, layers, width, height };
  });
}

/** A view of each layer of the first mip. */
export function layersOf(view: View): View[] {
  return Array.from({ length: view.layers }, (_, step) => ({
    ...view,
    dimension: "2d",
    mips: 1,
    layer: view.layer + step,
    layers: 1,
  }));
}
