import { compile } from "@lanewise/compiler";
import { analyze, checkUniformity } from "@lanewise/core";
import { emitPlainWgsl, emitWgsl } from "@lanewise/wgsl";
import fc from "fast-check";
import { expect, test } from "vitest";
import { tintMessages } from "../../src/index.ts";
import { flowPrograms } from "./flow-programs.ts";

/** Emits the kernel whatever our analysis says, and checks that Tint says the same. */
async function expectTintToAgree(source: string): Promise<boolean> {
  const { problems, programs } = analyze(source, {});
  expect(
    problems.filter(({ severity }) => severity === "error").map(({ message }) => message),
  ).toEqual([]);
  const program = programs[0]!;
  const isAccepted = checkUniformity(program).length === 0;
  for (const text of [emitWgsl(program).source, emitPlainWgsl(program)]) {
    expect((await tintMessages(text)).join("\n")).toMatch(isAccepted ? /^$/ : /uniform/);
  }
  return isAccepted;
}

function kernel(body: string, declarations = ""): string {
  return `
declare const params: uniform<{ n: u32 }>;
declare const xs: storage<array<u32>>;
declare const out: storage<array<u32>, "read_write">;
let tile: workgroup<array<u32, 64>>;
let count: workgroup<atomic<u32>>;
let own: u32;
${declarations}
@compute([64])
export function main(@builtin("local_invocation_index") local: u32, @builtin("workgroup_id") group: vec3u) {
  ${body}
}`;
}

const SYNC = "function sync(times: u32) { for (let i = 0; i < times; i++) workgroupBarrier(); }";

test.each([
  ["after a divergent branch", "if (local < 3) tile[local] = 1; workgroupBarrier();"],
  [
    "after a divergent loop",
    "for (let i = local; i < 99; i += 64) { if (xs[i] > 0) break; } workgroupBarrier();",
  ],
  [
    "after a return that the workgroup shares",
    "if (group.x >= params.n) return; workgroupBarrier();",
  ],
  ["under read-only storage", "for (let i = 0; i < xs[group.x]; i++) workgroupBarrier();"],
  ["under the length of a writable buffer", "if (out.length > 3) workgroupBarrier();"],
  ["under a uniform load", "while (workgroupUniformLoad(tile[params.n]) > 0) workgroupBarrier();"],
  [
    "under a variable that is used afresh",
    "let i = local; out[i] = 1; for (i = 0; i < 4; i++) workgroupBarrier();",
  ],
  ["in a function given a uniform count", "sync(params.n);", SYNC],
  [
    "under a function of uniform arguments",
    "out[0] = half(local); if (half(params.n) > 1) workgroupBarrier();",
    "function half(x: u32) { return x >> 1; }",
  ],
  [
    "after a function that returns early",
    "store(local); workgroupBarrier();",
    "function store(i: u32) { if (i > 9) return; tile[i] = i; }",
  ],
  [
    "in a closure that captures a local index",
    "const step = (n: u32) => { tile[local] = n; if (n > 0) workgroupBarrier(); }; step(params.n);",
  ],
  [
    "after a divergent labelled break",
    "search: for (let i = 0; i < 4; i++) for (let j = 0; j < 4; j++) if (xs[local + i + j] > 0) break search; workgroupBarrier();",
  ],
  [
    "before a divergent continue",
    "for (let i = 0; i < params.n; i++) { workgroupBarrier(); if (local > i) continue; out[local] += i; }",
  ],
])("Rule 9.2: a barrier may stand %s", async (_, body, declarations = "") => {
  expect(await expectTintToAgree(kernel(body, declarations))).toBe(true);
});

