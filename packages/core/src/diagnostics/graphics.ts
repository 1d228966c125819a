import type { Type } from "../ir/types.ts";
import type { Span } from "../source.ts";
import type { Definitions } from "./definition.ts";
import { didYouMean, list, named, noteAt } from "./wording.ts";

export const graphicsDiagnostics = {
  WRONG_STAGE: {
    code: "TS8152",
    rule: "12.1",
    text: (what: string, stages: readonly string[], stage: string, entry: Span) => ({
      message: `${what} can be used only under ${list(
        stages.map((name) => `@${name}`),
        "or",
      )}.`,
      hint: what.includes("textureSample")
        ? "Only fragments have the derivatives that choose a level. Use `textureSampleLevel` or `textureSampleCompareLevel`."
        : undefined,
      notes: noteAt(entry, `This ${stage} entry reaches it.`),
    }),
  },
  CHANNEL_TYPE: {
    code: "TS8160",
    rule: "12.2",
    text: (name: string, type: Type) => ({
      message: `\`${name}\` is ${named(type)}, but only numbers and vectors of them pass into and out of a stage.`,
      hint: "Pass a `bool` as `u32`, a matrix as its columns, and a struct as its fields.",
    }),
  },
  MISSING_POSITION: {
    code: "TS8161",
    rule: "12.2",
    text: () => ({
      message: "A vertex entry must return its position.",
      hint: 'Return a `vec4`, or a struct with a `vec4` field that is named `position` or marked `@builtin("position")`.',
    }),
  },
  PORT_CLASH: {
    code: "TS8162",
    rule: "8.6",
    text: (direction: string, key: string | number, earlier: Span) => ({
      message: `This entry has two ${direction}s ${typeof key === "number" ? `at \`@location(${key})\`` : `called \`${key}\``}.`,
      notes: noteAt(earlier, "The first is here."),
    }),
  },
  TOO_MANY_CHANNELS: {
    code: "TS8163",
    rule: "12.2",
    text: (direction: string, most: number) => ({
      message: `This stage can have only ${most} ${direction}s besides its built-in values.`,
      hint: "Pack several numbers into one `vec4`.",
    }),
  },
  MISPLACED_HANDLE: {
    code: "TS8164",
    rule: "12.4",
    text: () => ({
      message: "A texture or a sampler is not data: nothing can hold, copy or return one.",
      hint: "Declare it by itself, as in `declare const image: texture_2d<f32>`. It can be passed to functions.",
    }),
  },
  STORAGE_FORMAT: {
    code: "TS8165",
    rule: "12.4",
    text: (format: string, formats: readonly string[]) => ({
      message: `A storage texture cannot have the format ${JSON.stringify(format)}.`,
      hint: didYouMean(format, formats) ?? `The formats are ${list(formats, "and")}.`,
    }),
  },
  STORAGE_ACCESS: {
    code: "TS8166",
    rule: "12.4",
    text: (format: string) => ({
      message: `A storage texture of "${format}" cannot have this access.`,
      hint: 'It is "write" or "read". Only the three `r32` formats can be "read_write".',
    }),
  },
  TEXTURE_KIND: {
    code: "TS8167",
    rule: "12.5",
    text: (name: string, found: string) => ({
      message: `\`${name}\` does not work on ${found}.`,
      hint: "Float and depth textures can be sampled. Any but a cube can be read with `textureLoad`, and only a storage texture written.",
    }),
  },
  TEXTURE_OPERANDS: {
    code: "TS8168",
    rule: "12.5",
    text: (name: string, texture: string, roles: readonly string[]) => ({
      message: `On ${texture}, this is \`${name}(${roles.join(", ")})\`.`,
    }),
  },
  TEXTURE_CONSTANT: {
    code: "TS8169",
    rule: "12.5",
    text: (role: string, least: number, most: number) => ({
      message: `The \`${role}\` must be a constant from ${least} to ${most}.`,
    }),
  },
} satisfies Definitions;
