import { scalarType } from "@lanewise/core";
import { combinations, EDGES, wrapped } from "./expectation.ts";

/** What each leaves in an atomic that held `old`. */
export const atomics: Record<string, (old: bigint, value: bigint) => bigint> = {
  atomicLoad: (old) => old,
  atomicStore: (_, value) => value,
  atomicExchange: (_, value) => value,
  atomicAdd: (old, value) => old + value,
  atomicSub: (old, value) => old - value,
  atomicMin: (old, value) => (value < old ? value : old),
  atomicMax: (old, value) => (value > old ? value : old),
  atomicAnd: (old, value) => old & value,
  atomicOr: (old, value) => old | value,
  atomicXor: (old, value) => old ^ value,
  atomicCompareExchangeWeak: (old, value) => (old === value ? ~value : old),
};

/** Statements that apply a function to `cell`, and leave what it held in `old`. */
function statementsFor(name: string, cell: string, old: string): string {
  if (name === "atomicLoad") return `${old} = atomicLoad(${cell});`;
  if (name === "atomicStore") return `${old} = atomicLoad(${cell}); atomicStore(${cell}, value);`;
  if (name !== "atomicCompareExchangeWeak") return `${old} = ${name}(${cell}, value);`;
  return `while (true) {
    const { old_value, exchanged } = ${name}(${cell}, value, ~value);
    ${old} = old_value;
    if (exchanged || old_value !== value) break;
  }`;
}

/** Each invocation has one pair of edge values, and an atomic of its own for each function. */
export function atomicKernel(scalar: "i32" | "u32") {
  const pairs = combinations([EDGES[scalar], EDGES[scalar]]) as [number, number][];
  const threads = pairs.length;
  const statements = Object.keys(atomics).map((name, position) => {
    const at = `${position * threads} + gid.x`;
    return statementsFor(name, `cells[${at}]`, `olds[${at}]`);
  });
  const source = `
    declare const values: storage<array<${scalar}>>;
    declare const cells: storage<array<atomic<${scalar}>>, "read_write">;
    declare const olds: storage<array<${scalar}>, "read_write">;
    @compute
    export function main(@builtin("global_invocation_id") gid: vec3u) {
      const value = values[gid.x];
      ${statements.join("\n")}
    }`;
  const olds = Object.keys(atomics).flatMap(() => pairs.map(([old]) => old));
  const cells = Object.values(atomics).flatMap((update) =>
    pairs.map(([old, value]) => wrapped(scalarType(scalar), update(BigInt(old), BigInt(value)))),
  );
  const bindings = { values: pairs.map(([, value]) => value), cells: olds, olds: olds.length };
  return { source, bindings, threads, answers: { cells, olds } };
}

/** Bodies for a workgroup of 64, in which invocation `i` needs what a later one writes. */
export const barriers: Record<string, { body: string; answer: (i: number) => number }> = {
  workgroupBarrier: {
    body: "tile[i] = i * i; workgroupBarrier(); out[i] = tile[63 - i];",
    answer: (i) => (63 - i) ** 2,
  },
  storageBarrier: {
    body: "out[i] = i * i; storageBarrier(); const x = out[63 - i]; storageBarrier(); out[i] = x;",
    answer: (i) => (63 - i) ** 2,
  },
  workgroupUniformLoad: {
    body: "tile[i] = i * i; const x = workgroupUniformLoad(tile[63]); tile[i] = 0; out[i] = x + i;",
    answer: (i) => 63 ** 2 + i,
  },
};
