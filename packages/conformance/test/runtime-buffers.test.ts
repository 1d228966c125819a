import type { Device, DeviceBuffer, Kernel } from "@lanewise/runtime";
import fc from "fast-check";
import { expect, test } from "vitest";
import { entryOf, expectError, onEachBackend, openDevice, scaleAndAdd } from "./runtime-devices.ts";

const words = (...values: number[]) => Uint32Array.from(values);

function swizzling() {
  return entryOf(
    `interface Frame { size: vec2; gain: f32 }
     declare const frame: uniform<Frame>;
     declare const points: storage<array<vec3>, "read_write">;
     declare const pairs: storage<array<vec2>>;`,
    "points[i] = points[i].zyx * frame.gain + pairs[i].y;",
  );
}

onEachBackend((device, backend) => {
  test("offsets and lengths count elements, whatever the padding", async () => {
    const points = (await device().kernel(swizzling())).buffer("points", 3);
    points.write(
      [
        [1, 2, 3],
        [4, 5, 6],
      ],
      1,
    );
    expect([points.length, points.byteLength]).toEqual([3, 48]);
    expect(await points.read()).toEqual(Float32Array.of(0, 0, 0, 1, 2, 3, 4, 5, 6));
    expect(await points.read({ offset: 2 })).toEqual(Float32Array.of(4, 5, 6));
    const into = new Float32Array(4).fill(9);
    expect(await points.subarray(1).read({ length: 1, into })).toBe(into);
    expect(into).toEqual(Float32Array.of(1, 2, 3, 9));
  });

  test("a uniform may be a buffer, and a typed array serves as the vectors that it spells", async () => {
    const kernel = await device().kernel(swizzling());
    const frame = kernel.buffer("frame");
    frame.write({ size: [0, 0], gain: 2 });
    const bindings = { frame, points: [1, 2, 3], pairs: device().buffer(Float32Array.of(0, 10)) };
    expect(await kernel.run(bindings, { threads: 1 })).toEqual({
      points: Float32Array.of(16, 14, 12),
    });
    expect(await frame.read()).toEqual({ size: [0, 0], gain: 2 });
  });

  test("a buffer keeps every bit, and plain bytes fit any layout", async () => {
    const bits = words(0x7fa00001, 0xffffffff, 0x80000000, 1);
    const floats = await device().buffer(new Float32Array(bits.buffer)).read();
    expect(new Uint32Array(floats.buffer)).toEqual(bits);

    const points = device().buffer(Float32Array.of(1, 2, 3, 0).buffer);
    const kernel = await device().kernel(swizzling());
    kernel.dispatch({ frame: { size: [0, 0], gain: 1 }, points, pairs: 1 }, { threads: 1 });
    expect(await points.read({ length: 3, into: new Float32Array(3) })).toEqual(
      Float32Array.of(3, 2, 1),
    );
  });

  test("Rule 5.5: empty buffers bind, and a subarray shields its neighbours", async () => {
    const kernel = await device().kernel(scaleAndAdd());
    expect(await kernel.run({ scale: 1, xs: [], ys: [5] }, { threads: 9 })).toEqual({
      ys: words(5),
    });
    const empty = device().buffer(words());
    expect(await kernel.run({ scale: 1, xs: [1], ys: empty }, { threads: 9 })).toEqual({
      ys: words(),
    });

    const all = device().buffer(words(1, 2, 3, 4, 5, 6));
    kernel.dispatch({ scale: 1, xs: [9], ys: all.subarray(0, 0) }, { threads: 9 });
    kernel.dispatch({ scale: 10, xs: all.subarray(0, 2), ys: all.subarray(2, 3) }, { threads: 9 });
    expect(await all.read()).toEqual(words(1, 2, 13, 24, 5, 6));
  });

  test("a range or a kind of array that does not fit is an error", async () => {
    const buffer = device().buffer(words(1, 2, 3));
    await expectError(() => buffer.write([1, 2], 2), "invalid-range", "3 elements");
    await expectError(() => buffer.write(2), "invalid-value");
    await expectError(() => buffer.write(Float32Array.of(1)), "invalid-value", "Uint32Array");
    await expectError(() => buffer.read({ offset: 4 }), "invalid-range");
    await expectError(() => buffer.subarray(-1, 1), "invalid-range");
    await expectError(() => buffer.subarray(0.5, 1), "invalid-range");
    await expectError(() => buffer.read({ into: words(0) }), "invalid-value", "Uint32Array(3)");
    await expectError(() => buffer.read({ into: new Float32Array(3) }), "invalid-value");
    await expectError(() => buffer.copyFrom(device().buffer(words(1))), "invalid-range");
    await expectError(() => buffer.copyFrom(device().buffer(new Int32Array(3))), "invalid-binding");
    await expectError(
      () => device().buffer(new Float64Array(1) as never),
      "invalid-value",
      "Float64Array",
    );
    expect(await buffer.read()).toEqual(words(1, 2, 3));
  });

  test("a buffer of another layout or device, bound twice or destroyed is an error", async () => {
    const kernel = await device().kernel(scaleAndAdd());
    const run = (xs: DeviceBuffer, ys: DeviceBuffer) =>
      kernel.run({ scale: 1, xs, ys }, { threads: 1 });
    const ys = device().buffer(words(1, 2));
    await expectError(
      () => run(device().buffer(new Float32Array(2)), ys),
      "invalid-binding",
      "xs is a buffer with the layout of array<f32>",
    );
    await expectError(() => run(ys, ys), "invalid-binding", "xs and ys");
    await expectError(() => run(ys.subarray(1), ys), "invalid-binding", "xs and ys");

    const other = await openDevice(backend);
    await expectError(() => run(other.buffer(words(1)), ys), "invalid-binding", "another device");
    other.destroy();

    const padded = await device().kernel(swizzling());
    const tight = {
      frame: padded.buffer("frame"),
      points: device().buffer(new Float32Array(12)),
      pairs: 1,
    };
    await expectError(
      () => padded.dispatch(tight, { threads: 1 }),
      "invalid-binding",
      "array<vec3f>",
    );

    const part = ys.subarray(1);
    const pending = ys.read();
    ys.destroy();
    ys.destroy();
    expect(await pending).toEqual(words(1, 2));
    await expectError(() => run(device().buffer(words(1)), ys), "destroyed", "ys");
    await expectError(() => part.read(), "destroyed");
    await expectError(() => ys.clear(), "destroyed");
  });

  test("each step sees the values of its place in program order", async () => {
    const kernel = await device().kernel(scaleAndAdd());
    const ys = device().buffer(words(0));
    const host = words(1);
    const reads: Promise<Uint32Array>[] = [];
    // Enough uniforms to fill WebGPU's ring twice over in one turn.
    for (let scale = 1; scale <= 10_000; scale++) {
      kernel.dispatch({ scale, xs: scale % 1000 ? host : [1], ys }, { threads: 1 });
      if (scale % 5000 === 0) reads.push(ys.read());
    }
    ys.write(host);
    host[0] = 100;
    reads.push(ys.read());
    expect(await Promise.all(reads)).toEqual([words(12_502_500), words(50_005_000), words(1)]);
  });

  test("random sequences of calls match a model", async () => {
    const kernel = await device().kernel(scaleAndAdd());
    await fc.assert(
      fc.asyncProperty(fc.array(action, { maxLength: 40, size: "max" }), (actions) =>
        play(device(), kernel, actions),
      ),
      { seed: 7, numRuns: 60 },
    );
  });
});

