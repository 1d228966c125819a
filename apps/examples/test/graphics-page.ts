/** What the graphics test runs in the browser. */
import { createDevice, type DeviceOptions } from "@lanewise/runtime";
import { examples } from "../src/examples.ts";

export interface Shot {
  readonly example: keyof typeof examples;
  readonly frames: number;
  readonly time: number;
  readonly mouse: [number, number];
}

/** Draws some frames to the page's canvas. The device lives on, for a screenshot to be taken. */
export async function draw(options: DeviceOptions, shot: Shot, side: number): Promise<void> {
  document.body.innerHTML = `<canvas width="${side}" height="${side}"></canvas><img src="/picture.png">`;
  const device = await createDevice(options);
  const drawFrame = await examples[shot.example](device, document.querySelector("canvas")!);
  for (let frame = 0; frame < shot.frames; frame++) drawFrame(shot);
  await device.finish();
}
