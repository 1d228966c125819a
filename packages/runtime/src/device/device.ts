import type { GPUSubgroupProperties } from "@lanewise/capabilities";
import type { Entry } from "@lanewise/format";
import type { ImageSource } from "../graphics/backend.ts";
import type { PipelineOptions } from "../graphics/options.ts";
import type { Pipeline } from "../graphics/pipeline.ts";
import type { PipelineOptionsOf, Stage } from "../graphics/types.ts";
import type { DeviceOptions } from "../options.ts";
import type { TypedArray } from "../values/shape.ts";
import type { Backend, BackendName } from "./backend.ts";
import { createBuffer, type DeviceBuffer } from "./buffer.ts";
import { createKernel, type Kernel, type KernelOptions } from "./kernel.ts";
import { checkOptions } from "./known-options.ts";
import type { Limits } from "./limits.ts";
import { Queue, type DeviceLoss } from "./queue.ts";
import { Sampler } from "./sampler.ts";
import type { TextureDescriptor, WrapOptions } from "./texture-store.ts";
import { createTexture, type ImageOptions, type Texture } from "./texture.ts";

/** A place to run shaders. Its dispatches, draws, reads and writes take effect in call order. */
export class Device {
  readonly backend: BackendName;
  readonly limits: Limits;
  /** What its subgroups can do natively. */
  readonly subgroups: GPUSubgroupProperties;
  /** Resolves once, when the device is destroyed or fails for good. */
  readonly lost: Promise<DeviceLoss>;
  readonly #queue: Queue;
  readonly #log: (line: string) => void;

  /** Devices come from `createDevice`, or from a package that brings a backend of its own. */
  constructor(
    backend: Backend,
    { log = (line) => console.log(line) }: Pick<DeviceOptions, "log"> = {},
  ) {
    this.#log = log;
    this.#queue = new Queue(backend);
    this.backend = backend.name;
    this.limits = Object.freeze(backend.limits);
    this.subgroups = Object.freeze(backend.subgroups);
    this.lost = this.#queue.lost;
  }

  /** How many threads the CPU backend runs kernels on. */
  get threads(): number | undefined {
    return this.#queue.backend.threads;
  }

  /** Does all the loading and compiling that an entry needs. */
  kernel<Of extends Entry>(entry: Of, options?: KernelOptions<Of>): Promise<Kernel<Of>>;
  async kernel(entry: Entry, options: KernelOptions = {}): Promise<Kernel> {
    checkOptions(options, ["overrides", "fallback"]);
    const make = ([latest]: (Entry | undefined)[]) =>
      createKernel(this.#queue, latest!, options, this.#log);
    return entry?.hot
      ? (await import("./hot.ts")).followEdits([entry], make, this.lost)
      : make([entry]);
  }

  /** A buffer holding a copy of an array or of plain bytes, or one that wraps a `GPUBuffer`. */
  buffer(source: Float32Array): DeviceBuffer<Float32Array>;
  buffer(source: Int32Array): DeviceBuffer<Int32Array>;
  buffer(source: Uint32Array | ArrayBuffer | GPUBuffer): DeviceBuffer<Uint32Array>;
  buffer(source: TypedArray): DeviceBuffer<TypedArray>;
  buffer(source: unknown): DeviceBuffer {
    return createBuffer(this.#queue, source);
  }

  /** A zeroed texture, or one holding a copy of some texels, an image or a video's frame. */
  texture(descriptor: TextureDescriptor): Texture;
  texture(image: ImageSource | ImageData, options?: ImageOptions): Texture;
  /** Wraps a `GPUTexture` with no copy. */
  texture(raw: GPUTexture, options?: WrapOptions): Texture;
  texture(source: unknown, options?: ImageOptions & WrapOptions): Texture {
    return createTexture(this.#queue, source, options);
  }

  /** Takes WebGPU's fields, with its defaults. */
  sampler(descriptor: GPUSamplerDescriptor = {}): Sampler {
    this.#queue.checkAlive();
    return new Sampler(descriptor);
  }

  /** Does all the loading and compiling that drawing with some entries needs. */
  pipeline<Vertex extends Stage = undefined, Fragment extends Stage = undefined>(
    options: PipelineOptionsOf<Vertex, Fragment>,
  ): Promise<Pipeline<Vertex, Fragment>>;
  async pipeline(options: PipelineOptions): Promise<Pipeline> {
    const { createPipeline } = await import("../graphics/pipeline.ts");
    const stages = [options?.vertex, options?.fragment];
    if (!stages.some((entry) => entry?.hot)) return createPipeline(this.#queue, options, this.#log);
    const make = ([vertex, fragment]: Stage[]) =>
      createPipeline(
        this.#queue,
        { ...options, ...(vertex && { vertex }), ...(fragment && { fragment }) },
        this.#log,
      );
    return (await import("./hot.ts")).followEdits(stages, make, this.lost);
  }

  /** Resolves when all that is queued has run, and rejects if any of it failed. */
  finish(): Promise<void> {
    return this.#queue.finish();
  }

  /** The milliseconds that what `work` queues takes: by the device's clock, or else the host's. */
  async time(work: () => unknown): Promise<number> {
    await this.finish();
    const stop = await this.#queue.backend.startTimer?.();
    const start = performance.now();
    let elapsed: number;
    try {
      await work();
      await this.finish();
    } finally {
      const onHost = performance.now() - start;
      elapsed = (stop && (await this.#queue.ask(stop))) ?? onHost;
    }
    return elapsed;
  }

  /** Frees everything, and rejects pending reads. A `GPUDevice` of the caller's stays usable. */
  destroy(): void {
    this.#queue.destroy();
  }
}
