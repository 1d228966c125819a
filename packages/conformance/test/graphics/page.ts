/** What the graphics tests run in the browser: the scenes, and all that needs images or canvases. */
import { createDevice, type Device, type DeviceOptions, type Entry } from "@lanewise/runtime";
import { performGraphics } from "../../src/samples/graphics.ts";
import type { Results, Run } from "../../src/samples/sample.ts";
import { basics, scenes, texelsOf } from "./scenes.ts";

let device: Device;

export async function open(options: DeviceOptions): Promise<void> {
  device?.destroy();
  device = await createDevice(options);
}

export function play(title: string): Promise<unknown> {
  return scenes[title]!.play(device);
}

export function perform(entries: Readonly<Record<string, Entry>>, run: Run): Promise<Results> {
  return performGraphics(device, entries, run);
}

/** A canvas one pixel wide, with these colours from the top down. */
function painted(...colors: string[]): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: 1,
    height: colors.length,
  });
  const context = canvas.getContext("2d")!;
  colors.forEach((color, row) => {
    context.fillStyle = color;
    context.fillRect(0, row, 1, 1);
  });
  return canvas;
}

async function loaded(url: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: url, width: 50 });
  await image.decode();
  return image;
}

/** Each kind of source is changed or closed straight after the call. */
export async function fromImages(url: string): Promise<number[][]> {
  const canvas = painted("#f00", "#00f");
  const fromCanvas = device.texture(canvas);
  canvas.width = 9;
  const image = await loaded(url);
  const bitmap = await createImageBitmap(image, { premultiplyAlpha: "none" });
  const fromBitmap = device.texture(bitmap);
  bitmap.close();
  const data = device.texture(new ImageData(Uint8ClampedArray.of(1, 2, 3, 4), 1));
  await device.finish();
  return Promise.all([fromCanvas, fromBitmap, data, device.texture(image)].map(texelsOf));
}

export async function fromVideo(): Promise<number[][]> {
  const canvas = painted("#f00", "#00f");
  const video = Object.assign(document.createElement("video"), { muted: true });
  video.srcObject = canvas.captureStream();
  const playing = video.play();
  canvas.getContext("2d")!.fillRect(0, 1, 1, 1);
  await playing;
  const texture = device.texture(video);
  const first = texelsOf(texture);
  const frame = new VideoFrame(painted("#0f0", "#fff"), { timestamp: 0 });
  texture.write(frame);
  frame.close();
  return Promise.all([first, texelsOf(texture)]);
}

/** Adds to a canvas over two frames, after a first draw at another size. */
export async function paintCanvas(): Promise<void> {
  document.body.innerHTML = '<canvas width="7" height="7" style="background: white"></canvas>';
  const canvas = document.querySelector("canvas")!;
  const { fill, show } = basics();
  const adding = await device.pipeline({ fragment: fill, blend: "additive" });
  const showing = await device.pipeline({ fragment: show, blend: "additive" });
  adding.draw({ color: [1, 1, 1, 1] }, { target: canvas });
  await device.finish();
  Object.assign(canvas, { width: 1, height: 2 });
  adding.draw({ color: [0.2, 0, 0, 0] }, { target: canvas });
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  const data = Uint8Array.of(0, 10, 0, 0, 0, 0, 20, 0);
  showing.draw({ source: device.texture({ width: 1, height: 2, data }) }, { target: canvas });
  await device.finish();
}

/** The first try waits for the graphics to load, and the second does not. */
export async function fromOtherOrigin(options: DeviceOptions, url: string): Promise<unknown[]> {
  const fresh = await createDevice(options);
  const image = await loaded(url);
  const codes: unknown[] = [];
  for (let attempt = 0; attempt < 2; attempt++) {
    try {
      fresh.texture(image);
    } catch (error) {
      codes.push((error as { code?: string }).code);
    }
    await fresh.finish();
  }
  fresh.destroy();
  return codes;
}

export async function mistakes(): Promise<string[]> {
  const pipeline = await device.pipeline({ fragment: basics().fill });
  const calls = [
    () => device.texture(new Image()),
    () => device.texture({ width: 2, height: 2 }).write(painted("red")),
    () => device.texture(painted("red"), { format: "r32uint" }),
    () => pipeline.draw({ color: [0, 0, 0, 0] }, { target: new OffscreenCanvas(0, 4) }),
  ];
  return calls.map((call) => {
    try {
      call();
      return "nothing";
    } catch (error) {
      return `${(error as Error).name}: ${(error as Error).message}`;
    }
  });
}
