/** The framebuffer of a draw, and how its fragments are merged into it. */
import { fail } from "../../error.ts";
import type { Draw, Framebuffer, PipelineRequest } from "../../graphics/backend.ts";
import type { Context, Gl } from "../context.ts";
import { comparisonOf, constantOf, glFormat, isRenderable } from "./formats.ts";
import type { Images } from "./images.ts";

export class Attachments {
  readonly #context: Context;
  readonly #images: Images;
  #last:
    | {
        readonly framebuffer: Framebuffer;
        readonly handle: WebGLFramebuffer;
        readonly dispose: () => void;
      }
    | undefined;

  constructor(context: Context, images: Images) {
    this.#context = context;
    this.#images = images;
  }

  /** Binds the draw's framebuffer, and clears what it asks for. */
  begin({ framebuffer, clearColor, clearDepth }: Draw): void {
    const { gl } = this.#context;
    if (this.#last?.framebuffer !== framebuffer) this.#create(framebuffer);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#last!.handle);
    gl.viewport(0, 0, framebuffer.width, framebuffer.height);
    if (clearDepth !== undefined && framebuffer.depth) gl.clearBufferfv(gl.DEPTH, 0, [clearDepth]);
    if (!clearColor) return;
    framebuffer.colors.forEach(({ store }, position) => {
      const method = (
        { f32: "clearBufferfv", i32: "clearBufferiv", u32: "clearBufferuiv" } as const
      )[store.format.scalar];
      gl[method](gl.COLOR, position, [...clearColor]);
    });
  }

  /** A framebuffer keeps the memory of its textures, even of those that have been deleted. */
  forget(): void {
    this.#last?.dispose();
    this.#last = undefined;
  }

  #create(framebuffer: Framebuffer): void {
    const { gl } = this.#context;
    const { colors, multisampled = colors, depth } = framebuffer;
    const views = depth ? [...multisampled, depth] : multisampled;
    for (const { store } of views) this.#images.of(store);
    this.forget();
    const handle = gl.createFramebuffer();
    this.#last = {
      framebuffer,
      handle,
      dispose: this.#context.own(framebuffer, disposalOf(gl, handle)),
    };
    gl.bindFramebuffer(gl.FRAMEBUFFER, handle);
    views.forEach((view, position) => this.#images.attach(gl.FRAMEBUFFER, view, position));
    gl.drawBuffers(colors.map((_, position) => gl.COLOR_ATTACHMENT0 + position));
  }
}

function disposalOf(gl: Gl, handle: WebGLFramebuffer): () => void {
  return () => gl.deleteFramebuffer(handle);
}

/** Throws where this device cannot draw to such formats. */
export function checkTargets(
  gl: Gl,
  { blend, samples }: PipelineRequest,
  { colors }: Framebuffer,
): void {
  const most = gl.getParameter(gl.MAX_DRAW_BUFFERS) as number;
  if (colors.length > most) {
    fail(
      "limit",
      `The draw has ${colors.length} targets, and this device's MAX_DRAW_BUFFERS is ${most}.`,
    );
  }
  for (const { format } of colors.map(({ store }) => store)) {
    const refuse = (what: string) =>
      fail("unavailable", `This WebGL2 device cannot ${what} ${format.name}.`);
    if (!isRenderable(gl, format)) refuse("draw to");
    if (blend && format.bits === 32 && !gl.getExtension("EXT_float_blend")) refuse("blend");
    if (samples === 1) continue;
    const { internal } = glFormat(gl, format);
    const counts = gl.getInternalformatParameter(
      gl.RENDERBUFFER,
      internal,
      gl.SAMPLES,
    ) as Int32Array | null;
    if (!counts?.some((count) => count >= samples)) refuse("multisample");
  }
}

/** Sets the pipeline's fixed state around `draw`. */
export function withFixedState(gl: Gl, request: PipelineRequest, draw: () => void): void {
  const { vertex, cull, blend, depth } = request;
  const enabled: GLenum[] = [gl.DEPTH_TEST];
  // A vertex shader turns the picture over. The triangle of a full-screen pass is not turned.
  gl.frontFace(vertex ? gl.CW : gl.CCW);
  gl.depthFunc(comparisonOf(gl, depth.compare));
  gl.depthMask(depth.write);
  if (cull !== "none") {
    enabled.push(gl.CULL_FACE);
    gl.cullFace(constantOf(gl, cull));
  }
  if (depth.bias || depth.slopeBias) {
    enabled.push(gl.POLYGON_OFFSET_FILL);
    gl.polygonOffset(depth.slopeBias, depth.bias);
  }
  if (blend) {
    const { color, alpha } = blend;
    enabled.push(gl.BLEND);
    gl.blendEquationSeparate(operationOf(gl, color), operationOf(gl, alpha));
    gl.blendFuncSeparate(...factorsOf(gl, color), ...factorsOf(gl, alpha));
  }
  for (const capability of enabled) gl.enable(capability);
  draw();
  for (const capability of enabled) gl.disable(capability);
  gl.depthMask(true);
}

function operationOf(gl: Gl, { operation }: Required<GPUBlendComponent>): GLenum {
  return constantOf(
    gl,
    operation === "min" || operation === "max" ? operation : `FUNC_${operation}`,
  );
}

function factorsOf(gl: Gl, { srcFactor, dstFactor }: Required<GPUBlendComponent>) {
  const factor = (name: string) =>
    constantOf(gl, name.replace(/(src|dst)$/, "$1-color").replace("saturated", "saturate"));
  return [factor(srcFactor), factor(dstFactor)] as const;
}
