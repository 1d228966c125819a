/** Pixels to and from the page, through 2D canvases. */
import { fail } from "../error.ts";
import type { Canvas, ImageSource, View } from "../graphics/backend.ts";

export function pixelsOf(image: ImageSource, { width, height }: View): Uint8Array {
  const context = new OffscreenCanvas(width, height).getContext("2d", {
    willReadFrequently: true,
  })!;
  context.drawImage(image, 0, 0, width, height);
  return new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
}

export function presenterOf(
  canvas: Canvas,
  read: (source: View) => Uint8Array,
): (source: View) => void {
  const context = canvas.getContext("2d") as CanvasRenderingContext2D | null;
  if (!context) fail("invalid-option", "The canvas already has a context that is not a 2D one.");
  return (source) => {
    const { width, height } = source;
    // Resizing has cleared the canvas, and that came after the draws.
    if (canvas.width !== width || canvas.height !== height) return;
    const pixels = new Uint8ClampedArray(read(source).buffer as ArrayBuffer);
    for (let alpha = 3; alpha < pixels.length; alpha += 4) pixels[alpha] = 255;
    context.putImageData(new ImageData(pixels, width, height), 0, 0);
  };
}
