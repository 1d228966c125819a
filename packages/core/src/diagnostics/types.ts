import { isScalarOrVector, typeName, type Type } from "../ir/types.ts";
import type { Span } from "../source.ts";
import type { Definitions, Note } from "./definition.ts";
import { conversion, count, excerpt, list, named, quote } from "./wording.ts";

function mismatchHint(value: Span, actual: Type | undefined, expected: Type): string | undefined {
  const sizeOf = (type: Type) => (type.kind === "vector" ? type.size : 1);
  if (actual && (!isScalarOrVector(actual) || !isScalarOrVector(expected))) return undefined;
  if (actual && sizeOf(actual) === sizeOf(expected)) {
    return `Nothing converts by itself. Write ${conversion(value, actual, expected)}.`;
  }
  if (actual && sizeOf(actual) > sizeOf(expected)) {
    return `Choose the components that you mean, as in \`.${"xyz".slice(0, sizeOf(expected))}\`.`;
  }
  const isBuilt = expected.kind === "vector" || expected.kind === "matrix";
  return isBuilt ? `Build one with \`${typeName(expected)}(…)\`.` : undefined;
}

export const typeDiagnostics = {
  TYPE_MISMATCH: {
    code: "TS8060",
    rule: "2.8",
    text: (value: Span, found: string, actual: Type | undefined, expected: Type, why?: Note) => ({
      message: `Expected ${named(expected)}, but ${quote(value)} is ${found}.`,
      hint: mismatchHint(value, actual, expected),
      notes: why && [why],
    }),
  },
  NOT_A_TYPE: {
    code: "TS8061",
    rule: "2.7",
    text: (written: Span) => ({
      message: `${quote(written)} is a value, where a type or a constant length is needed.`,
      hint: "An array's length must be known when the file is compiled. For the type of a value, write `typeof`.",
    }),
  },
  UNSUPPORTED_TYPE: {
    code: "TS8062",
    rule: "1.3",
    text: (kind: "union" | "string") => ({
      message: `A value cannot have a ${kind} type.`,
      hint: "For one of several choices, use an enum. For a function that takes several types, use a type parameter.",
    }),
  },
  TYPE_ARGUMENTS: {
    code: "TS8063",
    rule: "8.3",
    text: (name: string, form: string) => ({
      message: `\`${name}\` does not take these type arguments.`,
      hint: `Write it as \`${form}\`.`,
    }),
  },
  CANNOT_INFER: {
    code: "TS8064",
    rule: "8.3",
    text: (name: string) => ({
      message: `The arguments do not decide the type parameter \`${name}\`.`,
      hint: "Give the type arguments in the call, as in `f<f32, 4>(…)`.",
    }),
  },
  MISSING_TYPE: {
    code: "TS8065",
    rule: "3.2",
    text: (name: Span) => ({
      message: `${quote(name)} has neither a type nor a value.`,
      hint: `Write \`${excerpt(name)}: f32\`, or give it a value.`,
    }),
  },
  RECURSIVE_TYPE: {
    code: "TS8066",
    rule: "2.5",
    text: (name: string) => ({
      message: `\`${name}\` contains itself, so it would have no end.`,
      hint: "Keep the values in an array, and refer to one by its `u32` index.",
    }),
  },
  EMPTY_STRUCT: {
    code: "TS8067",
    rule: "2.5",
    text: () => ({
      message: "A struct needs at least one field.",
      hint: "Add a field. Methods that need none can be `static`, or plain functions.",
    }),
  },
  NOT_A_STRUCT: {
    code: "TS8068",
    rule: "2.5",
    text: (written: Span) => ({
      message: `An interface can extend only a struct, which ${quote(written)} is not.`,
    }),
  },
  VOID_TYPE: {
    code: "TS8069",
    rule: "2.1",
    text: () => ({ message: "`void` has no values: it can only be a function's result." }),
  },
  ARRAY_LENGTH: {
    code: "TS8070",
    rule: "2.4",
    text: () => ({
      message: "An array's length must be a constant whole number, 1 or more.",
      hint: "Arrays do not grow. `array<f32, 8>()` is eight zeros.",
    }),
  },
  ARRAY_HOLE: {
    code: "TS8071",
    rule: "2.4",
    text: () => ({ message: "This array has a hole in it.", hint: "Give every element a value." }),
  },
  MISPLACED_UNSIZED_ARRAY: {
    code: "TS8072",
    rule: "2.4",
    text: () => ({
      message: "An array with no length can only be a whole storage buffer, or its last field.",
      hint: "Give it a length, as in `array<f32, 64>`.",
    }),
  },
  MISPLACED_ATOMIC: {
    code: "TS8073",
    rule: "2.6",
    text: () => ({
      message: "Atomics live only in writable storage and in workgroup memory.",
      hint: 'Declare it as `storage<…, "read_write">`, or read the same buffer as plain `u32` or `i32`.',
    }),
  },
  NOT_LOADABLE: {
    code: "TS8074",
    rule: "6.1",
    text: (type: Type, hasAtomics: boolean) => ({
      message: `A value of type ${named(type)} cannot be copied or held in a variable.`,
      hint: hasAtomics
        ? "Read an atomic with `atomicLoad(place)`, and change it with `atomicStore`, `atomicAdd` and the like."
        : "Only a storage buffer can have no fixed length. Use its elements, or give the array a length.",
    }),
  },
  MISSING_FIELDS: {
    code: "TS8075",
    rule: "2.5",
    text: (type: Type, missing: readonly string[], why?: Note) => ({
      message: `This object lacks ${list(missing, "and")}, which ${named(type)} has.`,
      hint: "Give every field a value.",
      notes: why && [why],
    }),
  },
  COMPONENT_COUNT: {
    code: "TS8076",
    rule: "2.9",
    text: (type: Type, wanted: number, given: number) => ({
      message: `${named(type)} is made of ${count(wanted, "value")}, but this gives ${given}.`,
      hint:
        type.kind === "matrix"
          ? `Give its ${type.columns} columns, or all its numbers column by column.`
          : undefined,
    }),
  },
} satisfies Definitions;
