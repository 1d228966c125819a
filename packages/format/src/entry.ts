import type { HandleBinding, Ports } from "./graphics.ts";
import type { GlslCode } from "./glsl.ts";
import type { Layout, Scalar } from "./layout.ts";
import type { Log } from "./log.ts";
import type { WasmCode } from "./wasm.ts";
import type { WgslCode } from "./wgsl.ts";

/** The version of everything in this package. A runtime refuses entries of a later one. */
export const FORMAT_VERSION = 1;

/** A compiled entry point. Without loaders and reference code, it survives a trip through JSON. */
export interface Entry {
  readonly format: number;
  readonly name: string;
  /** A `"helper"` is an exported function, compiled for `device.call` on the reference. */
  readonly stage: "compute" | "vertex" | "fragment" | "helper";
  readonly workgroupSize: Extent;
  /** The buffers that the entry uses. Each target's code counts them in this order. */
  readonly bindings: readonly Binding[];
  /** The textures and samplers that it uses, if any. Each target's code counts them in this order. */
  readonly handles?: readonly HandleBinding[];
  /** These two are present in a vertex or fragment entry. */
  readonly inputs?: Ports;
  readonly outputs?: Ports;
  /** The overrides that the entry uses. Each target's code counts them in this order. */
  readonly overrides: readonly Override[];
  /** What the entry's files declare and it never uses. A host may supply these, to no effect. */
  readonly unused: { readonly bindings: readonly string[]; readonly overrides: readonly string[] };
  readonly requires: Requirements;
  /** Absent where the entry never calls `console.log`. */
  readonly log?: Log;
  /** WGSL for hand-made pipelines: the author's bindings alone, whole workgroups, no logging. */
  readonly wgsl?: string;
  readonly code: TargetCode;
  /** Under a development server alone: where the entry's later versions appear as it is edited. */
  readonly hot?: { readonly latest?: Entry; readonly listeners: Set<() => void> };
}

export type Extent = readonly [x: number, y: number, z: number];

export type BufferSpace = "uniform" | "storage";

export interface Binding {
  readonly name: string;
  readonly kind: BufferSpace;
  readonly access: "read" | "read_write";
  readonly group: number;
  readonly binding: number;
  readonly layout: Layout;
}

export interface Override {
  readonly name: string;
  readonly type: Scalar;
  /** Absent where the host must give a value. */
  readonly default?: number | boolean;
}

export interface Requirements {
  /** The author's workgroup memory, counted as WebGPU counts it. */
  readonly workgroupBytes: number;
  /** The author wrote a barrier or workgroup memory, so a ragged thread count is an error. */
  readonly wholeWorkgroups: boolean;
  /** Absent where the entry calls no subgroup function and takes no subgroup input. */
  readonly subgroups?: SubgroupRequirements;
}

/** What a device must have to run an entry's subgroup code natively. Any other emulates it. */
export interface SubgroupRequirements {
  readonly operations: readonly SubgroupOperation[];
  /** The width that `@subgroupSize` guarantees. */
  readonly size?: number;
}

/** A class of operations, named as in `GPUSubgroupFeatureFlags`. */
export type SubgroupOperation =
  | "BASIC"
  | "VOTE"
  | "BALLOT"
  | "ARITHMETIC"
  | "QUAD"
  | "SHUFFLE"
  | "SHUFFLE_RELATIVE";

/** What the runtime runs on each backend. */
export interface TargetCode {
  readonly wgsl?: Loadable<WgslCode>;
  readonly glsl?: Loadable<GlslCode>;
  readonly wasm?: Loadable<WasmCode>;
  /** The IR itself, for `@lanewise/reference` in the same process. Not a stored format. */
  readonly reference?: Loadable<object>;
}

/** Data, or a loader where a bundler has split the data off. */
export type Loadable<Code> = Code | (() => Promise<Code>);
