import { coreCount, threadsObstacle } from "#threads";
import type { GPUSubgroupProperties } from "@lanewise/capabilities";
import {
  loadCode,
  type Backend,
  type KernelRequest,
  type Program,
  type Region,
} from "../device/backend.ts";
import { memoryLimits } from "../device/memory-limits.ts";
import { describe, fail } from "../error.ts";
import type { DeviceOptions } from "../options.ts";
import type { SoftwareGraphics } from "../software/graphics.ts";
import { HEAP_BYTES, type Block } from "./heap.ts";
import { Machine } from "./machine.ts";
import { warnOfOneThread } from "./pool.ts";
import { addressOf, compileProgram } from "./program.ts";

/** A kernel's indices and lengths are `i32` or `u32`, and its byte offsets must fit either. */
const MAXIMUM_BUFFER_BYTES = 2 ** 31;

const MAXIMUM_THREADS = 256;

/** A subgroup is one SIMD vector or several, so every operation is native, and in compute code every width. */
const SUBGROUPS: GPUSubgroupProperties = {
  subgroupSizeInclusiveMinimum: 4,
  subgroupSizeInclusiveMaximum: 128,
  supportedStages: 0x6,
  supportedOperations: 0x7f,
  quadOperationsInAllStages: false,
};

export async function openCpu({ threads, workerUrl }: DeviceOptions): Promise<Backend<Block>> {
  if (
    threads !== undefined &&
    !(Number.isInteger(threads) && threads >= 1 && threads <= MAXIMUM_THREADS)
  ) {
    fail(
      "invalid-option",
      `threads must be a whole number from 1 to ${MAXIMUM_THREADS}, not ${describe(threads)}.`,
    );
  }
  const wanted = threads ?? Math.min(coreCount(), MAXIMUM_THREADS);
  const obstacle = wanted > 1 ? threadsObstacle() : undefined;
  if (obstacle) warnOfOneThread(`${obstacle}. The option threads: 1 accepts that quietly`);
  const machine = new Machine(obstacle ? 1 : wanted, workerUrl);
  // Workers that were asked for are ready at once. Others start with the first large job.
  if (threads || workerUrl) await machine.pool?.start();
  return cpuBackend(machine);
}

function cpuBackend(machine: Machine): Backend<Block> {
  const { heap, pool } = machine;
  const dropped = new FinalizationRegistry<Block>((block) => heap.free(block));
  let moduleCount = 0;
  let software: Promise<SoftwareGraphics<Block>> | undefined;

  function view(region: Region<Block>): Uint32Array {
    const start = addressOf(region) / 4;
    return heap.words.subarray(start, start + region.bytes / 4);
  }

  async function compile(request: KernelRequest): Promise<Program<Block>> {
    const code = await loadCode(request.entry, "wasm", request.entry.code.wasm);
    return compileProgram(machine, request, code, moduleCount++);
  }

  function graphics(): Promise<SoftwareGraphics<Block>> {
    return (software ??= import("../software/graphics.ts").then(({ softwareGraphics }) =>
      softwareGraphics({ ...backend, compile, wordsOf: view }),
    ));
  }

  const backend: Backend<Block> = {
    name: "cpu",
    limits: memoryLimits(HEAP_BYTES, MAXIMUM_BUFFER_BYTES),
    subgroups: SUBGROUPS,
    bindingAlignment: 4,
    lost: machine.lost,
    get threads() {
      return pool?.size ?? 1;
    },
    allocate(bytes, words, temporary) {
      const memory = heap.allocateFilled(bytes, words);
      if (!temporary) dropped.register(memory, { ...memory }, memory);
      return { memory, offset: 0, bytes };
    },
    compile: async (request) =>
      request.entry.handles ? (await graphics()).compileKernel(request) : compile(request),
    graphics,
    release({ memory }) {
      dropped.unregister(memory);
      heap.free(memory);
    },
    write: (target, words) => view(target).set(words),
    clear: (target) => void view(target).fill(0),
    copy: (target, source) => view(target).set(view(source)),
    read: (source, take) => take(view(source)),
    destroy: () => pool?.stop(),
  };
  return backend;
}
