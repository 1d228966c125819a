import { FRAGMENT_BLOCK } from "@lanewise/format";
import type { Region } from "../../device/backend.ts";
import type { Draw, Framebuffer, PipelineRequest, Renderer } from "../../graphics/backend.ts";
import type { Gl } from "../context.ts";
import { bindTexture, type Memory } from "../textures.ts";
import { checkTargets, withFixedState } from "./attachments.ts";
import type { GraphicsMachine } from "./graphics.ts";
import type { Linked } from "./link.ts";
import { useForGraphics } from "./state.ts";

const MODES = {
  "point-list": "POINTS",
  "line-list": "LINES",
  "line-strip": "LINE_STRIP",
  "triangle-list": "TRIANGLES",
  "triangle-strip": "TRIANGLE_STRIP",
} as const;

export class GlRenderer implements Renderer<Memory> {
  readonly subgroups: Renderer["subgroups"];
  readonly #machine: GraphicsMachine;
  readonly #request: PipelineRequest;
  readonly #linked: Linked;
  readonly #vertexArray: WebGLVertexArrayObject;
  /** The topology, where a flat value needs its primitives turned. */
  readonly #turned: GPUPrimitiveTopology | undefined;
  readonly #mode: GLenum;

  constructor(machine: GraphicsMachine, request: PipelineRequest, linked: Linked) {
    const { context } = machine;
    const { gl } = context;
    const { fragment, topology, vertex } = request;
    const isFlat = fragment?.entry.inputs!.channels.some(
      ({ interpolation, sampling }) => interpolation === "flat" && sampling !== "either",
    );
    this.subgroups = fragment?.entry.requires.subgroups ? "emulated" : "none";
    this.#machine = machine;
    this.#request = request;
    this.#linked = linked;
    this.#turned = isFlat && topology !== "point-list" ? topology : undefined;
    const drawn = this.#turned ? (topology.replace("strip", "list") as typeof topology) : topology;
    this.#mode = vertex ? gl[MODES[drawn]] : gl.TRIANGLES;
    this.#vertexArray = gl.createVertexArray();
    context.own(this, disposalOf(gl, this.#vertexArray));
  }

  accept(framebuffer: Framebuffer): void {
    checkTargets(this.#machine.context.gl, this.#request, framebuffer);
  }

  draw(draw: Draw<Memory>): void {
    useForGraphics(this.#machine.context, () => this.#draw(draw), this.#linked.slotCount);
  }

  #draw(draw: Draw<Memory>): void {
    const { context, images, texels, sampling, attachments } = this.#machine;
    const { gl } = context;
    const { program, units, slots } = this.#linked;
    const { framebuffer, handles = [], instances } = draw;
    // These three steps use different framebuffers, in this order: the kernels', any, the draw's.
    const count = draw.count && this.#bindBuffers(draw);

    images.settle(draw.reload ? undefined : framebuffer);
    if (draw.reload) {
      framebuffer.multisampled!.forEach((target, at) =>
        texels.spread(target, framebuffer.colors[at]!),
      );
    }
    const stores = count > 0 ? sampling.prepare(units, handles) : [];

    attachments.begin(draw);
    if (count > 0) {
      gl.useProgram(program);
      gl.bindVertexArray(this.#vertexArray);
      sampling.bind(units, stores, handles);
      this.#request.bindings.forEach(({ kind }, index) => {
        if (kind === "uniform") return;
        bindTexture(gl, slots[index]!, (draw.resources[index] as Region<Memory>).memory.texture);
      });
      withFixedState(gl, this.#request, () =>
        draw.indices || this.#turned
          ? gl.drawElementsInstanced(this.#mode, count, gl.UNSIGNED_INT, 0, instances)
          : gl.drawArraysInstanced(this.#mode, 0, count, instances),
      );
      sampling.unbind(units);
    }
    images.drawnTo(framebuffer);
  }

  /** Gives the number of vertices or indices to draw. */
  #bindBuffers({ resources, lengths, attributes, indices, count }: Draw<Memory>): number {
    const { context, buffers } = this.#machine;
    const { gl } = context;
    const { slots, lengthBlocks } = this.#linked;
    this.#request.bindings.forEach(({ kind }, index) => {
      if (kind === "uniform") buffers.bindBlock(slots[index]!, resources[index]!);
    });
    for (const { slot, words, bindingPositions } of lengthBlocks) {
      bindingPositions.forEach(
        (position, at) => (words[FRAGMENT_BLOCK.lengths + at] = lengths[position]!),
      );
      buffers.bindBlock(slot, words);
    }
    gl.bindVertexArray(this.#vertexArray);
    this.#request.attributes.forEach(({ scalar, size, instanced }, location) => {
      const { buffer, stride, offset } = buffers.vertexSource(
        location,
        attributes[location]!,
        4 * size,
      );
      gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
      gl.enableVertexAttribArray(location);
      gl.vertexAttribDivisor(location, Number(instanced));
      if (scalar === "f32") gl.vertexAttribPointer(location, size, gl.FLOAT, false, stride, offset);
      else {
        gl.vertexAttribIPointer(
          location,
          size,
          scalar === "i32" ? gl.INT : gl.UNSIGNED_INT,
          stride,
          offset,
        );
      }
    });
    const drawn =
      indices || this.#turned ? buffers.bindIndices(indices, count, this.#turned) : count;
    context.bind();
    return drawn;
  }
}

function disposalOf(gl: Gl, vertexArray: WebGLVertexArrayObject): () => void {
  return () => gl.deleteVertexArray(vertexArray);
}
