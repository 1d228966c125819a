/** Textures and draws on WebGL2. Only an app that uses them loads this. */
import type { GlslKernel } from "@lanewise/format";
import type { KernelRequest, Program } from "../../device/backend.ts";
import type { Limits } from "../../device/limits.ts";
import { fail } from "../../error.ts";
import type { Canvas, Graphics, ImageSource, View } from "../../graphics/backend.ts";
import { context2dOf, presenterOf } from "../../software/canvas.ts";
import { tagOf } from "../../values/shape.ts";
import type { Context } from "../context.ts";
import { FragmentProgram, type Machine } from "../program.ts";
import type { Memory } from "../textures.ts";
import { Attachments } from "./attachments.ts";
import { Buffers } from "./buffers.ts";
import { Images } from "./images.ts";
import { checkUnits, linkProgram } from "./link.ts";
import { GlRenderer } from "./renderer.ts";
import { assignUnits, Sampling } from "./sampling.ts";
import { setDefaults, useForGraphics } from "./state.ts";
import { Texels } from "./texels.ts";

export interface GraphicsMachine {
  readonly context: Context;
  readonly images: Images;
  readonly texels: Texels;
  readonly sampling: Sampling;
  readonly attachments: Attachments;
  readonly buffers: Buffers;
}

export interface WebGl2Graphics extends Graphics<Memory> {
  /** Compiles a kernel that has textures or samplers. */
  compileKernel(request: KernelRequest, code: GlslKernel): Promise<Program<Memory>>;
}

export function openGraphics(base: Machine, limits: Limits): WebGl2Graphics {
  const { context } = base;
  const { gl } = context;
  const images = new Images(context);
  const texels = new Texels(context, images);
  const sampling = new Sampling(context, images, texels);
  const attachments = new Attachments(context, images);
  const buffers = new Buffers(context, base.transfers);
  const machine = { context, images, texels, sampling, attachments, buffers };
  const filtersFloat32 = !!gl.getExtension("OES_texture_float_linear");
  if (!context.isShared) setDefaults(gl);

  /** Runs a step that needs every texture to be up to date. */
  function step<Result>(work: () => Result, slots?: number): Result {
    return useForGraphics(
      context,
      () => {
        images.settle();
        return work();
      },
      slots,
    );
  }

  async function read(source: View): Promise<Uint8Array> {
    const buffer = gl.createBuffer();
    try {
      const take = step(() => texels.download(source, buffer));
      await context.finish();
      return context.use(take, 0);
    } finally {
      gl.deleteBuffer(buffer);
    }
  }

  /** WebGL takes a bitmap as it was made, which by default is multiplied by its alpha. */
  async function writeBitmap(target: View, image: ImageSource): Promise<void> {
    const straight = await createImageBitmap(image, { premultiplyAlpha: "none" });
    step(() => images.fill(target, straight));
    straight.close();
  }

  function presenter(canvas: Canvas): (source: View) => void {
    const isOwn = canvas === gl.canvas;
    // The picture on a caller's canvas is theirs, so another canvas cannot be reached by way of it.
    if (!isOwn && context.isShared) {
      return presenterOf(canvas, (source) => step(() => texels.readNow(source)));
    }
    const other = isOwn ? undefined : context2dOf(canvas);
    return (source) => {
      const { width, height } = source;
      // Resizing has cleared the canvas, and that came after the draws.
      if (canvas.width !== width || canvas.height !== height) return;
      if (gl.canvas.width < width) gl.canvas.width = width;
      if (gl.canvas.height < height) gl.canvas.height = height;
      step(() => texels.show(source));
      other?.drawImage(gl.canvas, 0, 0, width, height, 0, 0, width, height);
    };
  }

  async function compileKernel(request: KernelRequest, code: GlslKernel): Promise<Program<Memory>> {
    checkUnits(gl, request, code);
    const kernel = await FragmentProgram.compile(base, request, code);
    const { handle, slotCount, subgroups } = kernel;
    const units = context.use(() => {
      gl.useProgram(handle);
      return assignUnits(gl, handle, code.samplers ?? [], slotCount);
    });
    return {
      subgroups,
      dispatch: (job) =>
        step(() => {
          const stores = sampling.prepare(units, job.handles!);
          context.bind();
          gl.useProgram(handle);
          sampling.bind(units, stores, job.handles!);
          kernel.dispatch(job);
          sampling.unbind(units);
        }, slotCount + units.length),
    };
  }

  return {
    write: (target, bytes) => step(() => images.write(target, bytes)),
    writeImage: (target, image) =>
      tagOf(image) === "ImageBitmap"
        ? writeBitmap(target, image)
        : step(() => images.fill(target, image)),
    read,
    release: (store) =>
      step(() => {
        attachments.forget();
        images.release(store);
      }),
    presenter,
    checkSampled(name, { order, bits, encoding }) {
      if (filtersFloat32 || bits < 32 || encoding !== "float" || order === "depth") return;
      fail(
        "unavailable",
        `${name} holds 32-bit floats, which this device cannot sample. Use textureLoad, or 16-bit floats.`,
      );
    },
    link: async (request) =>
      new GlRenderer(machine, request, await linkProgram(context, limits, request)),
    compileKernel,
  };
}
