/** The half of the WebGL2 tests that runs in the page. Each function gives what a test judges. */
import { createDevice, type DeviceBuffer, type DeviceOptions, type Entry } from "@lanewise/runtime";

const OPTIONS = { backend: "webgl2", threads: 1 } as const;
const ON_WEBGL2 = { fallback: "error" } as const;

/** Some elements of a buffer, and the same of its model. */
type Part = [DeviceBuffer<Uint32Array>, Uint32Array];

const device = await createDevice(OPTIONS);

function noise(count: number, seed = 1): Uint32Array {
  return Uint32Array.from({ length: count }, () => (seed = Math.imul(seed, 1664525) + 1013904223));
}

/** The first place where they differ, or -1. */
function mismatch(actual: ArrayLike<number>, expected: Uint32Array): number {
  if (actual.length !== expected.length) return Math.min(actual.length, expected.length);
  return expected.findIndex((word, at) => word !== actual[at]);
}

function codeOf(outcome: Promise<unknown>): Promise<unknown> {
  return outcome.then(
    () => "resolved",
    ({ code, message }) => `${code}: ${message}`,
  );
}

/** Runs an entry on WebGL2 and on the CPU, over random bytes. Gives where each buffer first differs. */
export async function againstCpu(
  entry: Entry,
  sizes: Record<string, number>,
  threads: number | number[],
): Promise<number[]> {
  const cpu = await createDevice({ backend: "cpu", threads: 1 });
  const [actual, expected] = await Promise.all(
    [device, cpu].map(async (each) => {
      const kernel = await each.kernel(entry, ON_WEBGL2);
      const buffers = Object.entries(sizes).map(
        ([name, words], at) => [name, each.buffer(noise(words, at).buffer as ArrayBuffer)] as const,
      );
      kernel.dispatch(Object.fromEntries(buffers), { threads });
      kernel.dispatch(Object.fromEntries(buffers), { threads });
      return Promise.all(buffers.map(([, buffer]) => buffer.read()));
    }),
  );
  cpu.destroy();
  return expected!.map((words, at) => mismatch(actual![at]!, words));
}

/** Random writes, clears, copies and dispatches on parts of two buffers, beside a model of them. */
export async function mixSteps(portable: Entry, scatter: Entry, length: number, steps: number) {
  const add = await device.kernel(portable);
  const reverse = await device.kernel(scatter);
  const models = [noise(length, 1), noise(length, 2)];
  const buffers = models.map((model) => device.buffer(model));
  const dice = noise(8 * steps, length).values();
  const roll = (sides: number) => (dice.next().value! >>> 8) % sides;
  const reads: Promise<number>[] = [];

  for (let step = 0; step < steps; step++) {
    const [side, isWhole] = [roll(2), roll(2)];
    const count = isWhole ? length : roll(length);
    const [[ys, target], [xs, source]] = [side, 1 - side].map((each) => {
      const start = roll(length - count + 1);
      return [buffers[each]!.subarray(start, count), models[each]!.subarray(start, start + count)];
    }) as [Part, Part];
    const action = roll(7);
    if (action === 0) {
      ys.write(noise(count, step));
      target.set(noise(count, step));
    } else if (action === 1) {
      ys.copyFrom(xs);
      target.set(source);
    } else if (action === 2) {
      ys.clear();
      target.fill(0);
    } else if (step % 2 === 0) {
      add.dispatch({ scale: step, xs, ys }, { threads: count });
      source.forEach((x, at) => (target[at]! += Math.imul(step, x)));
    } else {
      reverse.dispatch({ scale: step, xs, ys }, { threads: count });
      source.forEach((x, at) => (target[count - 1 - at]! ^= x + step));
    }
    const snapshot = target.slice();
    if (roll(4) === 0) reads.push(ys.read().then((words) => mismatch(words, snapshot)));
  }
  reads.push(...buffers.map(async (buffer, at) => mismatch(await buffer.read(), models[at]!)));
  return {
    backends: [add.backend, reverse.backend],
    reasons: [add.fallbackReason, reverse.fallbackReason],
    mismatches: (await Promise.all(reads)).filter((at) => at >= 0),
  };
}

export async function placement(entry: Entry) {
  const { backend, fallbackReason } = await device.kernel(entry);
  return { backend, fallbackReason, refusal: await codeOf(device.kernel(entry, ON_WEBGL2)) };
}

/** Whether the page got to run a task between asking for a result and having it. */
export async function yieldsWhileReading(): Promise<boolean> {
  const buffer = device.buffer(noise(100));
  const { port1, port2 } = new MessageChannel();
  let hasRun = false;
  port1.onmessage = () => (hasRun = true);
  port2.postMessage(undefined);
  await buffer.read();
  return hasRun;
}

