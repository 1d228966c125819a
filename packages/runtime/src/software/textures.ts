/** Textures as buffers of a backend whose memory the host can reach. */
import type { Backend, Region } from "../device/backend.ts";
import { fail } from "../error.ts";
import type { Handle, TextureStore, View } from "../graphics/backend.ts";
import { mipOf, wholeMip, wordsPerTexel } from "./layout.ts";
import { samplerRecord, textureRecord } from "./records.ts";

/** What such a backend lends. Its `compile` is given only requests whose handles are bindings. */
export interface SoftwareHost<Memory> extends Pick<
  Backend<Memory>,
  "name" | "limits" | "allocate" | "release" | "compile"
> {
  /** The words of a region in place, good until the next allocation. */
  wordsOf(region: Region<Memory>): Uint32Array;
}

export class Textures<Memory> {
  readonly #host: SoftwareHost<Memory>;
  readonly #regions = new WeakMap<TextureStore, Region<Memory>>();
  readonly #records = new WeakMap<Handle, Uint32Array>();

  constructor(host: SoftwareHost<Memory>) {
    this.#host = host;
  }

  /** What a kernel binds in place of a handle. */
  resourcesOf(handle: Handle): (Region<Memory> | Uint32Array)[] {
    const isTexture = "store" in handle;
    if (!this.#records.has(handle)) {
      this.#records.set(handle, isTexture ? textureRecord(handle) : samplerRecord(handle));
    }
    const record = this.#records.get(handle)!;
    return isTexture ? [record, this.#regionOf(handle.store)] : [record];
  }

  write(view: View, bytes: Uint8Array): void {
    const size = view.store.format.bytes;
    const padded = this.#bytesOf(view);
    if (size >= 4) return padded.set(bytes);
    for (let at = 0; at < bytes.length; at++) padded[paddedOffset(at, size)] = bytes[at]!;
  }

  read(view: View): Uint8Array {
    const { format } = view.store;
    const padded = this.#bytesOf(view);
    if (format.bytes >= 4) return padded.slice();
    const bytes = new Uint8Array((padded.length / (4 * wordsPerTexel(format))) * format.bytes);
    return bytes.map((_, at) => padded[paddedOffset(at, format.bytes)]!);
  }

  release(store: TextureStore): void {
    const region = this.#regions.get(store);
    this.#regions.delete(store);
    if (region) this.#host.release(region);
  }

  #bytesOf(view: View): Uint8Array {
    const { start, end } = mipOf(view, 0);
    const { buffer, byteOffset } = this.#host.wordsOf(this.#regionOf(view.store));
    return new Uint8Array(buffer, byteOffset + 4 * start, 4 * (end - start));
  }

  #regionOf(store: TextureStore): Region<Memory> {
    let region = this.#regions.get(store);
    if (region) return region;
    const bytes = 4 * wholeMip(store, store.mips - 1).end;
    const { maxBufferSize } = this.#host.limits;
    if (bytes > maxBufferSize) {
      fail(
        "limit",
        `A texture takes ${bytes} bytes, and this device's maxBufferSize is ${maxBufferSize}.`,
      );
    }
    this.#regions.set(store, (region = this.#host.allocate(bytes, undefined, false)));
    return region;
  }
}

/** Where a byte of tight texels lies, once each texel of `size` bytes has a word to itself. */
function paddedOffset(offset: number, size: number): number {
  return 4 * Math.floor(offset / size) + (offset % size);
}
