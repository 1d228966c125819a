/** The draws of one pipeline. Consecutive draws to one framebuffer share a pass. */
import { STAGE_GROUPS } from "@lanewise/format";
import { fail } from "../../error.ts";
import type {
  Draw,
  Framebuffer,
  PipelineRequest,
  Renderer,
  StageRequest,
} from "../../graphics/backend.ts";
import { isWritable } from "../../graphics/handles.ts";
import type { Resource } from "../bind-group.ts";
import type { Memory } from "../memory.ts";
import { watch } from "../outcome.ts";
import { Fetches } from "./fetches.ts";
import type { Machine } from "./graphics.ts";
import { byLocation, variantsOf, type Variants } from "./pipelines.ts";
import { absentStage, buildStage, type Stage } from "./stage.ts";

export async function linkRenderer(
  machine: Machine,
  request: PipelineRequest,
): Promise<Renderer<Memory>> {
  const { batch, buildEntry } = machine;
  const { maxVertexBuffers } = batch.device.limits;
  if (request.attributes.length > maxVertexBuffers) {
    fail(
      "limit",
      `${request.vertex!.entry.name} has ${request.attributes.length} inputs, and this device's maxVertexBuffers is ${maxVertexBuffers}.`,
    );
  }
  const build = (stage: StageRequest | undefined, group: number) =>
    stage
      ? buildEntry(stage.entry, (code) => buildStage(batch, request, stage, code))
      : absentStage(batch, group);
  const [vertex, fragment] = await Promise.all([
    build(request.vertex, STAGE_GROUPS.vertex),
    build(request.fragment, STAGE_GROUPS.fragment),
  ]);
  const [renderer, outcome] = watch(
    batch.device,
    () => new WebGpuRenderer(machine, request, vertex, fragment),
  );
  const error = await outcome;
  if (error) throw error;
  return renderer;
}

class WebGpuRenderer implements Renderer<Memory> {
  readonly subgroups: Renderer["subgroups"];
  readonly #machine: Machine;
  readonly #request: PipelineRequest;
  readonly #vertex: Stage;
  readonly #fragment: Stage;
  readonly #variantFor: Variants;
  readonly #fetches: Fetches;
  /** WebGPU orders nothing within a pass, so a draw that writes a binding has one to itself. */
  readonly #writes: boolean;

  constructor(machine: Machine, request: PipelineRequest, vertex: Stage, fragment: Stage) {
    this.subgroups = fragment.subgroups;
    this.#machine = machine;
    this.#request = request;
    this.#vertex = vertex;
    this.#fragment = fragment;
    this.#variantFor = variantsOf(machine.batch, request, vertex, fragment);
    this.#fetches = new Fetches(machine);
    this.#writes =
      request.bindings.some(({ access }) => access === "read_write") ||
      request.handles.some(isWritable);
  }

  accept({ colors }: Framebuffer): void {
    const { features } = this.#machine.batch.device;
    if (!this.#request.blend || features.has("float32-blendable")) return;
    const wide = colors.find(({ store }) => store.format.bits === 32);
    if (wide) fail("unavailable", `This device cannot blend ${wide.store.format.name}.`);
  }

  draw(draw: Draw<Memory>): void {
    const { batch, handles } = this.#machine;
    if (draw.count === 0) return void this.#passFor(draw);
    const vertex = this.#vertex;
    const fragment = this.#fragment;
    const fetches = this.#fetches;
    const variant = this.#variantFor(draw.framebuffer, draw.attributes);
    const resources: readonly Resource[] = draw.handles?.length
      ? [...draw.resources, ...draw.handles.map((handle) => handles.resourceOf(handle))]
      : draw.resources;
    batch.reserve(
      vertex.ringBytes + fragment.ringBytes + fetches.prepare(draw),
      vertex.slotCount + fragment.slotCount + draw.attributes.length + 1,
    );
    const pass = this.#passFor(draw);
    const isSet = batch.passOwner === variant;
    if (!isSet) {
      batch.passOwner = variant;
      batch.track(variant, false);
      pass.setPipeline(variant.pipeline);
    }
    fragment.group.bind(pass, resources, fragment.blockOf(draw.lengths), isSet);
    vertex.group.bind(pass, resources, vertex.blockOf(draw.lengths), isSet);
    fetches.bind(pass, draw, isSet);
    if (draw.indices) pass.drawIndexed(draw.count, draw.instances);
    else pass.draw(draw.count, draw.instances);
    fetches.release();
  }

  #passFor(draw: Draw<Memory>): GPURenderPassEncoder {
    const { batch } = this.#machine;
    const { framebuffer } = draw;
    const startsAfresh = draw.clearColor || draw.clearDepth !== undefined || draw.reload;
    if (batch.drawing?.to === framebuffer && !startsAfresh && !this.#writes) {
      return batch.drawing.pass;
    }
    const descriptor = this.#describePass(draw);
    const pass = batch.commands().beginRenderPass(descriptor);
    batch.drawing = { pass, to: this.#writes ? undefined : framebuffer };
    return pass;
  }

  #describePass(draw: Draw<Memory>): GPURenderPassDescriptor {
    const { batch, handles, copy, textureOf } = this.#machine;
    const { colors, multisampled, depth } = draw.framebuffer;
    const { clearColor, clearDepth, reload } = draw;
    const attachments = colors.map((color, index): GPURenderPassColorAttachment => {
      const target = handles.use(color, true);
      const samples = multisampled?.[index];
      const view = samples ? handles.use(samples, true) : target;
      if (samples && reload) copy(target, view, textureOf(samples.store).texture);
      return {
        view,
        resolveTarget: samples && target,
        loadOp: clearColor ? "clear" : "load",
        clearValue: clearColor as number[] | undefined,
        storeOp: "store",
      };
    });
    return {
      colorAttachments: byLocation(this.#request, attachments),
      depthStencilAttachment: depth && {
        view: handles.use(depth, true),
        depthLoadOp: clearDepth === undefined ? "load" : "clear",
        depthClearValue: clearDepth,
        depthStoreOp: "store",
      },
      timestampWrites: batch.timestamps?.(),
    };
  }
}
