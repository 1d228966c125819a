import { analyze } from "@lanewise/core";
import { JOB, type WasmCode, type WasmExports } from "@lanewise/format";
import { expect, test } from "vitest";
import { emitWasm } from "../src/index.ts";

function emit(source: string): WasmCode {
  const { problems, programs } = analyze(source);
  expect(problems.map(({ message }) => message)).toEqual([]);
  return emitWasm(programs[0]!);
}

function bytesOf(code: WasmCode) {
  return Uint8Array.from(atob(code.module), (character) => character.charCodeAt(0));
}

function kernel(declarations: string, body: string): string {
  return `declare const out: storage<array<u32>, "read_write">;
    ${declarations}
    @compute([4]) export function main(@builtin("global_invocation_id") gid: vec3u) { ${body} }`;
}

const FILLER = 0xdead_beef;
const [JOB_AT, OUT_AT, SCRATCH_AT] = [64, 1024, 4096];

test.for([false, true])(
  "runs the workgroups it is given, and writes nothing else (shared: %s)",
  (shared) => {
    const code = emit(
      kernel(
        "const SQUARES: array<u32, 6> = [0, 1, 4, 9, 16, 25]; let seen: workgroup<atomic<u32>>;",
        "atomicAdd(seen, 1); workgroupBarrier(); out[gid.x] = 100 * atomicLoad(seen) + SQUARES[gid.x - 4];",
      ),
    );
    const bytes = bytesOf(code);
    if (shared) bytes[code.memoryFlagsOffset]! |= 0x02;
    const memory = new WebAssembly.Memory({ initial: 1, maximum: 1, shared });
    const words = new Uint32Array(memory.buffer).fill(FILLER);
    const job = words.subarray(JOB_AT / 4);
    job.set([16, 1, 1], JOB.threads);
    job.set([4, 1, 1], JOB.workgroups);
    job[JOB.concurrent] = Number(shared);
    job.set([OUT_AT, 11], JOB.bindings);
    const expected = words.slice();
    expected.set([400, 401, 404, 409, 416, 425, 400], OUT_AT / 4 + 4);

    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), {
      env: { memory },
    });
    (exports as unknown as WasmExports).run(JOB_AT, SCRATCH_AT, 1, 3);
    words.fill(FILLER, SCRATCH_AT / 4, (SCRATCH_AT + code.scratchBytes) / 4);
    expect(words.findIndex((word, at) => word !== expected[at])).toBe(-1);
  },
);

test("imports nothing but its memory, even for transcendentals", () => {
  const code = emit(kernel("", "out[gid.x] = u32(pow(sin(f32(gid.x)), tanh(f32(out[0]))));"));
  expect(WebAssembly.Module.imports(new WebAssembly.Module(bytesOf(code)))).toEqual([
    { module: "env", name: "memory", kind: "memory" },
  ]);
});

function numbered(count: number, line: (number: number) => string): string {
  return Array.from({ length: count }, (_, number) => line(number)).join("\n");
}

const GROWING: Record<string, (count: number) => string> = {
  "a call tree that doubles at each level": (count) =>
    kernel(
      `function level0(x: u32): u32 { return x * x + 1; }
      ${numbered(count, (n) => `function level${n + 1}(x: u32): u32 { return level${n}(x) ^ level${n}(x + ${n}); }`)}`,
      `out[gid.x] = level${count}(gid.x);`,
    ),
  "early returns, one after another": (count) =>
    kernel(
      "",
      numbered(
        count,
        (n) => `const x${n} = out[gid.x + ${n}]; if (x${n} === 1) return; out[gid.x] += x${n};`,
      ),
    ),
  "barriers, one after another": (count) =>
    kernel(
      "",
      `let x = gid.x; ${numbered(count, () => "x = x * x + out[x]; out[gid.x] = x; storageBarrier();")}`,
    ),
  "cases of a switch": (count) =>
    kernel(
      "",
      `switch (out[gid.x]) { ${numbered(count, (n) => `case ${3 * n}: out[gid.x] = ${n}; break;`)} }`,
    ),
};

test.for(Object.keys(GROWING))("Rule 1.5: the module grows linearly with %s", (name) => {
  const [small, large] = [500, 2000].map((count) => bytesOf(emit(GROWING[name]!(count))));
  expect(WebAssembly.validate(large!)).toBe(true);
  expect(large!.length / small!.length).toBeLessThan(5);
});
