/** Only an app that makes a pipeline loads this. */
import type { Entry } from "@lanewise/format";
import type { Program } from "../device/backend.ts";
import { createBuffer, type DeviceBuffer } from "../device/buffer.ts";
import { Call, parameterOf, type Parameter } from "../device/call.ts";

import { checkBufferLimits } from "../device/limits.ts";
import { Names } from "../device/names.ts";
import type { Queue } from "../device/queue.ts";
import { checkKeys } from "../device/settings.ts";
import { asLanewiseError, fail } from "../error.ts";
import type { Input, LayoutOf, Output } from "../values/types.ts";
import type { Draw, Framebuffer, Handle, PipelineRequest, Renderer } from "./backend.ts";
import { handleBinder, overlap, type HandleBinder } from "./handles.ts";
import { link } from "./link.ts";
import type { PipelineOptions } from "./options.ts";
import { Passes, type TargetOptions } from "./passes.ts";
import { Targets } from "./targets.ts";
import type { DrawBindings, Stage } from "./types.ts";
import { Vertices, type Geometry, type GeometryOptions } from "./vertices.ts";

export interface DrawOptions extends TargetOptions, GeometryOptions {}

const DRAW_KEYS = ["target", "depth", "count", "instances", "indices", "clear"];

type LogPrinter = (words: Uint32Array) => void;

/** A vertex entry, a fragment entry or both, compiled for one device with the way to draw them. */
export class Pipeline<Vertex extends Stage = Entry, Fragment extends Stage = Entry> {
  readonly vertex: Entry | undefined;
  readonly fragment: Entry | undefined;
  /** How its fragment's subgroup operations run, if it has any. */
  readonly subgroups: Program["subgroups"];
  readonly #queue: Queue;
  readonly #request: PipelineRequest;
  readonly #renderer: Renderer;
  readonly #passes: Passes;
  readonly #vertices: Vertices;
  readonly #bindHandles: HandleBinder;
  readonly #printLog: LogPrinter | undefined;
  /** A draw's values are arranged as buffers, then handles, then attributes. The log has no name. */
  readonly #names: Names;
  readonly #bufferCount: number;
  readonly #parameters: readonly Parameter[];

  /** Pipelines come from `device.pipeline`. */
  constructor(
    queue: Queue,
    request: PipelineRequest,
    renderer: Renderer,
    passes: Passes,
    printLog: LogPrinter | undefined,
  ) {
    const { bindings, handles, attributes } = request;
    this.vertex = request.vertex?.entry;
    this.fragment = request.fragment?.entry;
    this.subgroups = renderer.subgroups;
    this.#queue = queue;
    this.#request = request;
    this.#renderer = renderer;
    this.#passes = passes;
    this.#vertices = new Vertices(queue, request);
    this.#bindHandles = handleBinder(queue, handles);
    this.#printLog = printLog;
    this.#bufferCount = bindings.length - (printLog ? 1 : 0);
    this.#parameters = bindings.map(parameterOf);
    this.#names = new Names(
      "binding or vertex input",
      "invalid-binding",
      [...bindings.slice(0, this.#bufferCount), ...handles, ...attributes],
      [this.vertex, this.fragment].flatMap((entry) => entry?.unused.bindings ?? []),
    );
  }

  /** A buffer with a binding's layout, from a value, a length, or a `GPUBuffer` to wrap. */
  buffer<Name extends NonNullable<Vertex | Fragment>["bindings"][number]["name"]>(
    name: Name,
    valueOrLength?: Input<LayoutOf<NonNullable<Vertex | Fragment>, Name>> | ArrayBuffer | GPUBuffer,
  ): DeviceBuffer<Output<LayoutOf<NonNullable<Vertex | Fragment>, Name>>>;
  buffer(name: string, valueOrLength?: unknown): DeviceBuffer<unknown> {
    const position = this.#names.position(name);
    if (position < 0 || position >= this.#bufferCount) {
      fail("invalid-binding", `${name} is not a buffer of this pipeline, so it has no layout.`);
    }
    return createBuffer(this.#queue, valueOrLength, this.#parameters[position]!.codec);
  }

  /** Queues a draw and returns at once. Host values are taken as they are now. */
  draw(bindings: DrawBindings<Vertex, Fragment>, options: DrawOptions): void {
    const queue = this.#queue;
    queue.checkAlive();
    checkKeys("a draw", options, DRAW_KEYS);
    const values = this.#names.arrange(bindings as Record<string, unknown>);
    const first = this.#bufferCount;
    const pass = this.#passes.plan(options);
    const handles = this.#bindHandles(values, first);
    this.#checkFeedback(pass.framebuffer, handles);
    const geometry = this.#vertices.gather(values, first + handles.length, options);
    const call = new Call(queue, this.#parameters);
    try {
      for (let index = 0; index < this.#parameters.length; index++) {
        call.bind(index < first ? values[index] : undefined);
      }
      this.#checkFetches(call, geometry);
      if (queue.blocked) call.keepWords();
      const draw: Draw = {
        resources: call.resources,
        lengths: call.lengths,
        handles,
        framebuffer: pass.framebuffer,
        clearColor: pass.clearColor,
        clearDepth: pass.clearDepth,
        reload: pass.reload,
        attributes: geometry.attributes,
        indices: geometry.indices,
        count: geometry.count,
        instances: geometry.instances,
      };
      this.#passes.begin(pass, options.target);
      queue.push(() => this.#renderer.draw(draw));
      call.copyBack();
      // A failure here is also that of `device.finish`, which is where a caller can hear of it.
      if (this.#printLog) queue.read(call.regions.at(-1)!, this.#printLog).catch(() => {});
    } finally {
      call.release();
    }
  }

  #checkFeedback({ colors, depth }: Framebuffer, handles: readonly Handle[]): void {
    for (let index = 0; index < handles.length; index++) {
      const handle = handles[index]!;
      if (colors.some((view) => overlap(view, handle)) || (depth && overlap(depth, handle))) {
        const { name } = this.#request.handles[index]!;
        fail("invalid-binding", `${name} is also drawn to. Draw to a second texture.`);
      }
    }
  }

  #checkFetches({ regions }: Call, { attributes, indices }: Geometry): void {
    for (let index = 0; index < regions.length; index++) {
      const { writable, codec } = this.#parameters[index]!;
      if (!writable) continue;
      const fetched = [indices, ...attributes.map(({ data }) => data)];
      if (
        fetched.some((data) => data && "memory" in data && data.memory === regions[index]?.memory)
      ) {
        fail("invalid-binding", `${codec.name} is writable, and also holds the draw's vertices.`);
      }
    }
  }
}

export async function createPipeline(
  queue: Queue,
  options: PipelineOptions,
  print: (line: string) => void,
): Promise<Pipeline> {
  queue.checkAlive();
  const request = link(options);
  for (const stage of [request.vertex, request.fragment]) {
    if (stage) checkBufferLimits(queue.backend.limits, stage);
  }
  const log = request.fragment?.entry.log;
  try {
    const printLog = log && (await import("../device/log.ts")).logPrinter(log, print);
    const renderer = await (await queue.loadGraphics()).link(request);
    const targets = (queue.targets ??= new Targets(queue)) as Targets;
    const passes = new Passes(targets, request, renderer, !!options.depth);
    return new Pipeline(queue, request, renderer, passes, printLog);
  } catch (error) {
    throw asLanewiseError("driver", error);
  } finally {
    queue.checkAlive();
  }
}
