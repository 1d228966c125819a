/** The interpreter as a backend, so that the runtime's shared layer serves it like any other. */
import { GPUSubgroupFeatureFlags, type GPUSubgroupProperties } from "@lanewise/capabilities";
import { lowerGraphics, lowerLogs, type ir } from "@lanewise/core";
import type { Entry } from "@lanewise/format";
import { loadCode, memoryLimits, softwareGraphics } from "@lanewise/runtime/backend";
import type { Backend, KernelRequest, Program, Region } from "@lanewise/runtime/backend";
import type { Machine } from "./interpreter/run.ts";
import { runKernel } from "./interpreter/run.ts";

/** What the compiler gives for the `"reference"` target. */
export interface ReferenceCode {
  readonly program: ir.Program;
}

const MAX_BUFFER_SIZE = 2 ** 31;
const FRAGMENT_AND_COMPUTE = 0x6;

export function referenceBackend(machine: Machine): Backend<Uint32Array> {
  const buffers: Backend<Uint32Array> = {
    name: "reference",
    limits: memoryLimits(Infinity, MAX_BUFFER_SIZE),
    subgroups: propertiesOf(machine.subgroupSize),
    bindingAlignment: 4,

    allocate(bytes, words = new Uint32Array()) {
      const memory = new Uint32Array(bytes / 4);
      memory.set(words);
      return { memory, offset: 0, bytes };
    },
    write: (target, words) => wordsOf(target).set(words),
    clear: (target) => void wordsOf(target).fill(0),
    copy: (target, source) => wordsOf(target).set(wordsOf(source)),
    read: (source, take) => take(wordsOf(source)),
    // The garbage collector frees everything.
    release() {},
    destroy() {},
    compile: (request) => compile(machine, request),
  };
  const graphics = softwareGraphics({ ...buffers, wordsOf });
  return {
    ...buffers,
    compile: (request) =>
      request.entry.handles ? graphics.compileKernel(request) : buffers.compile(request),
    graphics: async () => graphics,
  };
}

async function compile(
  machine: Machine,
  { entry, overrides }: KernelRequest,
): Promise<Program<Uint32Array>> {
  const code = await loadCode(entry, "reference", entry.code.reference);
  const lowered = lowerGraphics(programOf(entry, code as ReferenceCode), {
    subgroupSize: machine.subgroupSize,
    copiesPerCall: true,
  });
  return {
    subgroups: entry.requires.subgroups ? "native" : "none",
    dispatch({ resources, lengths, ...grid }) {
      const bindings = resources.map((resource, position) => ({
        words: resource instanceof Uint32Array ? resource : wordsOf(resource),
        length: lengths[position]!,
      }));
      runKernel({ ...machine, ...lowered, bindings, overrides }, grid);
    },
  };
}

/** Logging is lowered first, so that its lines and its bound are every device's. */
export function programOf(entry: Entry, { program }: ReferenceCode): ir.Program {
  return entry.log ? lowerLogs(program).program : program;
}

function wordsOf({ memory, offset, bytes }: Region<Uint32Array>): Uint32Array {
  return memory.subarray(offset / 4, (offset + bytes) / 4);
}

function propertiesOf(subgroupSize: number): GPUSubgroupProperties {
  return {
    subgroupSizeInclusiveMinimum: subgroupSize,
    subgroupSizeInclusiveMaximum: subgroupSize,
    supportedStages: FRAGMENT_AND_COMPUTE,
    supportedOperations: Object.values<number>(GPUSubgroupFeatureFlags).reduce((a, b) => a | b),
    quadOperationsInAllStages: false,
  };
}
