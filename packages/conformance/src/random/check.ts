/** All that is demanded of one random program. */
import { compile } from "@lanewise/compiler";
import { proveBounds, validate, type ir } from "@lanewise/core";
import type { Entry } from "@lanewise/format";
import { createReferenceDevice } from "@lanewise/reference";
import type { Bindings, Device } from "@lanewise/runtime";
import { tintMessages } from "../drivers/tint.ts";
import { differences } from "../samples/compare.ts";
import type { RandomProgram } from "./generate/program.ts";
import { runAsJavaScript } from "./javascript.ts";
import { sourceOf } from "./piece.ts";

export type Devices = Readonly<Record<string, Device>>;

export interface Fault {
  /** What failed, and how. Shrinking keeps this the same, so that it follows one fault. */
  readonly kind: string;
  readonly detail: string;
}

/** `"refused"`: the program has a barrier in divergent flow, and the compiler rightly says so. */
export type Verdict = "agreed" | "refused" | Fault;

type Results = Readonly<Record<string, unknown>>;

/** Each gives what it finds wrong. */
type Checks = Record<string, () => Promise<Iterable<string>>>;

/** The findings that a random program may earn. Any other is a false alarm. */
const INTENDED_FINDINGS = ["out-of-range", "division-by-zero"];

export async function checkProgram(program: RandomProgram, devices: Devices): Promise<Verdict> {
  let step = "compile";
  try {
    const targets = ["wgsl", "glsl", "wasm", "reference"] as const;
    const { diagnostics, entries } = compile(sourceOf(program.code), { targets });
    const error = diagnostics.find(({ severity }) => severity === "error");
    if (error?.rule === "9.2" && program.features.has("stray barriers")) return "refused";
    if (error) return { kind: error.name, detail: `line ${error.line}: ${error.message}` };

    const entry = entries.main!;
    const checks: Checks = {
      validate: async () => validate(irOf(entry)),
      tint: () => tintMessages(entry.wgsl!),
      ...runChecks(program, entry, devices),
    };
    for (const [name, check] of Object.entries(checks)) {
      step = name;
      const [detail] = await check();
      if (detail) return { kind: name, detail };
    }
    return "agreed";
  } catch (error) {
    const { message, stack = message } = error as Error;
    return {
      kind: `${step} threw: ${message.replaceAll(/\d+/g, "#").slice(0, 24)}`,
      detail: stack,
    };
  }
}

function irOf(entry: Entry): ir.Program {
  return (entry.code.reference as { program: ir.Program }).program;
}

function runChecks(program: RandomProgram, entry: Entry, devices: Devices) {
  const answers = new Map<number | undefined, Awaited<ReturnType<typeof answerOf>>>();
  const reference = async (width?: number) => {
    if (!answers.has(width)) answers.set(width, await answerOf(program, entry, width));
    return answers.get(width)!;
  };
  // This comes first, so that a shrinking step which makes a race is a different fault.
  const checks: Checks = {
    async findings() {
      const isFalse = (kind: string) => program.javascript || !INTENDED_FINDINGS.includes(kind);
      const { findings } = await reference();
      return findings.filter(({ kind }) => isFalse(kind)).map(({ message }) => message);
    },
  };

  if (program.javascript) {
    checks.javascript = async () => {
      const { results } = await reference();
      const expected = await runAsJavaScript(program);
      return differences(
        results,
        plain(
          pick(
            expected,
            entry.bindings.filter(({ access }) => access === "read_write"),
          ),
        ),
      );
    };
  }
  for (const [name, device] of Object.entries(devices)) {
    // Without subgroups there is nothing to emulate, and the code is the same.
    if (name === "webgpu-emulated" && devices.webgpu && !entry.requires.subgroups) continue;
    checks[name] = async () => {
      const results = await runOn(device, program, entry);
      const [width] = (results.widths ?? []) as number[];
      return differences(results, (await reference(width)).results);
    };
  }
  if (program.features.has("guards") || program.features.has("out of range")) {
    // The reference throws where an index that was proved to be in range is not.
    checks.bounds = async () => {
      const code = { reference: { program: proveBounds(irOf(entry)) } };
      const { results } = await answerOf(program, { ...entry, code });
      return differences(results, (await reference()).results);
    };
  }
  return checks;
}

/** What the reference makes of a program at a subgroup size. Its lanes are linear, as the drivers' are. */
async function answerOf(program: RandomProgram, entry: Entry, subgroupSize?: number) {
  const device = await createReferenceDevice({ subgroupSize });
  return { results: await runOn(device, program, entry), findings: device.findings };
}

async function runOn(device: Device, program: RandomProgram, entry: Entry): Promise<Results> {
  const overrides = pick(program.overrides, entry.overrides) as RandomProgram["overrides"];
  const kernel = await device.kernel(entry, { overrides, fallback: "error" });
  const bindings = pick(program.bindings, entry.bindings) as Bindings;
  return plain(await kernel.run(bindings, { threads: program.threads })) as Results;
}

/** The values that an entry uses. Shrinking may have dropped the declarations of the others. */
function pick(values: Results, used: readonly { readonly name: string }[]): Results {
  return Object.fromEntries(
    Object.entries(values).filter(([key]) => used.some(({ name }) => name === key)),
  );
}

/** A host value in one form, whichever of its forms it came in: flat lists, and no booleans. */
function plain(value: unknown): unknown {
  if (typeof value !== "object") return Number(value);
  if (Symbol.iterator in value!) return Array.from(value as Iterable<unknown>, plain).flat();
  return Object.fromEntries(Object.entries(value!).map(([key, part]) => [key, plain(part)]));
}
