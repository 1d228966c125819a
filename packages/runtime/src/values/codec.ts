import type { Layout, Scalar } from "@lanewise/format";
import { fail } from "../error.ts";
import { countElements, Misfit, pack, within } from "./pack.ts";
import { denseScalar, planOf, type Plan } from "./plan.ts";
import {
  isBytes,
  isTypedArrayOf,
  layoutName,
  unsizedArray,
  viewAs,
  viewsOf,
  type HostValue,
  type Views,
} from "./shape.ts";
import { unpack } from "./unpack.ts";

/**
 * Converts between the host values of one layout and its words. A `length` is the element count of
 * the layout's unsized array, and 0 where it has none.
 */
export class Codec {
  readonly layout: Layout;
  /** What messages call the value. */
  readonly name: string;
  readonly plan: Plan;
  /** The bytes of an element of the unsized array, or 0 where there is none. */
  readonly stride: number;
  /** The scalar of a typed array that already has this layout, if one does. */
  readonly dense: Scalar | undefined;
  /** Equal for two layouts exactly when the same bytes mean the same value under both. */
  readonly signature: string;
  readonly #fixedBytes: number;

  constructor(layout: Layout, name: string) {
    this.layout = layout;
    this.name = name;
    this.plan = planOf(layout);
    this.stride = unsizedArray(layout)?.stride ?? 0;
    this.dense = denseScalar(this.plan);
    this.signature = signatureOf(this.plan);
    this.#fixedBytes = layout.bytes;
  }

  bytes(length: number): number {
    return this.#fixedBytes + length * this.stride;
  }

  /** The length at which the layout takes exactly these bytes. */
  lengthOfBytes(bytes: number): number {
    const { stride } = this;
    const length = stride && Math.max(0, Math.floor((bytes - this.#fixedBytes) / stride));
    if (this.bytes(length) !== bytes) {
      const size = this.#fixedBytes + (stride ? ` + n × ${stride}` : "");
      fail("invalid-value", `${this.name} takes ${size} bytes, not ${bytes}.`);
    }
    return length;
  }

  lengthOf(value: unknown): number {
    if (isBytes(value)) return this.lengthOfBytes(value.byteLength);
    let { plan } = this;
    let path = "";
    try {
      if (!this.stride) return 0;
      while (!plan.stride) {
        plan = plan.parts.at(-1)!;
        // A number for the whole struct is the length of its array.
        if (path || typeof value !== "number") {
          value = (value as Record<string, unknown> | undefined)?.[plan.key];
          path += `.${plan.key}`;
        }
      }
      return countElements(plan, value);
    } catch (error) {
      this.#explain(within(path, error));
    }
  }

  /** The result may be a view of `value` itself, or `reused`, where that is given. */
  pack(value: unknown, length = this.lengthOf(value), reused?: Views): Uint32Array {
    const count = this.bytes(length) / 4;
    const { dense, plan } = this;
    if (isBytes(value)) return new Uint32Array(value, 0, this.bytes(this.lengthOf(value)) / 4);
    if (dense && dense !== "bool" && plan.size !== 1) {
      if (isTypedArrayOf(dense, value) && value.length === count) {
        return viewAs("u32", value) as Uint32Array;
      }
    }
    const views = reused ?? viewsOf(new Uint32Array(count));
    try {
      pack(views, 0, plan, value);
    } catch (error) {
      this.#explain(error);
    }
    return views.bits;
  }

  unpack(words: Uint32Array, length = 0): HostValue {
    return unpack(viewsOf(words), 0, this.plan, length);
  }

  #explain(error: unknown): never {
    if (!(error instanceof Misfit)) throw error;
    fail("invalid-value", `${this.name}${error.path} ${error.complaint}.`);
  }
}

/** Leaves out the names of structs, and the length of a whole array, which its buffer settles. */
function signatureOf(plan: Plan): string {
  const { layout } = plan.stride ? plan.parts[0]! : plan;
  return layoutName(layout) + JSON.stringify(plan, ["offset", "words", "parts", "stride"]);
}
