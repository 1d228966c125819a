/** A fragment entry with no vertex entry covers the whole canvas. */
import type { Example } from "../example.ts";
import { shade } from "./ray-marcher.shade.js";

export const rayMarcher: Example = async (device, canvas) => {
  const pipeline = await device.pipeline({ fragment: shade });
  return ({ time, mouse }) => {
    pipeline.draw({ time, mouse, resolution: [canvas.width, canvas.height] }, { target: canvas });
  };
};
