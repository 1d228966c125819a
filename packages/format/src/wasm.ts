/**
 * A WebAssembly SIMD module that imports `env.memory` and exports {@link WasmExports}.
 *
 * It owns no memory: its data segments are passive, and it uses no address but those that its
 * caller hands over. So all the kernels and threads of a device share one memory.
 */
export interface WasmCode {
  /** The module, in base64. It asks for an unshared memory of at most 65,536 pages. */
  readonly module: string;
  /** Where the memory import's flags byte is. Setting its bit 0x02 asks for a shared memory. */
  readonly memoryFlagsOffset: number;
  /** Working memory that each thread needs. It may hold anything when `run` is called. */
  readonly scratchBytes: number;
}

export interface WasmExports {
  /**
   * Runs the workgroups numbered `first` to `end - 1`, where x varies fastest. `job` is the
   * address of a {@link JOB} record, and `scratch` that of the calling thread's working memory.
   */
  readonly run: (job: number, scratch: number, first: number, end: number) => void;
}

/** Offsets into a job record, in `u32` words. */
export const JOB = {
  /** x, y, z: an invocation whose global id reaches this on any axis does nothing. */
  threads: 0,
  /** x, y, z: the workgroup counts. */
  workgroups: 3,
  /** 1 where other threads run the same job. With 0, atomics can be plain loads and stores. */
  concurrent: 6,
  /**
   * Two words for each binding: its address, then the element count of its unsized array, if any.
   * After the bindings, one word for each override: the bits of its value.
   */
  bindings: 7,
} as const;

/** Scratch memory, job records and whole buffers start at a multiple of this. */
export const MEMORY_ALIGNMENT = 64;

/** Code may load, but never store, this many bytes past the end of a binding, even an empty one. */
export const READABLE_SLACK = 64;

/** How many lanes a subgroup has on the CPU, unless `@subgroupSize` asks for another number. */
export const CPU_SUBGROUP_SIZE = 8;
