import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { createDevice, type Device } from "@lanewise/runtime";
import { afterEach, describe, expect, test, vi } from "vitest";
import { dawn, dawnDevice } from "../src/index.ts";
import {
  entryOf,
  expectError,
  hashed,
  hashing,
  onEachBackend,
  openDevice,
  scaleAndAdd,
} from "./runtime-devices.ts";

afterEach(() => void vi.restoreAllMocks());

/** Runs a module in a process of its own, where `entry` is {@link hashing}, and gives its output. */
async function runInNode(code: string): Promise<string> {
  await dawn();
  const script = `import { createDevice } from "@lanewise/runtime";
    const entry = ${JSON.stringify(hashing())};
    ${code}`;
  const flags = ["--expose-gc", "--input-type=module", "--eval", script];
  const options = { cwd: import.meta.dirname, timeout: 60_000 };
  return (await promisify(execFile)(process.execPath, flags, options)).stdout.trim();
}

/** Makes and drops kernels. Each runs and reads 50 rounds, which overlap to save round trips. */
async function churn(device: Device, kernels: number): Promise<void> {
  const entry = scaleAndAdd();
  const rounds = Array.from({ length: 50 }, (_, round) => round);
  for (let made = 0; made < kernels; made++) {
    const kernel = await device.kernel(entry);
    const results = rounds.map(async (round) => {
      const xs = device.buffer(new Uint32Array(256).fill(round));
      const { ys } = await kernel.run({ scale: 1, xs, ys: 256 }, { threads: 1 });
      xs.destroy();
      return (ys as Uint32Array)[0];
    });
    expect(await Promise.all(results)).toEqual(rounds);
  }
}

onEachBackend((device, backend) => {
  test("a new buffer never shows old data", async () => {
    const kernel = await device().kernel(scaleAndAdd());
    for (const length of [3, 5000]) {
      const ones = new Uint32Array(length).fill(1);
      device().buffer(ones).destroy();
      await kernel.run({ scale: 1, xs: ones, ys: ones }, { threads: length });
      const zeros = new Uint32Array(length);
      expect(await kernel.run({ scale: 1, xs: length, ys: length }, { threads: length })).toEqual({
        ys: zeros,
      });
      expect(await kernel.buffer("ys", length).read()).toEqual(zeros);
    }
  });

  test("two kernels of one entry share no state", async () => {
    const entry = scaleAndAdd();
    const kernels = [await device().kernel(entry), await device().kernel(entry)];
    const sums = kernels.map((kernel) => kernel.buffer("ys", 1));
    for (const index of [0, 1, 0, 0, 1]) {
      kernels[index]!.dispatch({ scale: 10 ** index, xs: [1], ys: sums[index] }, { threads: 1 });
    }
    expect(await Promise.all(sums.map((sum) => sum.read()))).toEqual([
      Uint32Array.of(3),
      Uint32Array.of(20),
    ]);
  });

  test("destroying a device during a dispatch rejects its reads, and a new device works", async () => {
    const doomed = await openDevice(backend, { threads: 2 });
    const kernel = await doomed.kernel(hashing());
    const out = kernel.buffer("out", 50_000);
    const running = kernel.run({ rounds: 200, out }, { threads: 50_000 });
    const behind = kernel.run({ rounds: 200, out }, { threads: 50_000 });
    const ended = Promise.allSettled([running, behind]);
    await undefined;
    doomed.destroy();
    doomed.destroy();
    await ended;
    await expectError(() => behind, "destroyed");
    expect(await doomed.lost).toEqual({ reason: "destroyed", message: "The device is destroyed." });
    const uses = [
      () => out.read(),
      () => kernel.dispatch({}, { threads: 1 }),
      () => doomed.finish(),
      () => doomed.kernel(hashing()),
      () => doomed.buffer(new Float32Array(1)),
    ];
    for (const use of uses) await expectError(use, "destroyed");
    await churn(device(), 1);
  });

  test("an idle device lets Node exit, and a busy one does not", async () => {
    const output = await runInNode(`
      const device = await createDevice({ backend: "${backend}", threads: 2 });
      const kernel = await device.kernel(entry);
      globalThis.kept = [device, device.lost.then(() => console.log("lost"))];
      kernel.run({ rounds: 2000, out: 20000 }, { threads: 20000 }).then(({ out }) => console.log(out[19999]));`);
    expect(output).toBe(`${hashed(19_999, 2000)}`);
  });
});

