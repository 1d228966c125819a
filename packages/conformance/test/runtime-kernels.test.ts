import { createDevice, type DispatchSize, type Entry } from "@lanewise/runtime";
import { expect, test } from "vitest";
import {
  entryOf,
  expectError,
  hashing,
  onEachBackend,
  openDevice,
  scaleAndAdd,
} from "./runtime-devices.ts";

/** Counts its invocations, and finds the largest id on each axis. */
function counting(shape: string, first = ""): Entry {
  return entryOf(
    'declare const seen: storage<array<atomic<u32>, 4>, "read_write">;',
    `${first}
     atomicAdd(seen[0], 1);
     atomicMax(seen[1], id.x);
     atomicMax(seen[2], id.y);
     atomicMax(seen[3], id.z);`,
    shape,
  );
}

onEachBackend((device) => {
  async function seen(entry: Entry, size: DispatchSize): Promise<number[]> {
    const results = await (await device().kernel(entry)).run({}, size);
    return [...(results["seen"] as Uint32Array)];
  }

  test.each<[string, DispatchSize, number[]]>([
    ["[64]", { threads: 65 }, [65, 64, 0, 0]],
    ["[4, 2, 2]", { threads: [5, 3, 7] }, [105, 4, 2, 6]],
    ["[4, 2]", { workgroups: [2, 3] }, [48, 7, 5, 0]],
    ["[64]", { threads: 0 }, [0, 0, 0, 0]],
    ["[64]", { workgroups: [3, 0, 1] }, [0, 0, 0, 0]],
    ["[2]", { threads: 131_073 }, [131_073, 131_072, 0, 0]],
    ["[1]", { workgroups: [1, 65_536, 2] }, [131_072, 0, 65_535, 1]],
  ])("Rule 8.8: a shape of %s runs %o", async (shape, size, expected) => {
    expect(await seen(counting(shape), size)).toEqual(expected);
  });

  test.each([
    [
      [3, 2, 1],
      [12, 5, 1, 0],
    ],
    [
      [2, 0, 2],
      [0, 0, 0, 0],
    ],
    [
      [65_537, 1, 1],
      [131_074, 131_073, 0, 0],
    ],
    [
      [1, 2, 40_000],
      [160_000, 1, 1, 39_999],
    ],
  ])("Rule 8.8: indirect counts of %o, written by a kernel, all run", async (counts, expected) => {
    const indirect = device().buffer(new Uint32Array(3));
    const [writer, counter] = await Promise.all([
      device().kernel(scaleAndAdd()),
      device().kernel(counting("[2]")),
    ]);
    writer.dispatch({ scale: 1, xs: counts, ys: indirect }, { threads: 3 });
    const results = counter.run({}, { indirect });
    indirect.clear();
    expect(await results).toEqual({ seen: Uint32Array.from(expected) });
  });

  test("Rule 8.8: a ragged count is an error for a kernel with a barrier", async () => {
    const entry = counting("[8]", "workgroupBarrier();");
    expect(await seen(entry, { threads: 16 })).toEqual([16, 15, 0, 0]);
    await expectError(() => seen(entry, { threads: 17 }), "invalid-size", "workgroups");
  });

  test("a size that is not one is an error", async () => {
    const kernel = await device().kernel(counting("[64]"));
    const sizes = [
      undefined,
      4,
      {},
      { threads: 1, workgroups: 1 },
      { threads: -1 },
      { threads: 1.5 },
      { threads: [] },
      { workgroups: [1, 1, 1, 1] },
      { workgroups: NaN },
      { indirect: device().buffer(new Uint32Array(2)) },
    ];
    for (const size of sizes) {
      await expectError(() => kernel.dispatch({}, size as never), "invalid-size");
    }
    await expectError(
      () => kernel.dispatch({}, { threads: [2, 1.5] }),
      "invalid-size",
      "not [2,1.5]",
    );
    await expectError(() => kernel.dispatch({}, { workgroups: 2 ** 26 }), "limit");
    await expectError(
      () => kernel.dispatch({}, { indirect: device().buffer(new Float32Array(3)) }),
      "invalid-binding",
    );
  });

  test("Rule 3.7: overrides are set for each kernel, and checked", async () => {
    const entry = entryOf(
      `const GAIN: override<f32> = 1.5;
       const SHIFT: override<i32> = 0;
       const ON: override<bool> = true;
       const SPARE: override<u32> = 0;
       declare const out: storage<f32, "read_write">;`,
      "out = ON ? GAIN + f32(SHIFT) : -1.0;",
    );
    const run = async (overrides: Record<string, number | boolean>) =>
      (await (await device().kernel(entry, { overrides })).run({}, { threads: 1 }))["out"];
    const results = await Promise.all([
      run({}),
      run({ GAIN: 0.25, SHIFT: -3, SPARE: 1 }),
      run({ ON: false }),
    ]);
    expect(results).toEqual([1.5, -2.75, -1]);
    await expectError(() => run({ SHIFT: 0.5 }), "invalid-value", "SHIFT");
    await expectError(() => run({ GAIN: 1e39 }), "invalid-value", "finite");
    await expectError(() => run({ GAINS: 1 }), "invalid-option", "GAINS");
  });

  test("Rule 3.4: bindings may sit in any groups, and be more uniforms than can move", async () => {
    const names = Array.from({ length: 10 }, (_, index) => `u${index}`);
    const entry = entryOf(
      `${names.map((name, index) => `@group(2) @binding(${20 - index}) declare const ${name}: uniform<u32>;`).join("\n")}
       declare const out: storage<u32, "read_write">;`,
      `out = ${names.map((name, index) => `(${name} << ${2 * index})`).join(" + ")};`,
    );
    const kernel = await device().kernel(entry);
    const run = (shift: number) =>
      kernel.run(Object.fromEntries(names.map((name, index) => [name, (index + shift) % 4])), {
        threads: 1,
      });
    expect(await Promise.all([run(0), run(1)])).toEqual([{ out: 0x4e4e4 }, { out: 0x93939 }]);
  });

  test("an entry survives JSON, and only the code that is needed is loaded", async () => {
    const stored = JSON.parse(JSON.stringify(scaleAndAdd())) as Entry;
    const loaded: string[] = [];
    const code = Object.fromEntries(
      Object.entries(stored.code).map(([target, data]) => [
        target,
        async () => (loaded.push(target), data),
      ]),
    );
    const kernel = await device().kernel({ ...stored, code });
    expect(await kernel.run({ scale: 2, xs: [3], ys: 1 }, { threads: 1 })).toEqual({
      ys: Uint32Array.of(6),
    });
    expect(loaded).toEqual([device().backend === "cpu" ? "wasm" : "wgsl"]);
    expect([kernel.backend, kernel.fallbackReason, kernel.subgroups]).toEqual([
      device().backend,
      undefined,
      "none",
    ]);
  });

  test("an entry of another format version, or without this target, is an error", async () => {
    const entry = scaleAndAdd();
    await expectError(
      () => device().kernel({ ...entry, format: 99 }),
      "invalid-entry",
      "version 99",
    );
    await expectError(() => device().kernel({ ...entry, code: {} }), "invalid-entry", "target");
    await expectError(() => device().kernel(undefined as never), "invalid-entry", "undefined");
  });

  test("time gives milliseconds once the work is done, and passes a failure on", async () => {
    const kernel = await device().kernel(hashing());
    const out = kernel.buffer("out", 4096);
    const work = () => kernel.dispatch({ rounds: 100, out }, { threads: 4096 });
    await expectError(
      () => device().time(() => kernel.dispatch({}, { threads: 1 })),
      "invalid-binding",
    );
    for (const time of await Promise.all([device().time(work), device().time(work)])) {
      expect(time).toBeGreaterThan(0);
    }
    expect(await device().time(() => {})).toBeGreaterThanOrEqual(0);
  });

  test("a buffer past the device's limit is an error that names it", async () => {
    const kernel = await device().kernel(scaleAndAdd());
    const { maxBufferSize, maxStorageBufferBindingSize } = device().limits;
    await expectError(
      () => kernel.buffer("ys", Math.floor(maxBufferSize / 4) + 1),
      "limit",
      "maxBufferSize",
    );
    const ys = Math.floor(maxStorageBufferBindingSize / 4) + 1;
    await expectError(
      () => kernel.run({ scale: 1, xs: 1, ys }, { threads: 1 }),
      "limit",
      "maxStorageBufferBindingSize",
    );
  });
});

