/** Pixels to and from the page. */
import { fail } from "../error.ts";
import type { Canvas, ImageSource, View } from "../graphics/backend.ts";

/** Through a video frame, since a 2D canvas premultiplies and so loses translucent colours. */
export async function pixelsOf(image: ImageSource): Promise<Uint8Array> {
  const bitmap = await createImageBitmap(image, { premultiplyAlpha: "none" });
  const frame = new VideoFrame(bitmap, { timestamp: 0 });
  try {
    const pixels = new Uint8Array(4 * bitmap.width * bitmap.height);
    // A frame premultiplies too if it is asked for another order of channels than its own.
    const format = frame.format === "BGRA" ? "BGRA" : "RGBA";
    await frame.copyTo(pixels, { format });
    return format === "RGBA" ? pixels : pixels.map((byte, at) => (at & 1 ? byte : pixels[at ^ 2]!));
  } finally {
    frame.close();
    bitmap.close();
  }
}

export function context2dOf(canvas: Canvas): CanvasRenderingContext2D {
  const context = canvas.getContext("2d") as CanvasRenderingContext2D | null;
  return (
    context ?? fail("invalid-option", "The canvas already has a context that is not a 2D one.")
  );
}

export function presenterOf(
  canvas: Canvas,
  read: (source: View) => Uint8Array,
): (source: View) => void {
  const context = context2dOf(canvas);
  return (source) => {
    const { width, height } = source;
    // Resizing has cleared the canvas, and that came after the draws.
    if (canvas.width !== width || canvas.height !== height) return;
    const pixels = new Uint8ClampedArray(read(source).buffer as ArrayBuffer);
    for (let alpha = 3; alpha < pixels.length; alpha += 4) pixels[alpha] = 255;
    context.putImageData(new ImageData(pixels, width, height), 0, 0);
  };
}
