import { compile } from "@lanewise/compiler";
import { createReferenceDevice } from "@lanewise/reference";
import {
  createDevice,
  type Bindings,
  type Device,
  type DispatchSize,
  type Entry,
} from "@lanewise/runtime";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { dawn, dawnDevice, tintMessages } from "../../src/index.ts";
import { flowPrograms, type Draw } from "./flow-programs.ts";

const gpu = await dawn();
const native = await createDevice({ backend: "webgpu", gpu });
// A device that was never given the feature, so that nothing native can slip through.
const emulated = await createDevice({ backend: "webgpu", gpu, device: await dawnDevice() });
// Given only a `GPUDevice`, the runtime cannot tell that the language has `subgroup_id`.
const older = await createDevice({ backend: "webgpu", device: await dawnDevice(["subgroups"]) });
const reference = await createReferenceDevice();
const width = native.subgroups.subgroupSizeInclusiveMinimum;

afterAll(() => [native, emulated, older, reference].forEach((device) => device.destroy()));

function entryOf(source: string, subgroups?: "emulated"): Entry {
  const { diagnostics, entries } = compile(source, { targets: ["wgsl", "reference"], subgroups });
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  return entries["main"]!;
}

async function run(device: Device, entry: Entry, bindings: Bindings, size: DispatchSize) {
  const kernel = await device.kernel(entry);
  return { lowering: kernel.subgroups, result: await kernel.run(bindings, size) };
}

async function expectAsReference(
  source: string,
  bindings: Bindings,
  size: DispatchSize,
  devices: readonly Device[],
) {
  const entry = entryOf(source);
  const { result } = await run(reference, entry, bindings, size);
  const canBeNative = entry.requires.subgroups?.size === width;
  for (const device of devices) {
    const lowering = canBeNative && device !== emulated ? "native" : "emulated";
    expect(await run(device, entry, bindings, size)).toEqual({ lowering, result });
  }
}

const OUT = 'declare const out: storage<array<u32>, "read_write">;';

const REDUCTIONS = [
  "Add",
  "Mul",
  "Min",
  "Max",
  "InclusiveAdd",
  "ExclusiveAdd",
  "InclusiveMul",
  "ExclusiveMul",
];

/** Each function once. Lanes 8k + 4 to 8k + 7 sit out, and no call reads one of them. */
function everyFunction(type: string, size: number, invocations: number): string {
  const isInteger = !type.includes("f");
  const calls = [
    ...[...REDUCTIONS, ...(isInteger ? ["And", "Or", "Xor"] : []), "BroadcastFirst"].map(
      (name) => `subgroup${name}(v)`,
    ),
    "subgroupBroadcast(v, 1)",
    "subgroupBroadcast(v, size / size)",
    "subgroupShuffle(v, i32(lane % 3))",
    "subgroupShuffleXor(v, 2)",
    "subgroupShuffleXor(v, lane % 2)",
    "subgroupShuffleUp(v, lane % 4)",
    "subgroupShuffleDown(v, 3 - lane % 4)",
    "quadBroadcast(v, 3)",
    "quadBroadcast(v, size % 3)",
    "quadSwapX(v)",
    "quadSwapY(v)",
    "quadSwapDiagonal(v)",
    ...[
      "subgroupElect()",
      "subgroupAll(lane % 8 < 4)",
      "subgroupAny(lane % 8 > 3)",
      "dot(subgroupBallot(lane % 3 === 0) % 251, vec4u(1, 2, 3, 4))",
      "subgroups * 1000 + subgroup",
    ].map((value) => `${type}(${type === "vec3i" ? `i32(${value})` : value})`),
  ];
  return `
declare const out: storage<array<array<${type}, ${calls.length}>>, "read_write">;
@subgroupSize(${size})
@compute([${invocations}])
export function main(
  @builtin("local_invocation_index") local: u32,
  @builtin("subgroup_invocation_id") lane: u32,
  @builtin("subgroup_size") size: u32,
  @builtin("subgroup_id") subgroup: u32,
  @builtin("num_subgroups") subgroups: u32,
) {
  if (local % 8 > 3) return;
  const v = ${type}(local % 9 === 1 ? 2 : 1) * ${type.startsWith("vec") ? `${type}(1, 2, 1)` : 1};
  out[local] = [${calls.join(", ")}];
}`;
}

