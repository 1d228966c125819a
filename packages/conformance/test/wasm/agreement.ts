import { compile } from "@lanewise/compiler";
import { CPU_SUBGROUP_SIZE, type Entry } from "@lanewise/format";
import { createReferenceDevice } from "@lanewise/reference";
import { createDevice, type Bindings, type Device, type DispatchSize } from "@lanewise/runtime";
import { expect } from "vitest";
import { differences } from "../../src/index.ts";

/** The parameters that every kernel here takes. */
export const INPUTS = `
  @builtin("global_invocation_id") gid: vec3u,
  @builtin("local_invocation_id") lid: vec3u,
  @builtin("local_invocation_index") own: u32,
  @builtin("workgroup_id") group: vec3u`;

export function entryOf(source: string): Entry {
  const { diagnostics, entries } = compile(source, { targets: ["wasm", "reference"] });
  expect(diagnostics.map(({ line, message }) => `${line}: ${message}`)).toEqual([]);
  return entries.main!;
}

export async function runOnCpu(entry: Entry, bindings: Bindings, size: DispatchSize, threads = 1) {
  return runOn(await createDevice({ backend: "cpu", threads }), entry, bindings, size);
}

async function runOn(device: Device, entry: Entry, bindings: Bindings, size: DispatchSize) {
  const results = await (await device.kernel(entry)).run(bindings, size);
  device.destroy();
  return results;
}

/** The CPU backend leaves exactly what the reference does. */
export async function expectAgreement(source: string, bindings: Bindings, size: DispatchSize) {
  const entry = entryOf(source);
  const reference = await createReferenceDevice({ subgroupSize: CPU_SUBGROUP_SIZE });
  const expected = await runOn(reference, entry, bindings, size);
  const actual = await runOnCpu(entry, bindings, size);
  expect([...differences(actual, expected)].slice(0, 5)).toEqual([]);
}

/** Distinct numbers that are not zero, and that show no pattern in their low bits. */
export function scrambled(count: number): Uint32Array {
  return Uint32Array.from({ length: count }, (_, at) => (Math.imul(at + 1, 0x9e3779b1) >>> 7) + 1);
}
