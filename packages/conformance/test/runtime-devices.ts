/** What the runtime's tests share: a device of each real backend, and kernels from source. */
import { compile } from "@lanewise/compiler";
import { createDevice, type Device, type DeviceOptions, type Entry } from "@lanewise/runtime";
import { afterAll, beforeAll, describe, expect } from "vitest";
import { dawn } from "../src/index.ts";

export type RealBackend = "cpu" | "webgpu";

export async function openDevice(backend: RealBackend, options?: DeviceOptions): Promise<Device> {
  return createDevice({ backend, ...(backend === "webgpu" && { gpu: await dawn() }), ...options });
}

/** Declares tests once for each backend. They share a device, which `device` gives once they run. */
export function onEachBackend(declare: (device: () => Device, backend: RealBackend) => void): void {
  describe.each(["cpu", "webgpu"] as const)("on %s", (backend) => {
    let device: Device;
    beforeAll(async () => void (device = await openDevice(backend)));
    afterAll(() => device.destroy());
    declare(() => device, backend);
  });
}

/** Compiles declarations and the body of an entry `main`, in which `i` is the global id's x. */
export function entryOf(declarations: string, body: string, shape = "[64]"): Entry {
  const source = `${declarations}
@compute(${shape})
export function main(@builtin("global_invocation_id") id: vec3u) {
  const i = id.x;
  ${body}
}`;
  const { diagnostics, entries } = compile(source, { fileName: "test.shade" });
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  return entries["main"]!;
}

/** `ys[i] += scale * xs[i]`, on `u32`. */
export function scaleAndAdd(): Entry {
  return entryOf(
    `declare const scale: uniform<u32>;
     declare const xs: storage<array<u32>>;
     declare const ys: storage<array<u32>, "read_write">;`,
    "ys[i] += scale * xs[i];",
  );
}

/** Work that is worth several threads: `out[i]` is `hashed(i, rounds)`. */
export function hashing(): Entry {
  return entryOf(
    `declare const rounds: uniform<u32>;
     declare const out: storage<array<u32>, "read_write">;`,
    `let x = i;
     for (let round: u32 = 0; round < rounds; round++) x = (x ^ (x >> 15)) * 1664525 + 1;
     out[i] = x;`,
  );
}

export function hashed(x: number, rounds: number): number {
  for (let round = 0; round < rounds; round++) x = (Math.imul(x ^ (x >>> 15), 1664525) + 1) >>> 0;
  return x;
}

/** Expects a call to throw or reject with a `LanewiseError` of that code, which says `words`. */
export async function expectError(call: () => unknown, code: string, words = ""): Promise<void> {
  await expect((async () => call())()).rejects.toMatchObject({
    name: "LanewiseError",
    code,
    message: expect.stringContaining(words),
  });
}
