import { FORMAT_VERSION, type Entry } from "@lanewise/format";
import { asLanewiseError, describe, fail } from "../error.ts";
import type { HandleBinder } from "../graphics/handles.ts";
import { Codec } from "../values/codec.ts";
import type { HostValue } from "../values/shape.ts";
import type {
  BufferBindings,
  HandleBindings,
  Ignored,
  Input,
  IsLoose,
  LayoutOf,
  Output,
  Overrides,
  Results,
} from "../values/types.ts";
import type { BackendName, Grid, KernelRequest, Program } from "./backend.ts";
import { contentsOf, createBuffer, scalarArray, type DeviceBuffer } from "./buffer.ts";
import { Call, parameterOf, type Parameter } from "./call.ts";
import { Names } from "./names.ts";
import type { Queue } from "./queue.ts";
import type { Sampler } from "./sampler.ts";
import {
  checkSizeForm,
  gridOf,
  workgroupCount,
  type DispatchSize,
  type LooseSize,
} from "./size.ts";
import type { Texture } from "./texture.ts";

export interface KernelOptions<Of extends Entry = Entry> {
  /** Values for the entry's `override` constants, by name. */
  readonly overrides?: Overrides<Of>;
  /** `"error"` forbids moving a kernel to the CPU where the device's own backend cannot run it. */
  readonly fallback?: "cpu" | "error";
}

/** A host value, a buffer, a texture or a sampler for each binding, by its declared name. */
export type Bindings = Readonly<
  Record<string, HostValue | ArrayBuffer | DeviceBuffer | Texture | Sampler | undefined>
>;

/** The bindings of one entry, as closely as its type describes them. */
export type BindingsOf<Of extends Entry> =
  IsLoose<Of> extends true
    ? Bindings
    : BufferBindings<Of["bindings"][number]> &
        HandleBindings<Of> &
        Ignored<Of["unused"]["bindings"][number]>;

type LogPrinter = (words: Uint32Array) => void;

/** A compute entry, compiled for one device. */
export class Kernel<Of extends Entry = Entry> {
  readonly entry: Of;
  /** Where the kernel really runs. */
  readonly backend: BackendName;
  /** Why that is not the device's own backend. */
  readonly fallbackReason: string | undefined;
  /** How its subgroup operations run, if it has any. */
  readonly subgroups: Program["subgroups"];
  readonly #queue: Queue;
  readonly #program: Program;
  readonly #printLog: LogPrinter | undefined;
  readonly #bindHandles: HandleBinder | undefined;
  readonly #names: Names;
  readonly #parameters: readonly Parameter[];

  /** Kernels come from `device.kernel`. */
  constructor(
    queue: Queue,
    { entry, bindings }: KernelRequest,
    program: Program,
    printLog?: LogPrinter,
    bindHandles?: HandleBinder,
  ) {
    this.entry = entry as Of;
    this.backend = program.fallbackReason ? "cpu" : queue.backend.name;
    this.fallbackReason = program.fallbackReason;
    this.subgroups = program.subgroups;
    this.#queue = queue;
    this.#program = program;
    this.#printLog = printLog;
    this.#bindHandles = bindHandles;
    const named = [...entry.bindings, ...(entry.handles ?? [])];
    this.#names = new Names("binding", "invalid-binding", named, entry.unused.bindings);
    this.#parameters = bindings.map(parameterOf);
  }

