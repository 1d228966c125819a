/**
 * Two backends as one. Each kernel runs on the first that can take it, and each buffer moves to
 * where it is needed, at its place in the queue. It stays there until the other side needs it.
 */
import type { Backend, Job, KernelRequest, Pending, Program, Region } from "../device/backend.ts";
import { LanewiseError } from "../error.ts";
import type { FollowingGraphics } from "./graphics/following.ts";

export interface Memory {
  readonly bytes: number;
  readonly temporary: boolean;
  /** Every copy is up to date. With none, the memory is zero and has not been needed yet. */
  readonly copies: Map<Backend, Region>;
}

export function withFallback(gpu: Backend, openCpu: () => Promise<Backend>): Backend<Memory> {
  let cpu: Backend | undefined;
  let opening: Promise<Backend> | undefined;
  let loading: Promise<FollowingGraphics> | undefined;
  let isDestroyed = false;
  let announceLoss!: (cause: unknown) => void;
  const lost = new Promise((resolve) => (announceLoss = resolve));
  void gpu.lost?.then(announceLoss);

  async function open(): Promise<Backend> {
    cpu = await openCpu();
    void cpu.lost?.then(announceLoss);
    if (isDestroyed) cpu.destroy();
    return cpu;
  }

  function graphics(): Promise<FollowingGraphics> {
    return (loading ??= import("./graphics/following.ts").then(({ followingGraphics }) =>
      followingGraphics(gpu),
    ));
  }

  async function compileOn(side: Backend, request: KernelRequest): Promise<Program<Memory>> {
    const program = await side.compile(request);
    const followed =
      request.entry.handles && (await (await graphics()).follow(side, program, request));
    return programOn(side, followed ?? program, request);
  }

  async function compile(request: KernelRequest): Promise<Program<Memory>> {
    try {
      return await compileOn(gpu, request);
    } catch (error) {
      if (!request.mayFallBack || !(error instanceof LanewiseError)) throw error;
      const side = await (opening ??= open());
      const program = await compileOn(side, request).catch((cause: Error) => {
        throw new LanewiseError(error.code, `${error.message} On the CPU: ${cause.message}`, {
          cause,
        });
      });
      return { ...program, fallbackReason: error.message };
    }
  }

  /** Where the memory can be reached with no move. */
  function homeOf({ copies }: Memory): Backend {
    return copies.has(gpu) || copies.size === 0 ? gpu : cpu!;
  }

  function change(
    target: Region<Memory>,
    step: (side: Backend, region: Region) => Pending,
  ): Pending {
    const side = homeOf(target.memory);
    return whenOn(side, [target], () => step(side, toChange(side, target)));
  }

  return {
    name: gpu.name,
    limits: gpu.limits,
    subgroups: gpu.subgroups,
    bindingAlignment: gpu.bindingAlignment,
    lost,
    get threads() {
      return cpu?.threads;
    },
    allocate(bytes, words, temporary) {
      const memory: Memory = { bytes, temporary, copies: new Map() };
      // A host value may be for either side, and the way from the CPU is the one that never waits.
      const side = cpu && temporary ? cpu : gpu;
      if (words) memory.copies.set(side, side.allocate(bytes, words, temporary));
      return { memory, offset: 0, bytes };
    },
    compile,
    graphics,
    release: ({ memory }) => dropCopies(memory, undefined),
    write: (target, words) => change(target, (side, region) => side.write(region, words)),
    clear: (target) => change(target, (side, region) => side.clear(region)),
    copy(target, source) {
      const side = homeOf((target.memory.copies.size > 0 ? target : source).memory);
      return whenOn(side, [target, source], () =>
        side.copy(toChange(side, target), regionOn(side, source)),
      );
    },
    read(source, take) {
      const { copies } = source.memory;
      if (copies.size === 0) return take(new Uint32Array(source.bytes / 4));
      const side = cpu && copies.has(cpu) ? cpu : gpu;
      return side.read(regionOn(side, source), take);
    },
    finish: gpu.finish,
    destroy() {
      isDestroyed = true;
      cpu?.destroy();
      gpu.destroy();
    },
  };
}

function programOn(side: Backend, program: Program, { bindings }: KernelRequest): Program<Memory> {
  function dispatch(job: Job<Memory>): Pending {
    const regions = job.resources.filter((resource) => "memory" in resource);
    const run = (given: Job<Memory>["resources"]) => {
      const resources = given.map((resource, index) => {
        if (resource instanceof Uint32Array) return resource;
        return (bindings[index]!.access === "read_write" ? toChange : regionOn)(side, resource);
      });
      return program.dispatch({ ...job, resources });
    };
    const moving = moveTo(side, regions);
    if (!moving) return run(job.resources);
    // Host words are only lent.
    const kept = job.resources.map((it) => (it instanceof Uint32Array ? it.slice() : it));
    return moving.then(() => run(kept));
  }
  return { subgroups: program.subgroups, dispatch };
}

function whenOn(side: Backend, regions: readonly Region<Memory>[], step: () => Pending): Pending {
  const moving = moveTo(side, regions);
  return moving ? moving.then(step) : step();
}

/** Gives a promise only where something has to be read back first. */
export function moveTo(
  side: Backend,
  regions: readonly Region<Memory>[],
): Promise<unknown> | undefined {
  const moves: Promise<unknown>[] = [];
  for (const { bytes, temporary, copies } of new Set(regions.map(({ memory }) => memory))) {
    if (copies.has(side)) continue;
    const arrive = (words?: Uint32Array) =>
      void copies.set(side, side.allocate(bytes, words, temporary));
    const [other] = copies;
    const move = other ? other[0].read(other[1], arrive) : arrive();
    if (move) moves.push(move);
  }
  return moves.length > 0 ? Promise.all(moves) : undefined;
}

export function regionOn(side: Backend, { memory, offset, bytes }: Region<Memory>): Region {
  const copy = memory.copies.get(side)!;
  return { memory: copy.memory, offset: copy.offset + offset, bytes };
}

/** The region on one side, whose copy is from now on the only one. */
function toChange(side: Backend, region: Region<Memory>): Region {
  dropCopies(region.memory, side);
  return regionOn(side, region);
}

function dropCopies({ copies }: Memory, kept: Backend | undefined): void {
  for (const [side, copy] of copies) {
    if (side === kept) continue;
    side.release(copy);
    copies.delete(side);
  }
}
