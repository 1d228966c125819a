/**
 * A kernel as draws. Its fragments read the buffers as they were and draw planes of new words. Only
 * after the last pass do the planes reach the buffers, so that every pass sees the old state.
 */
import {
  ATTACHMENTS,
  BAND_ROWS,
  FRAGMENT_BLOCK,
  TEXELS_PER_ROW,
  type GlslKernel,
  type GlslOutput,
} from "@lanewise/format";
import type { Job, KernelRequest, Program, Region } from "../device/backend.ts";
import type { Context, Target } from "./context.ts";
import {
  assignBlock,
  awaitProgram,
  drawOver,
  fillBlock,
  startProgram,
  withOverrides,
} from "./shaders.ts";
import {
  bindTexture,
  dropMirrors,
  hasShape,
  shapeFor,
  type Memory,
  type Texture,
  type Textures,
} from "./textures.ts";
import type { Transfers } from "./transfers.ts";

/** As many as the planes have room for on any device. A longer dispatch takes several draws. */
const MOST_FRAGMENTS = TEXELS_PER_ROW ** 2;

export interface Machine {
  readonly context: Context;
  readonly textures: Textures;
  readonly transfers: Transfers;
  /** The buffer behind each uniform block's slot, which all kernels share. */
  readonly blocks: WebGLBuffer[];
}

export class FragmentProgram implements Program<Memory> {
  readonly subgroups: Program["subgroups"];
  readonly #machine: Machine;
  readonly #code: GlslKernel;
  readonly handle: WebGLProgram;
  /** For each binding, its texture unit or its uniform block's slot. The dispatch block has slot 0. */
  readonly #slots: readonly number[];
  readonly slotCount: number;
  readonly #isUniform: readonly boolean[];
  readonly #block: Uint32Array;