describe("on WebGPU", () => {
  /** A device of the caller's, with its buffers that are not yet destroyed and its stray errors. */
  async function watched() {
    const raw = await dawnDevice();
    const live = new Set<GPUBuffer>();
    const strays: string[] = [];
    const create = raw.createBuffer.bind(raw);
    raw.createBuffer = (descriptor) => {
      const buffer = create(descriptor);
      const destroy = buffer.destroy.bind(buffer);
      buffer.destroy = () => (live.delete(buffer), destroy());
      live.add(buffer);
      return buffer;
    };
    raw.onuncapturederror = ({ error }) => strays.push(error.message);
    return { raw, live, strays, device: await createDevice({ device: raw }) };
  }

  test("10,000 rounds of 200 kernels leave the count of buffers flat, and destroy frees the rest", async () => {
    const { raw, live, strays, device } = await watched();
    await churn(device, 1);
    const before = live.size;
    await churn(device, 200);
    expect(live.size).toBe(before);
    device.buffer(new Float32Array(1));
    device.destroy();
    expect([live.size, strays]).toEqual([0, []]);
    await churn(await createDevice({ device: raw }), 1);
    raw.destroy();
  });

  test("the caller's buffers go in, raw ones come out, and neither is copied", async () => {
    const { raw, live, device } = await watched();
    const { STORAGE, COPY_SRC, COPY_DST } = GPUBufferUsage;
    const mine = raw.createBuffer({ size: 8, usage: STORAGE | COPY_SRC | COPY_DST });
    raw.queue.writeBuffer(mine, 0, Uint32Array.of(1, 2));
    const kernel = await device.kernel(scaleAndAdd());
    const [xs, ys] = [device.buffer(mine), kernel.buffer("ys", 2)];
    raw.queue.writeBuffer(ys.raw!, 4, Uint32Array.of(100));
    expect(await kernel.run({ scale: 3, xs, ys }, { threads: 2 })).toEqual({
      ys: Uint32Array.of(3, 106),
    });
    const twice = { scale: 1, xs: kernel.buffer("xs", ys.raw), ys };
    await expectError(() => kernel.dispatch(twice, { threads: 1 }), "invalid-binding", "xs and ys");
    expect(xs.raw).toBe(mine);
    xs.destroy();
    device.destroy();
    expect([...live]).toEqual([mine]);
    raw.destroy();
  });

  test("the caller's textures go in with no copy, and stay the caller's", async () => {
    const { raw, strays, device } = await watched();
    const usage = GPUTextureUsage.COPY_SRC | GPUTextureUsage.COPY_DST;
    const mine = raw.createTexture({ size: [2, 1], format: "r32uint", usage });
    raw.queue.writeTexture({ texture: mine }, Uint32Array.of(1, 2), {}, [2, 1]);
    const texture = device.texture(mine);
    expect(texture.raw).toBe(mine);
    expect(await texture.read()).toEqual(Uint32Array.of(1, 2));
    texture.write(Uint32Array.of(3, 4));
    texture.destroy();
    await device.finish();
    device.destroy();

    const next = await createDevice({ device: raw });
    expect(await next.texture(mine).read()).toEqual(Uint32Array.of(3, 4));
    const cpu = await createDevice({ backend: "cpu" });
    await expectError(() => cpu.texture(mine), "invalid-value", "Only WebGPU");
    expect(strays).toEqual([]);
    cpu.destroy();
    raw.destroy();
  });

  test("a driver's error reaches every read that it spoiled, and never the console", async () => {
    const { raw, strays, device } = await watched();
    const kernel = await device.kernel(scaleAndAdd());
    const unfit = device.buffer(raw.createBuffer({ size: 4, usage: GPUBufferUsage.VERTEX }));
    const [first, second, untouched] = [1, 2, 3].map((value) =>
      device.buffer(Uint32Array.of(value)),
    );
    await device.finish();

    kernel.dispatch({ scale: 1, xs: unfit, ys: first }, { threads: 1 });
    await expectError(() => device.finish(), "driver", "usage");
    kernel.dispatch({ scale: 1, xs: first, ys: second }, { threads: 1 });
    await expectError(() => second!.read(), "driver", "usage");
    await expectError(() => kernel.run({ scale: 1, xs: unfit, ys: 1 }, { threads: 1 }), "driver");
    expect(await untouched!.read()).toEqual(Uint32Array.of(3));
    first!.write([7]);
    expect(await first!.read()).toEqual(Uint32Array.of(7));
    await device.finish();

    const entry = scaleAndAdd();
    const wgsl = { source: "not WGSL", entryPoint: "main" };
    await expectError(() => device.kernel({ ...entry, code: { wgsl } }), "driver", "WGSL");
    await churn(device, 1);
    expect(strays).toEqual([]);
    raw.destroy();
  });

  test("losing the GPUDevice rejects pending reads and resolves lost", async () => {
    const { raw, device } = await watched();
    const buffer = device.buffer(Uint32Array.of(1));
    const pending = buffer.read();
    raw.destroy();
    await expectError(() => pending, "device-lost");
    expect((await device.lost).reason).toBe("unknown");
    await expectError(() => buffer.clear(), "device-lost");
  });
});

