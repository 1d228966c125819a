/** Pixels to and from the page. */
import { fail } from "../error.ts";
import type { Canvas, ImageSource, View } from "../graphics/backend.ts";

/** A 2D canvas would premultiply, and so lose the colour of what is translucent. A frame does not. */
export async function pixelsOf(image: ImageSource): Promise<Uint8Array> {
  const bitmap = await createImageBitmap(image, { premultiplyAlpha: "none" });
  const frame = new VideoFrame(bitmap, { timestamp: 0 });
  try {
    const pixels = new Uint8Array(4 * bitmap.width * bitmap.height);
    await frame.copyTo(pixels, { format: "RGBA" });
    return pixels;
  } finally {
    frame.close();
    bitmap.close();
  }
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
