/** A caller's context keeps its state: libraries such as three.js remember what they have set. */

const CAPABILITIES = ["BLEND", "CULL_FACE", "RASTERIZER_DISCARD", "SCISSOR_TEST"] as const;

const PIXEL_STORE = [
  "PACK_ROW_LENGTH",
  "PACK_SKIP_PIXELS",
  "PACK_SKIP_ROWS",
  "UNPACK_FLIP_Y_WEBGL",
  "UNPACK_PREMULTIPLY_ALPHA_WEBGL",
  "UNPACK_ROW_LENGTH",
  "UNPACK_SKIP_PIXELS",
  "UNPACK_SKIP_ROWS",
] as const;

type Four<Item> = [Item, Item, Item, Item];

/**
 * Puts at its default all that could disturb the backend's work, which may bind the first `slots`
 * texture units and uniform blocks. The result puts back all that either has changed.
 */
export function borrow(gl: WebGL2RenderingContext, slots: number): () => void {
  const restorations: (() => void)[] = [];

  function keep<Value>(name: GLenum, set: (value: Value) => void, initial?: Value): void {
    const value = gl.getParameter(name) as Value;
    restorations.push(() => set(value));
    if (initial !== undefined) set(initial);
  }

  function keepBuffer(target: GLenum, name: GLenum): void {
    keep<WebGLBuffer | null>(name, (buffer) => gl.bindBuffer(target, buffer), null);
  }

  function keepSlot(slot: number): void {
    if (slot < gl.getParameter(gl.MAX_UNIFORM_BUFFER_BINDINGS)) keepBlock(slot);
    gl.activeTexture(gl.TEXTURE0 + slot);
    keep<WebGLTexture>(gl.TEXTURE_BINDING_2D, (it) => gl.bindTexture(gl.TEXTURE_2D, it));
    keep<WebGLTexture>(gl.TEXTURE_BINDING_2D_ARRAY, (it) =>
      gl.bindTexture(gl.TEXTURE_2D_ARRAY, it),
    );
    keep<WebGLSampler | null>(gl.SAMPLER_BINDING, (it) => gl.bindSampler(slot, it), null);
    restorations.push(() => gl.activeTexture(gl.TEXTURE0 + slot));
  }

  function keepBlock(slot: number): void {
    const buffer = gl.getIndexedParameter(gl.UNIFORM_BUFFER_BINDING, slot) as WebGLBuffer | null;
    const size = buffer ? (gl.getIndexedParameter(gl.UNIFORM_BUFFER_SIZE, slot) as number) : 0;
    const start = size && (gl.getIndexedParameter(gl.UNIFORM_BUFFER_START, slot) as number);
    restorations.push(() =>
      size
        ? gl.bindBufferRange(gl.UNIFORM_BUFFER, slot, buffer, start, size)
        : gl.bindBufferBase(gl.UNIFORM_BUFFER, slot, buffer),
    );
  }

  keep<WebGLProgram>(gl.CURRENT_PROGRAM, (it) => gl.useProgram(it));
  keep<WebGLVertexArrayObject>(gl.VERTEX_ARRAY_BINDING, (it) => gl.bindVertexArray(it));
  keep<WebGLFramebuffer>(gl.DRAW_FRAMEBUFFER_BINDING, (it) =>
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, it),
  );
  keep<WebGLFramebuffer>(gl.READ_FRAMEBUFFER_BINDING, (it) =>
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, it),
  );
  keep<Four<number>>(gl.VIEWPORT, (box) => gl.viewport(...box));
  keep<Four<number>>(gl.SCISSOR_BOX, (box) => gl.scissor(...box));
  keep<Four<boolean>>(gl.COLOR_WRITEMASK, (mask) => gl.colorMask(...mask), [
    true,
    true,
    true,
    true,
  ]);
  for (const name of CAPABILITIES) {
    keep(gl[name], (isOn: boolean) => (isOn ? gl.enable(gl[name]) : gl.disable(gl[name])), false);
  }
  for (const name of PIXEL_STORE) keep(gl[name], (it: number) => gl.pixelStorei(gl[name], it), 0);
  keepBuffer(gl.PIXEL_PACK_BUFFER, gl.PIXEL_PACK_BUFFER_BINDING);
  keepBuffer(gl.PIXEL_UNPACK_BUFFER, gl.PIXEL_UNPACK_BUFFER_BINDING);
  keepBuffer(gl.UNIFORM_BUFFER, gl.UNIFORM_BUFFER_BINDING);
  keep<GLenum>(gl.ACTIVE_TEXTURE, (unit) => gl.activeTexture(unit));
  for (let slot = slots - 1; slot >= 0; slot--) keepSlot(slot);

  return () => restorations.reverse().forEach((restore) => restore());
}