/** Long enough that a write may be too large for WebGPU's ring. */
const LENGTH = 2400;
const place = fc.record({ buffer: fc.nat(2), offset: fc.constantFrom(0, 1, 64, 65, 1200) });
const action = fc.record({
  kind: fc.constantFrom(
    "write",
    "clear",
    "copy",
    "dispatch",
    "indirect",
    "run",
    "read",
    "renew",
    "wait",
  ),
  target: place,
  source: place,
  length: fc.constantFrom(0, 1, 7, 64, 1200),
  value: fc.nat(1000),
});

type Action = typeof action extends fc.Arbitrary<infer Generated> ? Generated : never;

async function play(device: Device, kernel: Kernel, actions: readonly Action[]): Promise<void> {
  const models = [0, 1, 2].map((seed) => new Uint32Array(LENGTH).map((_, index) => index + seed));
  const buffers = models.map((model) => device.buffer(model));
  const answers: [actual: Promise<unknown>, expected: unknown][] = [];

  for (const { kind, target, source, length, value } of actions) {
    const [to, from] = [target, source].map(({ buffer, offset }) =>
      buffers[buffer]!.subarray(offset, length),
    );
    const [toModel, fromModel] = [target, source].map(({ buffer, offset }) =>
      models[buffer]!.subarray(offset, offset + length),
    ) as [Uint32Array, Uint32Array];
    const overlaps =
      target.buffer === source.buffer && Math.abs(target.offset - source.offset) < length;
    const bindings = { scale: value, xs: overlaps ? fromModel : from, ys: to };
    const added = () => toModel.map((y, index) => y + Math.imul(value, fromModel[index]!));
    switch (kind) {
      case "write":
        to!.write(toModel.fill(value));
        break;
      case "clear":
        to!.clear();
        toModel.fill(0);
        break;
      case "copy":
        to!.copyFrom(from!);
        toModel.set(fromModel);
        break;
      case "dispatch":
        kernel.dispatch(bindings, { threads: length });
        toModel.set(added());
        break;
      case "indirect": {
        const indirect = device.buffer(words(Math.ceil(length / 64), 1, 1));
        kernel.dispatch(bindings, { indirect });
        indirect.destroy();
        toModel.set(added());
        break;
      }
      case "run":
        answers.push([
          kernel.run({ ...bindings, ys: toModel }, { threads: length }),
          { ys: added() },
        ]);
        break;
      case "read":
        answers.push([to!.read(), toModel.slice()]);
        break;
      case "renew":
        buffers[target.buffer]!.destroy();
        buffers[target.buffer] = kernel.buffer("ys", LENGTH) as DeviceBuffer<Uint32Array>;
        models[target.buffer]!.fill(0);
        break;
      case "wait":
        await (value % 2 ? device.finish() : undefined);
    }
  }
  buffers.forEach((buffer, index) => answers.push([buffer.read(), models[index]]));
  for (const buffer of buffers) buffer.destroy();
  for (const [actual, expected] of answers) expect(await actual).toEqual(expected);
}