test.each([
  ["u32", width, 32],
  ["f32", width, 32],
  ["vec3i", width, 32],
  ["i32", 32, 100],
  ["u32", 128, 128],
])(
  "Rule 10.1: every function on %s, %i wide in a workgroup of %i",
  async (type, size, invocations) => {
    const source = everyFunction(type, size, invocations);
    await expectAsReference(
      source,
      { out: invocations },
      { workgroups: 1 },
      size === width ? [native, emulated] : [native],
    );
  },
);

test("Rule 10.2: a quad swap reads what each lane left a divergent loop with", async () => {
  const source = `${OUT}
@subgroupSize(${width})
@compute([16])
export function main(@builtin("local_invocation_index") local: u32, @builtin("workgroup_id") group: vec3u) {
  let total: u32 = 1;
  for (let i = 0; i < local % 4 + group.x; i++) total = total * 3 + i;
  workgroupBarrier();
  let steps: u32 = 0;
  for (let n = local + 1; n !== 1; n = n % 2 === 0 ? n / 2 : 3 * n + 1) steps++;
  out[group.x * 16 + local] = quadSwapX(steps) * 1000 + quadSwapY(total) + subgroupShuffleXor(steps, 3) * 100000;
}`;
  await expectAsReference(source, { out: 32 }, { workgroups: 2 }, [native, emulated]);
});

test("Rule 10.2: a loop that no lane enters does not run, however long it would be", async () => {
  const source = `${OUT}
declare const xs: storage<array<u32>>;
@subgroupSize(${width})
@compute([16])
export function main(@builtin("global_invocation_id") gid: vec3u) {
  out[gid.x] = 1;
  if (gid.x >= xs.length) return;
  for (let i = 0; i < xs.length - 1; i++) out[gid.x] += subgroupAdd(xs[i]);
}`;
  await expectAsReference(source, { out: 16, xs: [] }, { threads: 16 }, [native, emulated]);
});

test("Rule 10.3: subgroup ids are supplied where the language lacks them", async () => {
  const source = `${OUT}
let sums: workgroup<array<u32, 25>>;
@compute([100])
export function main(
  @builtin("local_invocation_index") local: u32,
  @builtin("subgroup_id") subgroup: u32,
  @builtin("num_subgroups") subgroups: u32,
) {
  const sum = subgroupAdd(local);
  if (subgroupElect()) sums[subgroup] = sum;
  workgroupBarrier();
  for (let i = 0; i < subgroups; i++) out[local] += sums[i];
}`;
  const out = new Uint32Array(100).fill(4950);
  const outcome = await run(older, entryOf(source), { out: 100 }, { workgroups: 1 });
  expect(outcome).toEqual({ lowering: "native", result: { out } });
});

test("Rule 10.4: ids follow the lanes in a workgroup of three dimensions", async () => {
  const source = `${OUT}
@subgroupSize(${width})
@compute([${width}, 3, 2])
export function main(@builtin("global_invocation_id") gid: vec3u, @builtin("local_invocation_index") local: u32) {
  out[gid.x + 20 * (gid.y + 5 * gid.z)] = subgroupInclusiveAdd(local) * 100 + local;
}`;
  await expectAsReference(source, { out: 300 }, { threads: [19, 5, 3] }, [native, older, emulated]);
});

