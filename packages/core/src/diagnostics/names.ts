import { isBuiltinName } from "../builtins/table.ts";
import { textOf, type Span } from "../source.ts";
import type { Definitions } from "./definition.ts";
import { didYouMean, list, noteAt, quote } from "./wording.ts";

/** What to write for names that a TypeScript or shader programmer is likely to reach for. */
const INSTEAD: readonly (readonly [RegExp, string])[] = [
  [
    /^undefined$/,
    "Every variable has a value, which starts as zero. Use a `bool` to say that one is absent.",
  ],
  [
    /^Number$/,
    "Convert with `f32(x)`, `i32(x)` or `u32(x)`. The limits are `f32.MAX`, `i32.MAX` and `u32.MAX`.",
  ],
  [
    /^(f16|f64|half|double|vec[234][hd]|mat[234]x[234]h)$/,
    "There is no `f16` or `f64` yet. Use `f32`.",
  ],
  [/^(i8|u8|i16|u16|i64|u64|bigint)$/, "Integers have 32 bits. Use `i32` or `u32`."],
  [/^lerp$/, "Write `mix(a, b, t)`."],
  [
    /^(isNaN|isFinite)$/,
    "GPUs promise neither NaN nor infinities. Test the inputs of the operation instead.",
  ],
  [/^from$/, "Write `array<f32, 8>().map((_, i) => …)`."],
  [/^float$/, "Write `f32`."],
  [/^int$/, "Write `i32`."],
  [/^uint$/, "Write `u32`."],
  [/^[iub]vec[234]$/, "The scalar type is a suffix: `vec3i`, `vec3u`, `vec3b`."],
  [
    /^(Float32|Int32|Uint32)Array$/,
    "Write `array<f32, 16>`, or `storage<array<f32>>` for a buffer.",
  ],
  [
    /^(any|unknown|never|object)$/,
    "Every value has one concrete type. For a function that takes several, use a type parameter.",
  ],
  [/^string$/, "Kernels have no strings. Use an enum."],
  [
    /^texture_.*(1d|cube_array|multisampled|external)/,
    "Textures are 2D, 2D arrays, cubes or 3D. A multisampled target resolves by itself.",
  ],
  [/^random$/, "Kernels have no source of chance. Hash the invocation's id and a seed."],
  [
    /^(push|pop|shift|unshift|splice|slice|concat|filter)$/,
    "An array's length is fixed. Keep a count of the elements in use.",
  ],
];

function instead(name: string, candidates: readonly string[]): string | undefined {
  return INSTEAD.find(([pattern]) => pattern.test(name))?.[1] ?? didYouMean(name, candidates);
}

export const nameDiagnostics = {
  UNKNOWN_NAME: {
    code: "TS8040",
    rule: "3.1",
    text: (name: string, candidates: readonly string[]) => ({
      message: `\`${name}\` is not declared.`,
      hint: instead(name, candidates),
    }),
  },
  UNKNOWN_TYPE: {
    code: "TS8041",
    rule: "3.1",
    text: (name: string, candidates: readonly string[]) => ({
      message: `There is no type \`${name}\`.`,
      hint: instead(name, candidates),
    }),
  },
  UNKNOWN_MEMBER: {
    code: "TS8042",
    rule: "2.5",
    text: (name: string, owner: string, members: readonly string[]) => ({
      message: `There is no \`${name}\` in ${owner}.`,
      hint:
        (owner.startsWith("`vec") && isBuiltinName(name)
          ? `Vectors have no methods. Write \`${name}(v)\`.`
          : undefined) ??
        instead(name, members) ??
        (members.length > 0 ? `It has ${list(members, "and")}.` : undefined),
    }),
  },
  DUPLICATE_NAME: {
    code: "TS8043",
    rule: "3.1",
    text: (name: Span, earlier: Span | undefined) => ({
      message: `${quote(name)} appears twice.`,
      hint: "Rename or remove one of them.",
      notes: noteAt(earlier, "The first is here."),
    }),
  },
  USED_BEFORE_DECLARED: {
    code: "TS8044",
    rule: "3.1",
    text: (declaration: Span) => ({
      message: `${quote(declaration)} is used before its declaration has run.`,
      hint: "Move the declaration up, or rename it if you meant an outer variable.",
      notes: noteAt(declaration, "It is declared here."),
    }),
  },
  CIRCULAR_DEFINITION: {
    code: "TS8045",
    rule: "3.6",
    text: (declaration: Span) => ({
      message: `The value of ${quote(declaration)} depends on itself.`,
      notes: noteAt(declaration, "It is declared here."),
    }),
  },
  PRIVATE_MEMBER: {
    code: "TS8046",
    rule: "8.5",
    text: (name: string) => ({
      message: `\`${name}\` is private to its class.`,
      hint: "Reach it through a method or a getter, or make it public.",
    }),
  },
  THIS_OUTSIDE_CLASS: {
    code: "TS8047",
    rule: "8.5",
    text: () => ({
      message: "There is no `this` here.",
      hint: "It exists in methods and constructors, and in the initialisers of fields whose type is written out.",
    }),
  },
  MISSING_MODULE: {
    code: "TS8048",
    rule: "1.7",
    text: (specifier: string, canResolve: boolean) => ({
      message: `Cannot find the file ${JSON.stringify(specifier)}.`,
      hint: canResolve
        ? 'Name a `.shade` file by a relative path, as in "./noise.shade", or within an installed package.'
        : "Give `compile` a `resolve` function that finds imported files.",
    }),
  },
  IMPORT_CYCLE: {
    code: "TS8049",
    rule: "1.7",
    text: (files: readonly string[]) => ({
      message: `These files import one another in a cycle: ${files.join(" → ")}.`,
      hint: "Move what they share into a file of its own.",
    }),
  },
  MISSING_EXPORT: {
    code: "TS8050",
    rule: "1.7",
    text: (name: Span, fileName: string, isDeclared: boolean, exported: readonly string[]) => ({
      message: `${fileName} has no export ${quote(name)}.`,
      hint: isDeclared
        ? "Write `export` before its declaration there."
        : didYouMean(textOf(name), exported),
    }),
  },
} satisfies Definitions;
