/** Textures and draws on WebGPU. Only an app that uses them loads this. */
import type { Entry, WgslCode } from "@lanewise/format";
import type { Arguments, KernelRequest, Program } from "../../device/backend.ts";
import { fail } from "../../error.ts";
import type { Canvas, Graphics, View } from "../../graphics/backend.ts";
import type { Batch } from "../batch.ts";
import { TEXTURE_ATTACHMENT } from "../flags.ts";
import type { Memory } from "../memory.ts";
import { compileProgram } from "../program.ts";
import type { TextureMaker } from "../textures.ts";
import type { Transfers } from "../transfers.ts";
import { createCopier, type Copier } from "./copier.ts";
import { Handles, handleSlots } from "./handles.ts";
import { linkRenderer } from "./renderer.ts";
import { texelTransfers } from "./texels.ts";

/** Loads an entry's code, and builds the best form of it that the device takes. */
export type BuildEntry = <Built extends Pick<Program, "subgroups">>(
  entry: Entry,
  build: (code: WgslCode) => Promise<Built>,
) => Promise<Built>;

/** What the rest of the backend lends. */
export interface Base {
  readonly batch: Batch;
  readonly transfers: Transfers;
  readonly textureOf: TextureMaker;
  readonly buildEntry: BuildEntry;
}

export interface Machine extends Base {
  readonly handles: Handles;
  readonly copy: Copier;
}

export interface WebGpuGraphics extends Graphics<Memory> {
  /** Compiles a kernel that has textures or samplers. */
  compileKernel(request: KernelRequest, code: WgslCode): Promise<Program<Memory>>;
}

export function openGraphics(base: Base): WebGpuGraphics {
  const { batch, textureOf } = base;
  const machine = { ...base, handles: new Handles(batch, textureOf), copy: createCopier(batch) };
  const filtersFloat32 = batch.device.features.has("float32-filterable");
  return {
    ...texelTransfers(base),
    presenter: (canvas) => presenterOf(machine, canvas),
    checkSampled(name, { order, bits, encoding }) {
      if (filtersFloat32 || bits < 32 || encoding !== "float" || order === "depth") return;
      fail(
        "unavailable",
        `${name} holds 32-bit floats, which this device cannot sample. Use textureLoad, or 16-bit floats.`,
      );
    },
    link: (request) => linkRenderer(machine, request),
    compileKernel: (request, code) => compileKernel(machine, request, code),
  };
}

function presenterOf({ batch, handles, copy }: Machine, canvas: Canvas): (source: View) => void {
  const context = canvas.getContext("webgpu") as GPUCanvasContext | null;
  if (!context) fail("invalid-option", "The canvas already has a context that is not WebGPU's.");
  const format = navigator.gpu.getPreferredCanvasFormat();
  const { device } = batch;
  context.configure({ device, format, usage: TEXTURE_ATTACHMENT, alphaMode: "opaque" });
  return (source) => {
    // Resizing has cleared the canvas, and that came after the draws.
    if (canvas.width !== source.width || canvas.height !== source.height) return;
    const texture = context.getCurrentTexture();
    copy(handles.use(source, false), texture.createView(), texture);
    // The canvas's texture may expire as soon as other code runs.
    batch.submit();
  };
}

async function compileKernel(
  { batch, transfers, handles }: Machine,
  request: KernelRequest,
  code: WgslCode,
): Promise<Program<Memory>> {
  const slots = handleSlots(request.entry.handles!, request.bindings.length);
  const program = await compileProgram(batch, transfers, request, code, slots);
  // Past this point, resources are only handed on to the bind groups, which know handles too.
  const resourcesOf = (given: Arguments<Memory>) =>
    [
      ...given.resources,
      ...given.handles!.map((handle) => handles.resourceOf(handle)),
    ] as Arguments<Memory>["resources"];
  return {
    ...program,
    dispatch: (job) => program.dispatch({ ...job, resources: resourcesOf(job) }),
    dispatchIndirect: (given, counts) =>
      program.dispatchIndirect!({ resources: resourcesOf(given), lengths: given.lengths }, counts),
  };
}
