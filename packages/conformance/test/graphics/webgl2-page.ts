/** What the tests of WebGL2's graphics run in the browser. */
import { createDevice, type Device, type DeviceOptions } from "@lanewise/runtime";
import { basics, entriesOf, scenes } from "./scenes.ts";
import { twins } from "./twins.ts";

async function on<Result>(options: DeviceOptions, work: (device: Device) => Promise<Result>) {
  const device = await createDevice({ ...options, threads: 1 });
  try {
    const result = await work(device);
    await device.finish();
    return result;
  } finally {
    device.destroy();
  }
}

export function playTwin(backend: "webgpu" | "webgl2", title: string): Promise<number[][]> {
  return on({ backend }, twins[title]!.play);
}

/** The message with which a fragment is refused. */
export function refusalOf(source: string, samples: 1 | 4): Promise<string> {
  return on({ backend: "webgl2" }, (device) =>
    device.pipeline({ fragment: entriesOf(source).main!, samples }).then(
      () => "nothing",
      (error: Error) => error.message,
    ),
  );
}

/** Runs a kernel that may not fall back, on a texture whose red bytes are 0 and 200. */
export function sampleInKernel(source: string): Promise<number[]> {
  return on({ backend: "webgl2" }, async (device) => {
    const kernel = await device.kernel(entriesOf(source).main!, { fallback: "error" });
    const image = device.texture({
      width: 2,
      height: 1,
      format: "r8unorm",
      data: Uint8Array.of(0, 200),
    });
    const smooth = device.sampler({ magFilter: "linear" });
    const { out } = await kernel.run({ image, smooth, out: 3 }, { threads: 3 });
    return [...(out as Uint32Array)];
  });
}

/** Sets all that could spoil a draw or a transfer. */
function disturb(gl: WebGL2RenderingContext): void {
  const { BLEND, CULL_FACE, DEPTH_TEST, STENCIL_TEST, SCISSOR_TEST, SAMPLE_COVERAGE } = gl;
  for (const each of [BLEND, CULL_FACE, DEPTH_TEST, STENCIL_TEST, SCISSOR_TEST, SAMPLE_COVERAGE]) {
    gl.enable(each);
  }
  gl.sampleCoverage(0, false);
  gl.stencilFunc(gl.NEVER, 0, 0);
  gl.scissor(0, 0, 0, 0);
  gl.colorMask(false, true, false, true);
  gl.depthMask(false);
  gl.depthFunc(gl.NEVER);
  gl.depthRange(0.25, 0.5);
  gl.cullFace(gl.FRONT_AND_BACK);
  gl.blendFunc(gl.ZERO, gl.DST_COLOR);
  gl.polygonOffset(3, 4);
  for (const name of [gl.PACK_ALIGNMENT, gl.UNPACK_ALIGNMENT, gl.UNPACK_SKIP_IMAGES]) {
    gl.pixelStorei(name, 8);
  }
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.bindRenderbuffer(gl.RENDERBUFFER, gl.createRenderbuffer());
  for (const unit of [0, 1, 2]) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindSampler(unit, gl.createSampler());
    for (const target of [gl.TEXTURE_2D, gl.TEXTURE_3D, gl.TEXTURE_CUBE_MAP]) {
      gl.bindTexture(target, gl.createTexture());
    }
  }
}

/** Every parameter that the context answers for, at each of the first units. */
function stateOf(gl: WebGL2RenderingContext): Map<string, unknown> {
  const state = new Map<string, unknown>();
  const active = gl.getParameter(gl.ACTIVE_TEXTURE) as GLenum;
  const names = Object.keys(WebGL2RenderingContext).filter(
    (name) => !/^(ACTIVE_TEXTURE|IMPLEMENTATION)/.test(name),
  );
  for (const unit of [0, 1, 2]) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    for (const name of unit === 0 ? names : names.filter((each) => each.includes("BINDING"))) {
      const value: unknown = gl.getParameter(gl[name as keyof typeof gl] as GLenum);
      state.set(`${name} ${unit}`, Symbol.iterator in Object(value) ? String(value) : value);
    }
  }
  gl.activeTexture(active);
  while (gl.getError());
  return state.set("ACTIVE_TEXTURE", active);
}

/** Plays scenes in a caller's context, and then draws red over blue on its canvas. */
export async function inCallersContext(titles: readonly string[]) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1, height: 2 });
  const gl = canvas.getContext("webgl2", { stencil: true, preserveDrawingBuffer: true })!;
  disturb(gl);
  const before = stateOf(gl);
  const answers = await on({ backend: "webgl2", gl }, async (device) => {
    const results: unknown[] = [];
    for (const title of titles) results.push(await (scenes[title] ?? twins[title])!.play(device));
    const source = device.texture({
      width: 1,
      height: 2,
      data: Uint8Array.of(255, 0, 0, 0, 0, 0, 255, 0),
    });
    const pipeline = await device.pipeline({ fragment: basics().show });
    pipeline.draw({ source }, { target: canvas });
    return results;
  });
  const changed = [...stateOf(gl)].filter(([name, value]) => before.get(name) !== value);
  const copy = new OffscreenCanvas(1, 2).getContext("2d")!;
  copy.drawImage(canvas, 0, 0);
  return {
    answers,
    changed: changed.map(([name]) => name),
    shown: [...copy.getImageData(0, 0, 1, 2).data],
  };
}
