import type { Type } from "../ir/types.ts";
import type { Span } from "../source.ts";
import type { Definitions } from "./definition.ts";
import { didYouMean, excerpt, list, named } from "./wording.ts";

export const entryDiagnostics = {
  WORKGROUP_ARG: {
    code: "TS8037",
    rule: "8.7",
    text: (written: Span) => ({
      message: `\`${excerpt(written, 200)}\` is not a workgroup shape. Write an array literal of one to three whole numbers, as in \`@compute([64, 1, 1])\`, or plain \`@compute\` for 64.`,
      hint: "Each extent is 1 or more, and may be a constant expression, as in `@compute([TILE, TILE])`.",
    }),
  },
  WORKGROUP_SHAPE: {
    code: "TS8026",
    severity: "warning",
    rule: "8.7",
    text: ({ limit, most, actual }: { limit: string; most: number; actual: number }) => ({
      message: `This workgroup needs a \`${limit}\` of ${actual}, and WebGPU's default is ${most}.`,
      hint: "It runs only on a device whose limit is raised that far.",
    }),
  },
  UNKNOWN_DECORATOR: {
    code: "TS8150",
    rule: "8.6",
    text: (name: string, on: string, allowed: readonly string[]) => {
      const isForEntries = ["builtin", "portable", "subgroupSize"].includes(name);
      const near = /^(workgroup_?size|numthreads)$/i.test(name)
        ? "Give the shape to `@compute`, as in `@compute([64])`."
        : name === "compute"
          ? "An entry is declared as `export function`."
          : didYouMean(
              name,
              on === "function" ? ["compute", "vertex", "fragment", ...allowed] : allowed,
            );
      const choices =
        allowed.length > 0
          ? `It takes ${list(
              allowed.map((other) => `@${other}`),
              "and",
            )}.`
          : undefined;
      return {
        message: `\`@${name}\` has no meaning on this ${on}.`,
        hint:
          near ??
          (isForEntries && !on.includes("entry")
            ? "It belongs to an entry: an exported function under `@compute`."
            : choices),
      };
    },
  },
  DECORATOR_ARGUMENT: {
    code: "TS8151",
    rule: "8.6",
    text: (name: string, wanted: string, example: string) => ({
      message: `\`@${name}\` takes ${wanted}.`,
      hint: `Write it as \`${example}\`.`,
    }),
  },
  ENTRY_NOT_EXPORTED: {
    code: "TS8153",
    rule: "8.6",
    text: (name: string) => ({
      message: `The entry \`${name}\` is not exported, so nothing could run it.`,
      hint: `Write \`export function ${name}\`.`,
    }),
  },
  ENTRY_SIGNATURE: {
    code: "TS8154",
    rule: "8.6",
    text: (what: "a result" | "type parameters") => ({
      message: `${what === "a result" ? "A compute" : "An"} entry cannot have ${what}.`,
      hint:
        what === "a result"
          ? "Write it to a storage buffer."
          : "Put the generic code in a function that the entry calls.",
    }),
  },
  ENTRY_CALLED: {
    code: "TS8155",
    rule: "8.6",
    text: (name: string) => ({
      message: `\`${name}\` is an entry, which only the host can start.`,
      hint: "Move its body into a plain function, and call that.",
    }),
  },
  MISSING_BUILTIN: {
    code: "TS8156",
    rule: "8.6",
    text: (name: string) => ({
      message: `Nothing gives \`${name}\` a value: a kernel's parameters are built-in values.`,
      hint: 'Mark it, as in `@builtin("global_invocation_id")`. Data from the host comes through `uniform<T>` and `storage<T>`.',
    }),
  },
  UNKNOWN_BUILTIN: {
    code: "TS8157",
    rule: "8.6",
    text: (name: string, stage: string, direction: string, known: readonly string[]) => ({
      message: `A ${stage} entry has no built-in ${direction} ${JSON.stringify(name)}.`,
      hint: didYouMean(name, known) ?? `It has ${list(known, "and")}.`,
    }),
  },
  BUILTIN_TYPE: {
    code: "TS8158",
    rule: "8.6",
    text: (name: string, type: Type, declared: Type) => ({
      message: `\`${name}\` is ${named(type)}, but is declared here as ${named(declared)}.`,
      hint: `Declare it as ${named(type)}.`,
    }),
  },
} satisfies Definitions;
