/** What `build --emit` can write for a source file. */
import { emitDeclarations, emitModule, type Compiled, type Target } from "@lanewise/compiler";
import type { GlslCode, WasmCode } from "@lanewise/format";
import { toJson } from "./to-json.ts";

/** A file whose name is its source's with a suffix, so that `*.shade.*` matches every output. */
type Output = readonly [suffix: string, contents: string | Uint8Array];

interface OutputDefinition {
  /** The code that it needs. Absent for the compiler's default targets. */
  readonly targets?: readonly Target[];
  readonly emit: (compiled: Compiled) => Output[];
}

const DEFINITIONS = {
  js: {
    emit: (compiled) => [
      [".js", emitModule(compiled)],
      [".d.ts", emitDeclarations(compiled)],
    ],
  },
  dts: { emit: (compiled) => [[".d.ts", emitDeclarations(compiled)]] },
  wgsl: {
    targets: ["wgsl"],
    emit: ({ entries }) => Object.values(entries).map(({ name, wgsl }) => [`.${name}.wgsl`, wgsl!]),
  },
  glsl: {
    targets: ["glsl"],
    emit: ({ entries }) =>
      Object.values(entries).map(({ name, code }) => [
        `.${name}.glsl`,
        glslText(code.glsl as GlslCode),
      ]),
  },
  wasm: {
    targets: ["wasm"],
    emit: ({ entries }) =>
      Object.values(entries).map(({ name, code }) => [
        `.${name}.wasm`,
        Buffer.from((code.wasm as WasmCode).module, "base64"),
      ]),
  },
  reflection: {
    targets: [],
    emit: ({ entries }) => {
      const described = Object.entries(entries).map(([name, entry]) => [
        name,
        { ...entry, wgsl: undefined, code: undefined },
      ]);
      return [[".json", `${toJson(Object.fromEntries(described))}\n`]];
    },
  },
} satisfies Record<string, OutputDefinition>;

export type OutputKind = keyof typeof DEFINITIONS;

export const OUTPUTS: Readonly<Record<OutputKind, OutputDefinition>> = DEFINITIONS;

export const OUTPUT_KINDS = Object.keys(OUTPUTS) as OutputKind[];

/** The targets to compile for, or `undefined` for the compiler's default ones. */
export function targetsFor(kinds: readonly OutputKind[]): Target[] | undefined {
  const lists = kinds.map((kind) => OUTPUTS[kind].targets);
  return lists.every((list) => list !== undefined) ? lists.flat() : undefined;
}

/** A kernel outside the gather-only tier has no shader, and its file says why. */
function glslText(code: GlslCode): string {
  if ("source" in code) return code.source;
  return code.fallbackReason.replace(/^/gm, "// ") + "\n";
}
