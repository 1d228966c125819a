import { compile, type CompileOptions } from "@lanewise/compiler";
import { expect } from "vitest";
import { createReferenceDevice, type ReferenceOptions } from "../src/index.ts";

export function entriesOf(source: string, resolve?: CompileOptions["resolve"]) {
  const { diagnostics, entries } = compile(source, {
    fileName: "a.shade",
    targets: ["reference"],
    resolve,
  });
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  return entries;
}

interface Setup extends ReferenceOptions {
  /** Declarations. With the two buffers they share line 1, so the body starts on line 2. */
  readonly top?: string;
  readonly workgroup?: number;
  readonly threads?: number;
  readonly xs?: readonly number[];
}

/** Runs a body that sees `i`, `local`, `lane`, the floats `xs`, and a `u32` of `out` a thread. */
export async function run(body: string, setup: Setup = {}) {
  const { top = "", workgroup = 8, threads = workgroup, xs = [0, 1, -1], ...options } = setup;
  const head = [
    'declare const xs: storage<array<f32>>; declare const out: storage<array<u32>, "read_write">;',
    `${top} @compute([${workgroup}]) export function main(`,
    '@builtin("global_invocation_id") gid: vec3u, @builtin("local_invocation_index") local: u32,',
    '@builtin("subgroup_invocation_id") lane: u32) { const i = gid.x;',
  ];
  const { main } = entriesOf(`${head.join(" ")}\n${body}}`);
  const device = await createReferenceDevice(options);
  const kernel = await device.kernel(main!);
  const { out } = await kernel.run({ xs, out: threads }, { threads });
  return {
    out: [...((out ?? []) as Uint32Array)],
    findings: device.findings.map(({ kind, line }) => `${kind} at ${line}`),
    messages: device.findings.map(({ message }) => message),
  };
}