describe("on the CPU", () => {
  test("10,000 rounds of 200 kernels never grow the memory", async () => {
    const device = await openDevice("cpu", { threads: 1 });
    await churn(device, 1);
    const grow = vi.spyOn(WebAssembly.Memory.prototype, "grow");
    await churn(device, 200);
    expect(grow).not.toHaveBeenCalled();
  });

  test("a buffer that is dropped without destroy gives its memory back", async () => {
    const output = await runInNode(`
      const device = await createDevice({ backend: "cpu" });
      const kernel = await device.kernel(entry);
      const fill = () => { for (;;) kernel.buffer("out", 2 ** 20); };
      try { fill(); } catch (error) { console.log(error.name, error.code); }
      for (let turn = 0; turn < 3; turn++) { gc(); await new Promise(setImmediate); }
      console.log(kernel.buffer("out", 2 ** 21).length);`);
    expect(output).toBe(`LanewiseError out-of-memory\n${2 ** 21}`);
  });

  test("a device that is dropped without destroy stops its workers", async () => {
    const output = await runInNode(`
      const exit = new Promise((resolve) => process.on("worker", (worker) => worker.on("exit", resolve)));
      await createDevice({ backend: "cpu", threads: 2 }).then(() => {});
      const collecting = setInterval(gc, 10);
      await exit;
      clearInterval(collecting);
      console.log("stopped");`);
    expect(output).toBe("stopped");
  });

  test.each([1, 2])(
    "with %i threads, results stay right as memory grows past 2 GiB",
    async (threads) => {
      const device = await openDevice("cpu", { threads });
      const kernel = await device.kernel(hashing());
      const expected = Uint32Array.from({ length: 10_001 }, (_, index) => hashed(index, 500));
      const early = kernel.run({ rounds: 500, out: 10_001 }, { threads: 10_001 });
      const ballast = [kernel.buffer("out", 2 ** 29), kernel.buffer("out", 2 ** 28)];
      const late = kernel.run({ rounds: 500, out: 10_001 }, { threads: 10_001 });
      expect(await Promise.all([early, late])).toEqual([{ out: expected }, { out: expected }]);
      await expectError(() => kernel.buffer("out", 2 ** 29), "out-of-memory", "maxMemorySize");
      ballast[0]!.write([5], 2 ** 29 - 1);
      expect(await ballast[0]!.read({ offset: 2 ** 29 - 1 })).toEqual(Uint32Array.of(5));
      device.destroy();
    },
  );

  test("Rule 9.3: threads share atomics, and each has workgroup memory of its own", async () => {
    const device = await openDevice("cpu", { threads: 4 });
    const entry = entryOf(
      `declare const total: storage<atomic<u32>, "read_write">;
       let tile: workgroup<array<u32, 64>>;`,
      "tile[i % 64] = i; workgroupBarrier(); atomicAdd(total, tile[63 - i % 64] ^ i);",
    );
    const kernel = await device.kernel(entry);
    expect(device.threads).toBe(4);
    for (let round = 0; round < 20; round++) {
      expect(await kernel.run({}, { workgroups: 4001 })).toEqual({ total: 63 * 64 * 4001 });
    }
    device.destroy();
  });

  test("a worker that dies with a chunk in hand loses the device", async () => {
    const script = `
      const claim = Atomics.compareExchange;
      Atomics.compareExchange = (...all) => (claim(...all) === all[2] ? process.exit(3) : -1);
      await import(${JSON.stringify(import.meta.resolve("@lanewise/runtime/worker.js"))});`;
    const workerUrl = `data:text/javascript,${encodeURIComponent(script)}`;
    const device = await openDevice("cpu", { threads: 2, workerUrl });
    const kernel = await device.kernel(hashing());
    const runUntilLost = async () => {
      for (;;) await kernel.run({ rounds: 1000, out: 20_000 }, { threads: 20_000 });
    };
    await expectError(runUntilLost, "device-lost", "worker died");
    expect((await device.lost).reason).toBe("unknown");
  });

  test("where workers cannot start, it runs on one thread and says so", async () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    const device = await openDevice("cpu", {
      threads: 3,
      workerUrl: new URL("absent.js", import.meta.url),
    });
    const { out } = await (
      await device.kernel(hashing())
    ).run({ rounds: 999, out: 9999 }, { threads: 9999 });
    expect([device.threads, (out as Uint32Array)[9998]]).toEqual([1, hashed(9998, 999)]);
    expect(warn.mock.calls).toEqual([[expect.stringContaining("one CPU thread")]]);
  });
});
