/** A pipeline's bindings as TypeScript sees them, from the declarations of its entries. */
import type { Channel, Entry } from "@lanewise/format";
import type { DeviceBuffer } from "../device/buffer.ts";
import type { Bindings, BindingsOf } from "../device/kernel.ts";
import type { IsLoose, Overrides, TypedArrays } from "../values/types.ts";
import type { PipelineOptions } from "./options.ts";

/** An entry, or `undefined` for a stage that the pipeline lacks. */
export type Stage = Entry | undefined;

type Attributes<Of> = Of extends { inputs: { channels: readonly (infer All extends Channel)[] } }
  ? All
  : never;

/** A buffer of structs can give an input, so which buffers fit is left for run time. */
type AttributeBindings<All extends Channel> = {
  readonly [Each in All as Each["name"]]:
    | TypedArrays[Each["scalar"]]
    | readonly (number | readonly number[])[]
    | DeviceBuffer<unknown>;
};

type StageBindings<Of extends Stage> = [Of] extends [Entry] ? BindingsOf<Of> : unknown;

export type DrawBindings<Vertex extends Stage, Fragment extends Stage> =
  IsLoose<NonNullable<Vertex | Fragment>> extends true
    ? Bindings
    : StageBindings<Vertex> & StageBindings<Fragment> & AttributeBindings<Attributes<Vertex>>;

export interface PipelineOptionsOf<Vertex extends Stage, Fragment extends Stage> extends Omit<
  PipelineOptions,
  "vertex" | "fragment" | "instanced" | "overrides"
> {
  readonly vertex?: Vertex;
  readonly fragment?: Fragment;
  readonly instanced?: readonly (IsLoose<NonNullable<Vertex>> extends true
    ? string
    : Attributes<Vertex>["name"])[];
  readonly overrides?: Overrides<NonNullable<Vertex | Fragment>>;
}