test("Rule 10.6: the toolbox's votes cost no barrier, and leave inactive lanes out", async () => {
  const source = `${OUT}
@compute([16])
export function main(@builtin("global_invocation_id") gid: vec3u) {
  if (gid.x % 2 === 0) return;
  out[gid.x] = u32(allInvocations(gid.x % 2 === 1)) + 2 * u32(anyInvocations(gid.x % 2 === 0));
}`;
  const entry = entryOf(source, "emulated");
  expect(entry.wgsl).not.toMatch(/Barrier|workgroup>/);
  const out = Uint32Array.from({ length: 15 }, (_, position) => position % 2);
  for (const device of [native, emulated]) {
    expect((await run(device, entry, { out: 15 }, { threads: 15 })).result).toEqual({ out });
  }
});

test("emulation spends one barrier on a call, and a uniform loop after a return needs no vote", () => {
  const source = `${OUT}
@compute([64])
export function main(@builtin("global_invocation_id") gid: vec3u, @builtin("subgroup_size") size: u32) {
  if (gid.x >= out.length) return;
  let sum = out[gid.x];
  for (let mask = 1; mask < size; mask <<= 1) sum += subgroupShuffleXor(sum, mask);
  out[gid.x] = sum;
}`;
  expect(entryOf(source, "emulated").wgsl!.match(/workgroup(Barrier|UniformLoad)/g)).toHaveLength(
    1,
  );
});

test("vectors go a component at a time where memory is short, and past the limit is a clear error", async () => {
  const source = (words: number) => `${OUT}
let filler: workgroup<array<u32, ${words}>>;
@subgroupSize(32)
@compute([256])
export function main(@builtin("local_invocation_index") local: u32) {
  filler[local] = local;
  out[local] = dot(subgroupAdd(vec4u(filler[local], 1, 2, 3)), vec4u(1, 10, 100, 1000));
}`;
  await expectAsReference(source(3000), { out: 256 }, { workgroups: 1 }, [emulated]);
  await expect(emulated.kernel(entryOf(source(4096)))).rejects.toThrow(
    /subgroups emulated, needs 18432, .* maxComputeWorkgroupStorageSize is 16384/,
  );
});

test("entry.wgsl is native unless emulation is asked for, and Tint takes both", async () => {
  const source = everyFunction("f32", 8, 16);
  const texts = [entryOf(source).wgsl!, entryOf(source, "emulated").wgsl!];
  expect(texts.map((text) => text.startsWith("enable subgroups"))).toEqual([true, false]);
  expect(await Promise.all(texts.map(tintMessages))).toEqual([[], []]);
});

test("an entry without subgroups pays nothing for them", async () => {
  const entry = entryOf(`${OUT} @subgroupSize(32) @compute export function main() { out[0] = 1; }`);
  expect(JSON.stringify([entry.wgsl, entry.code.wgsl, entry.requires])).not.toMatch(
    /subgroup|exchange/i,
  );
  expect((await native.kernel(entry)).subgroups).toBe("none");
});

function subgroupCall(draw: Draw, value: string): string {
  const calls = [
    `subgroupAdd(${value} + id)`,
    `subgroupExclusiveAdd(${value})`,
    `subgroupBallot(${value} % 2 === 0).x`,
    `subgroupBroadcastFirst(${value} + id)`,
    `u32(subgroupElect())`,
    `u32(id % 3 > 0 && subgroupAll(${value} % 2 === 0))`,
  ];
  return `${value} += ${calls[draw(calls.length)]};`;
}

test("Rule 10.2: on random control flow, both lowerings give what lockstep gives", async () => {
  const header = `@subgroupSize(${width})\n@compute([${2 * width}])`;
  const programs = flowPrograms({ header, call: subgroupCall, varyingOdds: 3 });
  const threads = 4 * width - 3;
  await fc.assert(
    fc.asyncProperty(programs, fc.nat(7), (source, n) =>
      expectAsReference(source, { params: { n }, out: threads }, { threads }, [native, emulated]),
    ),
    {
      seed: Number(process.env["LANEWISE_SEED"] ?? 1),
      numRuns: Number(process.env["LANEWISE_RUNS"] ?? 25),
    },
  );
});