async function scaleAndAdd(entry: Entry, options: DeviceOptions) {
  const own = await createDevice(options);
  const kernel = await own.kernel(entry);
  const ys = own.buffer(Uint32Array.of(1, 2, 3, 4, 5, 6));
  ys.write([30], 2);
  kernel.dispatch({ scale: 10, xs: [1, 2, 3], ys: ys.subarray(1, 3) }, { threads: 3 });
  return { own, kernel, ys, result: ys.read().then((words) => [...words]) };
}

export async function choose(entry: Entry, hasWebGl2: boolean) {
  const { getContext } = HTMLCanvasElement.prototype;
  if (!hasWebGl2) HTMLCanvasElement.prototype.getContext = () => null;
  try {
    const { own, result } = await scaleAndAdd(entry, { threads: 1 });
    return { backend: own.backend, result: await result.finally(() => own.destroy()) };
  } finally {
    HTMLCanvasElement.prototype.getContext = getContext;
  }
}

/** Runs in a context whose every setting is awkward, and gives its state before, during and after. */
export async function shareContext(entry: Entry) {
  const gl = new OffscreenCanvas(4, 4).getContext("webgl2")!;
  const block = gl.createBuffer();
  gl.bindBuffer(gl.UNIFORM_BUFFER, block);
  gl.bufferData(gl.UNIFORM_BUFFER, 1024, gl.STATIC_DRAW);
  gl.bindBufferRange(gl.UNIFORM_BUFFER, 1, block, 256, 64);
  gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, gl.createBuffer());
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, gl.createBuffer());
  for (const unit of [0, 1]) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.bindSampler(unit, gl.createSampler());
  }
  gl.bindVertexArray(gl.createVertexArray());
  const capabilities = [gl.SCISSOR_TEST, gl.CULL_FACE, gl.BLEND, gl.RASTERIZER_DISCARD];
  for (const capability of [...capabilities, gl.DEPTH_TEST, gl.STENCIL_TEST]) gl.enable(capability);
  gl.cullFace(gl.FRONT_AND_BACK);
  gl.scissor(1, 1, 2, 2);
  gl.viewport(1, 2, 3, 4);
  gl.colorMask(true, false, true, false);
  const stores = [gl.UNPACK_FLIP_Y_WEBGL, gl.UNPACK_SKIP_PIXELS, gl.PACK_SKIP_ROWS];
  for (const name of stores) gl.pixelStorei(name, 1);

  const names = [...capabilities, ...stores, gl.VIEWPORT, gl.SCISSOR_BOX, gl.COLOR_WRITEMASK];
  names.push(gl.ACTIVE_TEXTURE, gl.TEXTURE_BINDING_2D, gl.SAMPLER_BINDING, gl.CURRENT_PROGRAM);
  names.push(gl.DRAW_FRAMEBUFFER_BINDING, gl.READ_FRAMEBUFFER_BINDING, gl.VERTEX_ARRAY_BINDING);
  names.push(
    gl.UNIFORM_BUFFER_BINDING,
    gl.PIXEL_PACK_BUFFER_BINDING,
    gl.PIXEL_UNPACK_BUFFER_BINDING,
  );
  const objects: unknown[] = [];
  const describe = (value: unknown) =>
    String(value).startsWith("[object") ? objects.indexOf(value) + 1 || objects.push(value) : value;
  const state = () => {
    const ranges = [gl.UNIFORM_BUFFER_BINDING, gl.UNIFORM_BUFFER_START, gl.UNIFORM_BUFFER_SIZE];
    const values = names.map((name) => gl.getParameter(name));
    values.push(...ranges.map((name) => gl.getIndexedParameter(name, 1)));
    return values.map(describe).join(" ");
  };

  const before = state();
  const { own, result } = await scaleAndAdd(entry, { gl });
  const during = state();
  const words = await result;
  own.destroy();
  const isUsable = !gl.isContextLost() && gl.getError() === gl.NO_ERROR;
  return { backend: own.backend, words, before, during, after: state(), isUsable };
}

export async function loseContext(entry: Entry) {
  const canvas = document.createElement("canvas");
  const { own, kernel, ys, result } = await scaleAndAdd(entry, { backend: "webgl2", canvas });
  canvas.getContext("webgl2")!.getExtension("WEBGL_lose_context")!.loseContext();
  const pending = await codeOf(result);
  const later = await codeOf(kernel.run({ scale: 1, xs: [1], ys }, { threads: 1 }));
  return { pending, later, reason: (await own.lost).reason };
}

/** A page may have only about 16 contexts at once, and the browser takes away the oldest. */
export async function survivesManyDevices(): Promise<number[]> {
  const buffer = device.buffer(Uint32Array.of(7));
  for (let count = 0; count < 20; count++) (await createDevice(OPTIONS)).destroy();
  return [...(await buffer.read())];
}
