import type { Layout, Scalar } from "@lanewise/format";
import { fail } from "../error.ts";
import { countElements, fieldKeys, Misfit, packerOf, type Packer } from "./pack.ts";
import {
  componentsOf,
  denseScalar,
  isBytes,
  isTypedArrayOf,
  layoutName,
  unsizedArray,
  viewAs,
  viewsOf,
  type HostValue,
  type Views,
} from "./shape.ts";
import { unpackerOf, type Unpacker } from "./unpack.ts";

/**
 * Converts between the host values of one layout and its words. A `length` is the element count of
 * the layout's unsized array, and 0 where it has none.
 */
export class Codec {
  readonly layout: Layout;
  /** What messages call the value. */
  readonly name: string;
  /** The bytes of an element of the unsized array, or 0 where there is none. */
  readonly stride: number;
  /** The scalar of a typed array that already has this layout, if one does. */
  readonly dense: Scalar | undefined;
  /** Equal for two layouts exactly when the same bytes mean the same value under both. */
  readonly signature: string;
  readonly #pack: Packer;
  readonly #unpack: Unpacker;

  constructor(layout: Layout, name: string) {
    this.layout = layout;
    this.name = name;
    this.stride = unsizedArray(layout)?.stride ?? 0;
    this.dense = denseScalar(layout);
    this.signature = signatureOf(layout);
    this.#pack = packerOf(layout);
    this.#unpack = unpackerOf(layout);
  }

  bytes(length: number): number {
    return this.layout.bytes + length * this.stride;
  }

  /** The length at which the layout takes exactly these bytes. */
  lengthOfBytes(bytes: number, name = this.name): number {
    const length =
      this.stride && Math.max(0, Math.floor((bytes - this.layout.bytes) / this.stride));
    if (this.bytes(length) !== bytes) {
      const elements = this.stride ? ` plus a multiple of ${this.stride}` : "";
      fail("invalid-value", `${name} takes ${this.layout.bytes} bytes${elements}, not ${bytes}.`);
    }
    return length;
  }

  lengthOf(value: unknown): number {
    if (isBytes(value)) return this.lengthOfBytes(value.byteLength);
    if (!this.stride) return 0;
    let { layout } = this;
    let path = "";
    while (layout.kind === "struct" && typeof value !== "number") {
      const key = fieldKeys(layout).at(-1)!;
      value = (value as Record<string, unknown> | undefined)?.[key];
      path += `.${key}`;
      layout = layout.fields.at(-1)!.layout;
    }
    const array = unsizedArray(layout)!;
    try {
      return countElements(array, componentsOf(array.element), value);
    } catch (error) {
      return this.#explain(error, path);
    }
  }

  /** The result may be a view of `value` itself, or `reused`, where that is given. */
  pack(value: unknown, length = this.lengthOf(value), reused?: Views): Uint32Array {
    const count = this.bytes(length) / 4;
    if (isBytes(value)) return new Uint32Array(value, 0, this.bytes(this.lengthOf(value)) / 4);
    const { dense } = this;
    if (dense && dense !== "bool" && isTypedArrayOf(dense, value) && value.length === count) {
      if (this.layout.kind !== "scalar") return viewAs("u32", value) as Uint32Array;
    }
    const views = reused ?? viewsOf(new Uint32Array(count));
    try {
      this.#pack(views, 0, value);
    } catch (error) {
      this.#explain(error, "");
    }
    return views.bits;
  }

  unpack(words: Uint32Array, length = 0): HostValue {
    return this.#unpack(viewsOf(words), 0, length);
  }

  #explain(error: unknown, path: string): never {
    if (!(error instanceof Misfit)) throw error;
    fail("invalid-value", `${this.name}${path}${error.path} ${error.complaint}.`);
  }
}

/** Leaves out the length of a whole array, which its buffer's size settles, and struct names. */
function signatureOf(layout: Layout): string {
  const part = layout.kind === "array" ? layout.element : layout;
  const spacing = JSON.stringify(part, ["stride", "element", "fields", "offset", "layout"]);
  return `${layoutName(part)} ${layout.kind === "array" && layout.stride} ${spacing}`;
}
