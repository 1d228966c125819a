/**
 * All that the shared layer asks of a backend. It hands over only what it has validated.
 *
 * `allocate`, `wrap` and `compile` may be called at any moment. The other methods are steps of the
 * device's one queue: they are called in program order, and must take effect in that order. A step
 * that returns a promise holds back all later ones until it settles, and loses the device if it
 * rejects. Host words are lent only until the method returns.
 */
import type { GPUSubgroupProperties } from "@lanewise/capabilities";
import type { Binding, Entry, Extent, Loadable } from "@lanewise/format";
import { fail } from "../error.ts";
import type { Graphics, Handle, TextureStore } from "../graphics/backend.ts";
import type { Limits } from "./limits.ts";

export type BackendName = "webgpu" | "webgl2" | "cpu" | "reference";

/** Nothing, or a promise that later steps wait for. */
export type Pending = Promise<void> | void;

/** Bytes of one allocation. `Memory` is the backend's own, and the shared layer only compares it. */
export interface Region<Memory = unknown> {
  readonly memory: Memory;
  /** This and `bytes` are multiples of 4, and `bytes` is never 0. */
  readonly offset: number;
  readonly bytes: number;
}

export interface Backend<Memory = unknown> {
  readonly name: BackendName;
  readonly limits: Limits;
  readonly subgroups: GPUSubgroupProperties;
  /** A region is bound in place only at a multiple of this offset, and otherwise as a copy. */
  readonly bindingAlignment: number;
  /** Resolves with the cause, should the backend fail for good. */
  readonly lost?: Promise<unknown>;
  /** How many CPU threads run kernels now. */
  readonly threads?: number;

  /**
   * New memory that starts with `words` and is zero after them. A `temporary` is released by the
   * end of the call that made it and never shown to the user, so it is worth pooling.
   */
  allocate(bytes: number, words: Uint32Array | undefined, temporary: boolean): Region<Memory>;
  /** The caller's own buffer object as memory, or `undefined` where `handle` is not one. */
  wrap?(handle: unknown): Region<Memory> | undefined;
  /** The driver's object behind some memory. */
  raw?(memory: Memory): GPUBuffer;
  rawTexture?(texture: TextureStore): GPUTexture;
  /** Where the entry has handles, `graphics` has settled by now. */
  compile(request: KernelRequest): Promise<Program<Memory>>;
  /** Loads the code for textures and draws. It is called once, and only where they are used. */
  graphics?(): Promise<Graphics<Memory>>;

  /** Takes the very region that `allocate` gave. */
  release(region: Region<Memory>): void;
  write(target: Region<Memory>, words: Uint32Array): Pending;
  clear(target: Region<Memory>): Pending;
  /** The regions are of one size, and in different memories. */
  copy(target: Region<Memory>, source: Region<Memory>): Pending;
  /** Lends `take` the words as they are at this step. Later steps do not wait for the result. */
  read<Result>(
    source: Region<Memory>,
    take: (words: Uint32Array) => Result,
  ): Result | Promise<Result>;
  /** Settles when the steps so far are complete. Later steps do not wait for it. */
  finish?(): Promise<void>;
  /** Starts the device's own clock, where it has one. */
  startTimer?(): Promise<Timer | undefined>;
  destroy(): void;
}

/** Stops a clock, and gives its milliseconds if it measured anything. */
export type Timer = () => Promise<number | undefined>;

export interface KernelRequest {
  readonly entry: Entry;
  /** The entry's bindings, then that of its log, if it has one. */
  readonly bindings: readonly Binding[];
  /** The value of each of the entry's overrides, with 0 or 1 for a `bool`. */
  readonly overrides: readonly number[];
  /** Whether the kernel may move to the CPU, where this backend cannot run it. */
  readonly mayFallBack: boolean;
}

/** A kernel, ready to run. */
export interface Program<Memory = unknown> {
  readonly subgroups: "native" | "emulated" | "none";
  /** Why it runs on the CPU instead of the backend that compiled it. */
  readonly fallbackReason?: string;
  /** A step of the queue. */
  dispatch(job: Job<Memory>): Pending;
  /**
   * A step that takes its workgroup counts from three words on the device. It may keep the host
   * words that it is given. Without it, the queue waits for the counts to be read back.
   */
  dispatchIndirect?(given: Arguments<Memory>, counts: Region<Memory>): Pending;
}

/** One dispatch, of at least one invocation and fewer than 2³¹ workgroups. */
export interface Job<Memory = unknown> extends Arguments<Memory>, Grid {}

export interface Arguments<Memory = unknown> {
  /**
   * For each binding, a region, or the words of a uniform that the host gave. A region has room for
   * one element even where its length is 0, and shares no memory with another if either is writable.
   */
  readonly resources: readonly (Region<Memory> | Uint32Array)[];
  /** For each binding, the element count of its unsized array, or 0 where it has none. */
  readonly lengths: readonly number[];
  /** For each of the entry's textures and samplers. One that is written overlaps no other. */
  readonly handles?: readonly Handle[];
}

export interface Grid {
  /** An invocation whose global id reaches this on any axis does nothing. */
  readonly threads: Extent;
  readonly workgroups: Extent;
}

/** One target's code of an entry, fetched if a bundler has split it off. */
export async function loadCode<Code extends object>(
  entry: Entry,
  target: string,
  code: Loadable<Code> | undefined,
): Promise<Code> {
  if (!code) fail("invalid-entry", `${entry.name} was compiled without the "${target}" target.`);
  return typeof code === "function" ? code() : code;
}
