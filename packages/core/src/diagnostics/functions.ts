import { isScalarOrVector, typeName, type Type } from "../ir/types.ts";
import type { Span } from "../source.ts";
import type { Definitions } from "./definition.ts";
import { conversion, count, excerpt, list, named, noteAt, quote } from "./wording.ts";

export interface Misfit {
  readonly span: Span;
  readonly description: string;
  readonly type: Type | undefined;
}

function overloadHint({ span, type }: Misfit, choices: readonly Type[]): string | undefined {
  if (choices.every(({ kind }) => kind === "atomic")) {
    return "Declare it as `atomic<u32>` or `atomic<i32>`.";
  }
  if (type?.kind === "atomic") return `Read it with \`atomicLoad(${excerpt(span)})\`.`;
  const sizeOf = (shape: Type) =>
    isScalarOrVector(shape) && (shape.kind === "vector" ? shape.size : 1);
  const nearest =
    type && choices.find((choice) => sizeOf(choice) && sizeOf(choice) === sizeOf(type));
  return nearest && `Nothing converts by itself. Write ${conversion(span, type, nearest)}.`;
}

export const functionDiagnostics = {
  ARGUMENT_COUNT: {
    code: "TS8110",
    rule: "8.1",
    text: (name: string, least: number, most: number, given: number) => {
      const bound = least === most ? "" : given < least ? "at least " : "at most ";
      const wanted = count(given < least ? least : most, "argument");
      return { message: `\`${name}\` takes ${bound}${wanted}, but is given ${given}.` };
    },
  },
  ARGUMENT_TYPE: {
    code: "TS8111",
    rule: "5.7",
    text: (name: string, parameter: string, argument: Misfit, choices: readonly Type[]) => ({
      message: `\`${name}\` takes ${list(choices.map(typeName), "or")} as its \`${parameter}\` here, but ${quote(argument.span)} is ${argument.description}.`,
      hint: overloadHint(argument, choices),
    }),
  },
  NOT_CALLABLE: {
    code: "TS8112",
    rule: "8.1",
    text: (written: Span, found: string) => ({
      message: `A function is needed here, but ${quote(written)} is ${found}.`,
    }),
  },
  FUNCTION_AS_VALUE: {
    code: "TS8113",
    rule: "8.4",
    text: () => ({
      message: "A function cannot be stored, returned or chosen at run time.",
      hint: "Call it, bind it to a `const`, or pass it as an argument. To choose between functions, `switch` on an enum.",
    }),
  },
  FUNCTION_NOT_CALLED: {
    code: "TS8114",
    rule: "8.1",
    text: (written: Span) => ({
      message: `${quote(written)} is a function, and this statement does not call it.`,
      hint: "Add the parentheses.",
    }),
  },
  RECURSION: {
    code: "TS8115",
    rule: "8.2",
    text: (name: string) => ({
      message: `\`${name}\` calls itself, directly or through others, and GPUs have no call stack.`,
      hint: "Write it as a loop, with a fixed array as its stack if it needs one.",
    }),
  },
  MISSING_RETURN: {
    code: "TS8116",
    rule: "8.1",
    text: (type: Type) => ({
      message: `This function must return ${named(type)}, but can end without a value.`,
      hint: "End every path with a `return` that gives one.",
    }),
  },
  OVERLAPPING_ARGUMENTS: {
    code: "TS8117",
    rule: "6.3",
    text: (earlier: Span) => ({
      message: "Two `@inout` arguments of this call overlap.",
      hint: "Copy one of them into a variable of its own.",
      notes: noteAt(earlier, "This is the other."),
    }),
  },
  NOT_A_CLASS: {
    code: "TS8118",
    rule: "8.5",
    text: (written: Span, found: string) => ({
      message: `\`new\` needs a class, but ${quote(written)} is ${found}.`,
    }),
  },
  MISSING_NEW: {
    code: "TS8119",
    rule: "8.5",
    text: (name: string) => ({
      message: `\`${name}\` is a class, and cannot be called.`,
      hint: `Write \`new ${name}(…)\`.`,
    }),
  },
  RETURN_IN_CONSTRUCTOR: {
    code: "TS8120",
    rule: "8.5",
    text: () => ({
      message: "A constructor cannot return a value.",
      hint: "Set the fields of `this`, or use a static method.",
    }),
  },
  NOT_WORKGROUP_MEMORY: {
    code: "TS8121",
    rule: "9.1",
    text: () => ({
      message:
        "`workgroupUniformLoad` takes a workgroup variable, or a field or array element of one.",
    }),
  },
} satisfies Definitions;