test("Rule 8.7: WebGPU refuses a shape past its limits by name, and the CPU runs it", async () => {
  const [gpu, cpu] = await Promise.all([openDevice("webgpu"), openDevice("cpu")]);
  const entry = counting(`[${2 * gpu.limits.maxComputeWorkgroupSizeX}]`);
  await expectError(() => gpu.kernel(entry), "limit", "maxComputeWorkgroupSizeX");
  expect(await (await cpu.kernel(entry)).run({}, { threads: 3 })).toEqual({
    seen: Uint32Array.of(3, 2, 0, 0),
  });
  gpu.destroy();
  cpu.destroy();
});

test("an option that is not one is an error, and no adapter means the CPU", async () => {
  await expectError(() => createDevice({ backend: "metal" as never }), "invalid-option", '"metal"');
  await expectError(
    () => createDevice({ backend: "cpu", threads: 0 }),
    "invalid-option",
    "threads",
  );
  const gpu = { requestAdapter: async () => null } as unknown as GPU;
  await expectError(() => createDevice({ backend: "webgpu", gpu }), "unavailable", "adapter");
  const device = await createDevice({ gpu });
  expect(device.backend).toBe("cpu");
  await expectError(
    () => device.kernel(hashing(), { fallback: "no" as never }),
    "invalid-option",
    "fallback",
  );
});

test("a misspelt option is an error, and never the default", async () => {
  await expectError(() => createDevice("cpu" as never), "invalid-option", "backend");
  await expectError(() => createDevice({ thread: 1 } as never), "invalid-option", '"thread"');
  const device = await createDevice({ backend: "cpu" });
  const misspelt = { override: { GAIN: 2 } } as never;
  await expectError(() => device.kernel(hashing(), misspelt), "invalid-option", '"override"');
  const buffer = device.buffer(new Float32Array(4));
  await expectError(() => buffer.read({ start: 1 } as never), "invalid-option", '"start"');
  await expectError(() => buffer.read(1 as never), "invalid-option", "offset");
  device.destroy();
});