test.each([
  ["under a divergent branch", "if (local < 3) workgroupBarrier();"],
  ["after a divergent return", "if (local > 3) return; storageBarrier();"],
  [
    "after a loop with a divergent return",
    "for (let i = 0; i < 4; i++) if (local === i) return; workgroupBarrier();",
  ],
  [
    "before a divergent break",
    "for (let i = 0; i < 4; i++) { workgroupBarrier(); if (local === i) break; }",
  ],
  [
    "after a divergent continue",
    "for (let i = 0; i < 4; i++) { if (local === i) continue; workgroupBarrier(); }",
  ],
  ["under writable storage", "if (out[0] > 0) workgroupBarrier();"],
  ["under workgroup memory", "if (tile[0] > 0) workgroupBarrier();"],
  ["under a top-level let", "if (own > 0) workgroupBarrier();"],
  ["under an atomic", "if (atomicLoad(count) > 0) workgroupBarrier();"],
  [
    "under a vector that partly varies",
    "const v = vec2u(local, 1); if (v.y > 0) workgroupBarrier();",
  ],
  [
    "under a variable assigned in divergent flow",
    "let n: u32 = 0; if (local > 0) n = 1; if (n > 0) workgroupBarrier();",
  ],
  [
    "under what a later iteration assigns",
    "let n: u32 = 2; for (let i = 0; i < n; i++) { workgroupBarrier(); n = local; }",
  ],
  [
    "under an inout that a callee made vary",
    "let n: u32 = 0; take(n, local); if (n > 0) workgroupBarrier();",
    "function take(@inout to: u32, from: u32) { to = from; }",
  ],
  ["in a function given a varying count", "sync(local);", SYNC],
  ["in a function called divergently", "if (local > 0) sync(1);", SYNC],
  [
    "on the right of a divergent &&",
    "out[0] = u32(local > 0 && workgroupUniformLoad(tile[0]) > 0);",
  ],
  ["as a uniform load of a varying place", "out[0] = workgroupUniformLoad(tile[local]);"],
])("Rule 9.2: a barrier may not stand %s", async (_, body, declarations = "") => {
  expect(await expectTintToAgree(kernel(body, declarations))).toBe(false);
});

test("Rule 9.2: the error is on the call, and its notes lead from the condition to its source", () => {
  const body = "let n: u32 = 0;\nn += local;\nif (n > 9) return;\nsync(1);\nworkgroupBarrier();";
  const source = kernel(body, SYNC);
  const lines = source.split("\n");
  const { diagnostics } = compile(source);
  const quote = (at: { line: number; column: number; endColumn: number }) =>
    lines[at.line - 1]!.slice(at.column - 1, at.endColumn - 1);
  expect(diagnostics.map((each) => [each.code, quote(each)])).toEqual([["TS8030", "sync(1)"]]);
  expect(diagnostics[0]!.notes!.map(quote)).toEqual([
    "n > 9",
    "n += local",
    "local",
    "workgroupBarrier()",
  ]);
});

test.each([
  ["TS8031", "sync(local);"],
  ["TS8032", "out[0] = workgroupUniformLoad(tile[local]);"],
])("Rule 9.2: %s points at the operand that varies", (code, body) => {
  const { diagnostics } = compile(kernel(body, SYNC));
  expect(diagnostics.map((each) => [each.code, each.endColumn - each.column])).toEqual([
    [code, "local".length],
  ]);
});

test("Rule 9.4: on random control flow, our verdict on barriers is Tint's", async () => {
  const verdicts = new Set<boolean>();
  const programs = flowPrograms({
    header: "@compute([8])",
    call: (draw, value) => (draw(3) === 2 ? "workgroupBarrier();" : `${value} += 2;`),
    varyingOdds: 8,
  });
  await fc.assert(
    fc.asyncProperty(
      programs,
      async (source) => void verdicts.add(await expectTintToAgree(source)),
    ),
    {
      seed: Number(process.env["LANEWISE_SEED"] ?? 1),
      numRuns: Number(process.env["LANEWISE_RUNS"] ?? 200),
    },
  );
  expect(verdicts.size).toBe(2);
});