  static async compile(machine: Machine, request: KernelRequest, code: GlslKernel) {
    const compiled = new FragmentProgram(machine, request, code);
    await awaitProgram(machine.context, compiled.handle, request.entry.name);
    machine.context.use(() => compiled.#assignSlots());
    return compiled;
  }

  private constructor(machine: Machine, request: KernelRequest, code: GlslKernel) {
    const { entry, bindings } = request;
    const source = withOverrides(code.source, request);
    let units = 0;
    let blocks = 1;
    this.subgroups = entry.requires.subgroups ? "emulated" : "none";
    this.#machine = machine;
    this.#code = code;
    this.handle = startProgram(machine.context, this, source);
    this.#isUniform = bindings.map(({ kind }) => kind === "uniform");
    this.#slots = this.#isUniform.map((isUniform) => (isUniform ? blocks++ : units++));
    this.slotCount = Math.max(units, blocks);
    this.#block = new Uint32Array(4 * Math.ceil((FRAGMENT_BLOCK.lengths + bindings.length) / 4));
  }

  dispatch(job: Job<Memory>): void {
    this.#machine.context.use(() => this.#dispatch(job), this.slotCount);
  }

  #assignSlots(): void {
    const { gl } = this.#machine.context;
    const program = this.handle;
    gl.useProgram(program);
    assignBlock(gl, program, this.#code.dispatchBlock, 0);
    this.#code.bindings.forEach((name, index) => {
      if (this.#isUniform[index]) assignBlock(gl, program, name, this.#slots[index]!);
      else gl.uniform1i(gl.getUniformLocation(program, name), this.#slots[index]!);
    });
  }

  #dispatch(job: Job<Memory>): void {
    const { threads, workgroups, resources, lengths } = job;
    const { outputs, run, invocations } = this.#code;
    const block = this.#block;
    block.set(workgroups, FRAGMENT_BLOCK.workgroups);
    block.set(lengths, FRAGMENT_BLOCK.lengths);
    block[FRAGMENT_BLOCK.threads] = threads[0];
    resources.forEach((resource, index) => {
      if (this.#isUniform[index]) this.#bindBlock(this.#slots[index]!, resource);
    });

    // An invocation past the end of every output changes nothing.
    const reach = Math.min(threads[0], Math.max(0, ...outputs.map((it) => lengthOf(it, job))));
    const most = run * Math.floor(MOST_FRAGMENTS / Math.ceil(run / invocations));
    // The invocations of one `gid.x` all have the same elements, so rows take turns.
    for (let row = 0; reach > 0 && row < threads[1] * threads[2]; row++) {
      block.set([row % threads[1], Math.floor(row / threads[1])], FRAGMENT_BLOCK.row);
      for (let start = 0; start < reach; start += most) {
        this.#draw(job, start, Math.min(reach, start + most));
      }
    }
  }

  /** Runs the invocations from `start`, which begins a run, to before `end`. */
  #draw(job: Job<Memory>, start: number, end: number): void {
    const { context, textures } = this.#machine;
    const { gl } = context;
    const { outputs, run, invocations, isTiled } = this.#code;
    const fragmentsOf = (count: number) => Math.ceil(count / run) * Math.ceil(run / invocations);
    const { shape, boxes } = cover(fragmentsOf(end - start), isTiled);
    const planes = outputs.map(({ planes }) => textures.take(shape, planes));
    const targets = planes.flatMap(targetsOf);

    gl.useProgram(this.handle);
    job.resources.forEach((resource, index) => {
      if (this.#isUniform[index]) return;
      bindTexture(gl, this.#slots[index]!, (resource as Region<Memory>).memory.texture);
    });
    this.#block[FRAGMENT_BLOCK.firstFragment] = fragmentsOf(start);
    for (let pass = 0; pass * ATTACHMENTS < targets.length; pass++) {
      this.#block[FRAGMENT_BLOCK.pass] = pass;
      this.#bindBlock(0, this.#block);
      context.attach(targets.slice(pass * ATTACHMENTS, (pass + 1) * ATTACHMENTS));
      for (const box of boxes) drawOver(gl, box);
    }
    outputs.forEach((output, index) => {
      textures.giveBack(this.#deliver(planes[index]!, output, job, start, end));
    });
  }

  /** Puts what was drawn into the output's buffer, and gives the texture that is then spare. */
  #deliver(
    planes: Texture,
    output: GlslOutput,
    job: Job<Memory>,
    start: number,
    end: number,
  ): Texture {
    const { run, invocations, isTiled } = this.#code;
    const { offset, stride, binding } = output;
    const { memory } = job.resources[binding] as Region<Memory>;
    const old = memory.texture;
    const isInOrder =
      !isTiled && offset + start === 0 && run === invocations && invocations * stride === 4;
    const isSole = this.#code.outputs.every(
      (other) => other === output || other.binding !== binding,
    );
    if (isInOrder && isSole && hasShape(planes, old)) {
      dropMirrors(this.#machine.context.gl, memory);
      memory.texture = planes;
      return old;
    }
    const elements = Math.min(end, lengthOf(output, job)) - start;
    const target = { memory, offset: 4 * (offset + start * stride), bytes: 4 * elements * stride };
    if (elements > 0) {
      this.#machine.transfers.gather(target, planes, { stride, invocations, run, isTiled }, 0);
    }
    return planes;
  }

  #bindBlock(slot: number, contents: Region<Memory> | Uint32Array): void {
    const { context, transfers, blocks } = this.#machine;
    const { gl } = context;
    const buffer = (blocks[slot] ??= gl.createBuffer());
    gl.bindBufferBase(gl.UNIFORM_BUFFER, slot, buffer);
    if (!(contents instanceof Uint32Array)) {
      return transfers.download(contents, buffer, gl.STREAM_COPY);
    }
    fillBlock(gl, contents);
  }
}

/** The planes for so many fragments, and where to draw. In order, spare ones pass the old words on. */
function cover(fragments: number, isTiled: boolean) {
  const padded = isTiled ? 2 * BAND_ROWS * Math.ceil(fragments / 2 / BAND_ROWS) : fragments;
  const shape = shapeFor(padded, isTiled ? BAND_ROWS : 1);
  if (!isTiled) return { shape, boxes: [[0, 0, shape.width, shape.height] as const] };
  const above = shape.height - BAND_ROWS;
  const last = [
    0,
    above,
    padded / BAND_ROWS - (above / BAND_ROWS) * TEXELS_PER_ROW,
    BAND_ROWS,
  ] as const;
  return { shape, boxes: above ? [[0, 0, TEXELS_PER_ROW, above] as const, last] : [last] };
}

function lengthOf({ length, binding }: GlslOutput, { lengths }: Job<Memory>): number {
  return length ?? lengths[binding]!;
}

function targetsOf({ handle, layers }: Texture): Target[] {
  return layers === 1
    ? [{ handle }]
    : Array.from({ length: layers }, (_, layer) => ({ handle, layer }));
}
