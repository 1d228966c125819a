/** The state that textures and draws touch, beyond that which kernels do. */
import type { Context, Gl } from "../context.ts";

const CAPABILITIES = [
  "DEPTH_TEST",
  "DITHER",
  "POLYGON_OFFSET_FILL",
  "SAMPLE_ALPHA_TO_COVERAGE",
  "SAMPLE_COVERAGE",
  "STENCIL_TEST",
] as const;

const PIXEL_STORE = [
  "PACK_ALIGNMENT",
  "UNPACK_ALIGNMENT",
  "UNPACK_COLORSPACE_CONVERSION_WEBGL",
  "UNPACK_IMAGE_HEIGHT",
  "UNPACK_SKIP_IMAGES",
] as const;

/** Each method, with the parameters that give its arguments. */
const SETTINGS = {
  blendEquationSeparate: ["BLEND_EQUATION_RGB", "BLEND_EQUATION_ALPHA"],
  blendFuncSeparate: ["BLEND_SRC_RGB", "BLEND_DST_RGB", "BLEND_SRC_ALPHA", "BLEND_DST_ALPHA"],
  cullFace: ["CULL_FACE_MODE"],
  depthFunc: ["DEPTH_FUNC"],
  depthMask: ["DEPTH_WRITEMASK"],
  frontFace: ["FRONT_FACE"],
  lineWidth: ["LINE_WIDTH"],
  polygonOffset: ["POLYGON_OFFSET_FACTOR", "POLYGON_OFFSET_UNITS"],
} as const;

/** As `Context.use`. The work may bind any framebuffer and vertex array. */
export function useForGraphics<Result>(context: Context, work: () => Result, slots = 1): Result {
  // Any step may make a texture or a buffer.
  context.mayHaveFailed = true;
  return context.use(() => {
    const giveBack = context.isShared ? borrowMore(context.gl, slots) : undefined;
    try {
      return work();
    } finally {
      if (giveBack) giveBack();
      else context.bind();
    }
  }, slots);
}

/** What all graphics work starts from, and leaves behind. */
export function setDefaults(gl: Gl): void {
  for (const name of CAPABILITIES) gl.disable(gl[name]);
  gl.pixelStorei(gl.PACK_ALIGNMENT, 1);
  gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
  gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.BROWSER_DEFAULT_WEBGL);
  gl.pixelStorei(gl.UNPACK_IMAGE_HEIGHT, 0);
  gl.pixelStorei(gl.UNPACK_SKIP_IMAGES, 0);
  gl.depthMask(true);
  gl.depthRange(0, 1);
  gl.lineWidth(1);
}

function borrowMore(gl: Gl, slots: number): () => void {
  const calls: [method: keyof Gl, ...operands: unknown[]][] = [];
  for (const name of CAPABILITIES) {
    calls.push([gl.isEnabled(gl[name]) ? "enable" : "disable", gl[name]]);
  }
  for (const name of PIXEL_STORE) calls.push(["pixelStorei", gl[name], gl.getParameter(gl[name])]);
  for (const [method, names] of Object.entries(SETTINGS)) {
    calls.push([method as keyof Gl, ...names.map((name): unknown => gl.getParameter(gl[name]))]);
  }
  calls.push(
    ["depthRange", ...(gl.getParameter(gl.DEPTH_RANGE) as Float32Array)],
    ["bindBuffer", gl.ARRAY_BUFFER, gl.getParameter(gl.ARRAY_BUFFER_BINDING)],
    ["bindBuffer", gl.COPY_READ_BUFFER, gl.getParameter(gl.COPY_READ_BUFFER_BINDING)],
    ["bindRenderbuffer", gl.RENDERBUFFER, gl.getParameter(gl.RENDERBUFFER_BINDING)],
  );
  for (let unit = gl.TEXTURE0; unit < gl.TEXTURE0 + slots; unit++) {
    gl.activeTexture(unit);
    calls.push(
      ["activeTexture", unit],
      ["bindTexture", gl.TEXTURE_3D, gl.getParameter(gl.TEXTURE_BINDING_3D)],
      ["bindTexture", gl.TEXTURE_CUBE_MAP, gl.getParameter(gl.TEXTURE_BINDING_CUBE_MAP)],
    );
  }
  setDefaults(gl);
  return () => {
    for (const [method, ...operands] of calls) {
      Reflect.apply(gl[method] as () => void, gl, operands);
    }
  };
}
