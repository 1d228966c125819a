/**
 * Host values as TypeScript sees them. A generated `.d.ts` gives an entry's layouts as literal
 * types, and these follow from them. An entry of the general type `Entry` is checked only at run time.
 */
import type { Binding, Entry, FieldLayout, HandleBinding, Layout, Scalar } from "@lanewise/format";
import type { DeviceBuffer } from "../device/buffer.ts";
import type { Sampler } from "../device/sampler.ts";
import type { Texture } from "../device/texture.ts";
import type { HostValue } from "./shape.ts";

export interface TypedArrays {
  f32: Float32Array;
  i32: Int32Array;
  u32: Uint32Array;
  bool: Uint32Array;
}

type Primitive<Of> = Of extends "bool" ? boolean : number;
type ScalarOf<Of> = Of extends { scalar: infer Kind extends Scalar } ? Kind : "f32";
type Numeric = { kind: "scalar" | "vector" | "matrix" };
type Flat<Of> = readonly (Primitive<ScalarOf<Of>> | number)[] | TypedArrays[ScalarOf<Of>];

/** What comes back from a binding of this layout. */
export type Output<Of> = Layout extends Of
  ? HostValue
  : Of extends { kind: "scalar" }
    ? Primitive<ScalarOf<Of>>
    : Of extends Numeric
      ? Primitive<ScalarOf<Of>>[]
      : Of extends { element: infer Element }
        ? Element extends Numeric
          ? TypedArrays[ScalarOf<Element>]
          : Output<Element>[]
        : Of extends { fields: infer Fields extends readonly FieldLayout[] }
          ? Of extends { tuple: true }
            ? { -readonly [At in keyof Fields]: Output<Fields[At]["layout"]> }
            : { [Field in Fields[number] as Field["name"]]: Output<Field["layout"]> }
          : never;

/** What a binding of this layout takes. */
export type Input<Of> = Layout extends Of
  ? HostValue
  : Of extends { kind: "scalar" }
    ? Primitive<ScalarOf<Of>> | number
    : Of extends Numeric
      ? Flat<Of>
      : Of extends { element: infer Element }
        ? | readonly Input<Element>[]
          | (Element extends Numeric ? Flat<Element> : never)
          | (Of extends { length: number } ? never : number)
        : Of extends { fields: infer Fields extends readonly FieldLayout[] }
          ? Of extends { tuple: true }
            ? { readonly [At in keyof Fields]: Input<Fields[At]["layout"]> }
            : { readonly [Field in Fields[number] as Field["name"]]: Input<Field["layout"]> }
          : never;

/** A buffer of plain bytes reads as a `Uint32Array`, and fits any layout of its size. */
type BufferFor<Of> = DeviceBuffer<Output<Of> | Uint32Array>;

type IsUnsized<Of> = Of extends { kind: "array" }
  ? Of extends { length: number }
    ? false
    : true
  : Of extends { fields: readonly [...unknown[], { layout: infer Last }] }
    ? IsUnsized<Last>
    : false;

type MayBeOmitted<Of extends Binding> = Of["access"] extends "read_write"
  ? IsUnsized<Of["layout"]> extends true
    ? false
    : true
  : false;

type Given<Of extends Binding> = Input<Of["layout"]> | BufferFor<Of["layout"]> | ArrayBuffer;

export type BufferBindings<All extends Binding> = {
  readonly [Each in All as MayBeOmitted<Each> extends true ? never : Each["name"]]: Given<Each>;
} & {
  readonly [Each in All as MayBeOmitted<Each> extends true ? Each["name"] : never]?: Given<Each>;
};

export type HandleBindings<Of> = Of extends {
  handles: readonly (infer All extends HandleBinding)[];
}
  ? { readonly [Each in All as Each["name"]]: Each["kind"] extends "sampler" ? Sampler : Texture }
  : unknown;

export type Ignored<Names extends string> = { readonly [Name in Names]?: unknown };

/** Whether an entry's type says no more than `Entry` does. */
export type IsLoose<Of extends Entry> = string extends Of["name"] ? true : false;

/** What `run` gives: the entry's writable buffers, by name. */
export type Results<Of extends Entry> =
  IsLoose<Of> extends true
    ? Record<string, HostValue>
    : {
        [
          Each in Of["bindings"][number] as Each["access"] extends "read_write"
            ? Each["name"]
            : never
        ]: Output<Each["layout"]>;
      };

export type LayoutOf<Of extends Entry, Name> =
  IsLoose<Of> extends true ? Layout : Extract<Of["bindings"][number], { name: Name }>["layout"];

export type Overrides<Of extends Entry> =
  IsLoose<Of> extends true
    ? Readonly<Record<string, number | boolean>>
    : {
        readonly [Each in Of["overrides"][number] as Each["name"]]?:
          | Primitive<Each["type"]>
          | number;
      } & Ignored<Of["unused"]["overrides"][number]>;
