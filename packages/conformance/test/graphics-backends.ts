/** The backends that the tests of textures and draws run on. */
import { BACKENDS, type OpenDevice } from "../src/index.ts";

export interface GraphicsBackend {
  readonly name: string;
  readonly open: OpenDevice;
  /** It takes vertex entries, and not only full-screen passes. */
  readonly rasterises: boolean;
}

export const GRAPHICS_BACKENDS: readonly GraphicsBackend[] = [
  "reference",
  "cpu",
  "webgpu",
  "webgpu-emulated",
].map((name) => ({ name, open: BACKENDS[name]!, rasterises: name.startsWith("webgpu") }));