  /** A buffer with a binding's layout, from a value, a length, or a `GPUBuffer` to wrap. */
  buffer<Name extends Of["bindings"][number]["name"]>(
    name: Name,
    valueOrLength?: Input<LayoutOf<Of, Name>> | ArrayBuffer | GPUBuffer,
  ): DeviceBuffer<Output<LayoutOf<Of, Name>>>;
  buffer(name: string, valueOrLength?: unknown): DeviceBuffer<unknown> {
    const parameter =
      this.#parameters[this.#names.position(name)] ??
      fail("invalid-binding", `${this.entry.name} does not use ${name}, so it has no layout.`);
    return createBuffer(this.#queue, valueOrLength, parameter.codec);
  }

  /** Queues a dispatch and returns at once. Host values are taken as they are now. */
  dispatch(bindings: BindingsOf<Of>, size: DispatchSize): void {
    this.#call(bindings, size).release();
  }

  /** Dispatches, then reads back every writable buffer. Host inputs are not changed. */
  async run(bindings: BindingsOf<Of>, size: DispatchSize): Promise<Results<Of>> {
    const call = this.#call(bindings, size);
    const outputs = this.entry.bindings.flatMap(({ name }, index) => {
      const { codec, writable } = this.#parameters[index]!;
      const take = (words: Uint32Array) =>
        [name, codec.unpack(words, call.lengths[index])] as const;
      return writable ? this.#queue.read(call.regions[index]!, take) : [];
    });
    call.release();
    if (outputs.length === 0) await this.#queue.finish();
    const [results] = await Promise.all([Promise.all(outputs), call.printed]);
    return Object.fromEntries(results) as Results<Of>;
  }

  #call(bindings: Readonly<Record<string, unknown>>, size: LooseSize): Call {
    const queue = this.#queue;
    queue.checkAlive();
    checkSizeForm(size);
    const values = this.#names.arrange(bindings);
    const call = new Call(queue, this.#parameters);
    if (this.#bindHandles) {
      call.handles = this.#bindHandles(values.splice(this.entry.bindings.length), 0);
    }
    try {
      for (let index = 0; index < this.#parameters.length; index++) call.bind(values[index]);
      if (size.indirect === undefined) {
        const grid = gridOf(this.entry, size);
        if (queue.blocked) call.keepWords();
        queue.push(() => this.#launch(call, grid));
      } else {
        this.#launchIndirect(call, size.indirect);
      }
      call.copyBack();
      if (this.#printLog) call.printed = queue.read(call.regions.at(-1)!, this.#printLog);
    } catch (error) {
      call.release();
      throw error;
    }
    return call;
  }

  #launch(
    { resources, lengths, handles }: Call,
    { threads, workgroups }: Grid,
  ): Promise<void> | void {
    if (workgroupCount(workgroups) > 0) {
      return this.#program.dispatch({ resources, lengths, handles, threads, workgroups });
    }
  }

  #launchIndirect(call: Call, buffer: unknown): void {
    const queue = this.#queue;
    const { region } = contentsOf(buffer, queue, "indirect", new Codec(scalarArray("u32"), ""));
    if (region.bytes < 12) fail("invalid-size", "indirect must hold three workgroup counts.");
    const counts = { ...region, bytes: 12 };
    const readBack = async () => {
      const workgroups = await queue.backend.read(counts, (words) => [...words]);
      queue.checkAlive();
      await this.#launch(call, gridOf(this.entry, { workgroups }));
    };
    const program = this.#program;
    call.keepWords();
    queue.push(program.dispatchIndirect ? () => program.dispatchIndirect!(call, counts) : readBack);
  }
}

export function checkFormat(entry: Entry): void {
  if (typeof entry?.format !== "number") {
    fail("invalid-entry", `Expected a compiled entry, not ${describe(entry)}.`);
  }
  if (entry.format !== FORMAT_VERSION) {
    fail(
      "invalid-entry",
      `${entry.name} has format version ${entry.format}, and this runtime reads ${FORMAT_VERSION}. Use a compiler and a runtime of one release.`,
    );
  }
}

export async function createKernel(
  queue: Queue,
  entry: Entry,
  { overrides = {}, fallback = "cpu" }: KernelOptions,
  print: (line: string) => void,
): Promise<Kernel> {
  queue.checkAlive();
  checkFormat(entry);
  if (entry.stage !== "compute") fail("invalid-entry", `${entry.name} is not a @compute entry.`);
  if (fallback !== "cpu" && fallback !== "error") {
    fail("invalid-option", `fallback must be "cpu" or "error", not ${describe(fallback)}.`);
  }
  const { log, handles } = entry;
  const request = {
    entry,
    bindings: log ? [...entry.bindings, log.binding] : entry.bindings,
    overrides: overrideValues(entry, overrides),
    mayFallBack: fallback === "cpu",
  };
  try {
    const printLog = log && (await import("./log.ts")).logPrinter(log, print);
    const bindHandles =
      handles && (await import("../graphics/handles.ts")).handleBinder(queue, handles);
    if (handles) await queue.loadGraphics();
    return new Kernel(queue, request, await queue.backend.compile(request), printLog, bindHandles);
  } catch (error) {
    throw asLanewiseError("driver", error);
  } finally {
    queue.checkAlive();
  }
}

/** The value of each override of an entry, rounded to its type, with 0 or 1 for a `bool`. */
export function overrideValues(entry: Entry, given: Readonly<Record<string, unknown>>): number[] {
  const names = new Names("override", "invalid-option", entry.overrides, entry.unused.overrides);
  const values = names.arrange(given);
  return entry.overrides.map(({ name, type, default: fallback }, index) => {
    const codec = new Codec({ kind: "scalar", bytes: 4, scalar: type }, `The override ${name}`);
    const value = Number(codec.unpack(codec.pack(values[index] ?? fallback)));
    return Number.isFinite(value) ? value : fail("invalid-value", `${codec.name} must be finite.`);
  });
}
