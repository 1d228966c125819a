/** Blurs the page's `<img>` along its rows, then down its columns, by as much as the mouse says. */
import type { Example } from "../example.ts";
import { blurLines, show } from "./blur.shade.js";

const [TILE] = blurLines.workgroupSize;

export const blur: Example = async (device, canvas) => {
  const image = document.querySelector("img")!;
  await image.decode();
  const original = device.texture(image);
  const { width, height } = original;
  const across = device.texture({ width, height });
  const both = device.texture({ width, height });
  const smooth = device.sampler({ magFilter: "linear", minFilter: "linear" });
  const kernel = await device.kernel(blurLines);
  const pipeline = await device.pipeline({ fragment: show });

  return ({ mouse }) => {
    const spread = 0.1 + 5 * mouse[0];
    kernel.dispatch(
      { source: original, blurred: across, vertical: false, spread },
      { workgroups: [Math.ceil(width / TILE), height] },
    );
    kernel.dispatch(
      { source: across, blurred: both, vertical: true, spread },
      { workgroups: [Math.ceil(height / TILE), width] },
    );
    const resolution = [canvas.width, canvas.height];
    pipeline.draw({ source: both, smooth, resolution }, { target: canvas });
  };
};
