import type * as ir from "../ir/nodes.ts";
import { isInteger, typeName, type Type } from "../ir/types.ts";
import type { Span } from "../source.ts";
import type { Definitions } from "./definition.ts";
import { count, excerpt, named, noteAt, quote, spelt } from "./wording.ts";

function operandHint(operator: string, types: readonly Type[]): string | undefined {
  const has = (test: (type: Type) => boolean) => types.some(test);
  if (has((type) => type.kind === "struct" || type.kind === "array")) {
    return "Work on its fields or elements one by one.";
  }
  if (has((type) => "scalar" in type && type.scalar === "bool")) {
    return "To count a `bool` as 0 or 1, write `u32(b)` or `f32(b)`.";
  }
  if (/^([&|^~]|<<|>>>?)$/.test(operator) && !types.every(isInteger)) {
    return "It works on integers. `i32(x)` truncates a float, and `bitcast<u32>(x)` gives its bits.";
  }
  if (has((type) => type.kind === "matrix")) {
    return "Matrices take `+`, `-` and `*`. A product needs as many columns on the left as rows on the right.";
  }
  return "Vectors must have the same size.";
}

function conditionHint(value: Span, type: Type | undefined): string | undefined {
  if (type?.kind === "vector" && type.scalar === "bool") {
    return `Vectors compare per component. Write \`all(${excerpt(value)})\` or \`any(${excerpt(value)})\`.`;
  }
  return type?.kind === "scalar"
    ? `Nothing is truthy. Compare it, as in \`${/[ &|^?<>=,]/.test(excerpt(value)) ? `(${excerpt(value)})` : excerpt(value)} !== 0\`.`
    : undefined;
}

const UNASSIGNABLE = {
  const: ["it is a constant", "Declare it with `let`."],
  readonly: ["it is `readonly`", "Only the class's constructor can set it."],
  iterated: [
    "a `for…of` is going through it",
    "Loop over a copy, as in `for (const x of [...items])`.",
  ],
  repeated: ["it names a component twice", "Name each component once."],
  value: ["it is not a variable, nor part of one", "Put the value in a `let` first."],
} as const;

const READ_ONLY: Readonly<Record<string, readonly [string, string]>> = {
  uniform: [
    "a uniform",
    'Copy the value into a `let`, or declare it as `storage<…, "read_write">`.',
  ],
  storage: ["a read-only buffer", 'Declare it as `storage<…, "read_write">`.'],
  override: ["an override", "Copy it into a `let`."],
  constant: ["a top-level constant", "Declare it with `let`, which gives each invocation its own."],
};

type CopyRole = "const" | "let" | "parameter" | "holder";

function lostWriteHint({ name, type }: ir.Variable, role: CopyRole): string {
  if (role === "holder") {
    return `Change the original directly, or hand over a copy that is free to change: \`{ ...original }\` or \`[...original]\`.`;
  }
  const copy = type.kind === "array" ? "[...original]" : "{ ...original }";
  const isObject = type.kind === "array" || type.kind === "struct";
  if (role === "parameter") {
    const own = isObject
      ? `, or work on a copy, \`${copy.replace("original", name)}\``
      : ", or return it";
    return `Declare the parameter as \`@inout ${name}\` so that the caller sees the change${own}.`;
  }
  const own = isObject ? ` For a copy that is free to change, write \`${copy}\`.` : "";
  return `Change the original directly, or declare \`${name}\` with \`let\` and assign it back.${own}`;
}

export const expressionDiagnostics = {
  BAD_OPERANDS: {
    code: "TS8090",
    rule: "5.2",
    text: (operator: string, types: readonly Type[]) => ({
      message: `${spelt(operator)} cannot be applied to ${types.map(named).join(" and ")}.`,
      hint: operandHint(operator, types),
    }),
  },
  NOT_A_CONDITION: {
    code: "TS8091",
    rule: "5.3",
    text: (value: Span, found: string, type: Type | undefined) => ({
      message: `A condition must be \`bool\`, but ${quote(value)} is ${found}.`,
      hint: conditionHint(value, type),
    }),
  },
  NOT_A_VALUE: {
    code: "TS8092",
    rule: "6.1",
    text: (written: Span, found: string) => ({
      message: `A value is needed here, but ${quote(written)} is ${found}.`,
    }),
  },
  STRING_AS_VALUE: {
    code: "TS8093",
    rule: "1.3",
    text: (key?: string) => ({
      message: "Kernels have no strings.",
      hint:
        key && /^\w+$/.test(key)
          ? `Name a field with a dot: \`.${key}\`.`
          : "Use an enum for named choices. Text can stand only in the arguments of `console.log`.",
    }),
  },
  NOT_INDEXABLE: {
    code: "TS8094",
    rule: "2.4",
    text: (written: Span, found: string) => ({
      message: `Only an array, a vector or a matrix has elements, and ${quote(written)} is ${found}.`,
    }),
  },
  INDEX_TYPE: {
    code: "TS8095",
    rule: "2.4",
    text: (index: Span, type: Type) => ({
      message: `An index must be \`i32\` or \`u32\`, but ${quote(index)} is ${named(type)}.`,
      hint:
        type.kind === "scalar"
          ? `Write \`i32(${excerpt(index)})\`, or declare it as an integer. \`number\` means \`f32\`.`
          : type.kind === "vector"
            ? `Choose one component, as in \`${excerpt(index)}.x\`.`
            : undefined,
    }),
  },
  INDEX_OUT_OF_RANGE: {
    code: "TS8096",
    rule: "5.5",
    text: (index: number, type: Type, length: number | undefined) => ({
      message: `The index ${index} is outside ${named(type)}.`,
      hint: length ? `Its indices run from 0 to ${length - 1}.` : "Indices start at 0.",
    }),
  },
  TUPLE_INDEX: {
    code: "TS8097",
    rule: "2.4",
    text: (type: Type) => ({
      message: `The elements of ${named(type)} differ in type, so its index must be a constant.`,
      hint: "Convert the elements to one type, which makes it an array.",
    }),
  },
  NOT_SPREADABLE: {
    code: "TS8098",
    rule: "3.9",
    text: (written: Span, found: string) => ({
      message: `${quote(written)} is ${found}, which cannot be taken apart in this way.`,
      hint: "`[…]` takes apart a sized array, a tuple, a vector or a matrix, and `{ … }` a struct.",
    }),
  },
  PATTERN_TOO_LONG: {
    code: "TS8099",
    rule: "3.9",
    text: (wanted: number, actual: number) => ({
      message: `This pattern takes ${count(wanted, "element")}, but the value has only ${actual}.`,
    }),
  },
  NOT_ASSIGNABLE: {
    code: "TS8100",
    rule: "5.4",
    text: (target: Span, reason: keyof typeof UNASSIGNABLE) => ({
      message: `${quote(target)} cannot be changed: ${UNASSIGNABLE[reason][0]}.`,
      hint: UNASSIGNABLE[reason][1],
    }),
  },
  READ_ONLY: {
    code: "TS8101",
    rule: "3.3",
    text: ({ name, space, span }: ir.GlobalVariable) => ({
      message: `\`${name}\` cannot be changed: it is ${READ_ONLY[space]![0]}.`,
      hint: READ_ONLY[space]![1],
      notes: noteAt(span, "It is declared here."),
    }),
  },
  LOST_WRITE: {
    code: "TS8102",
    rule: "6.2",
    text: (variable: ir.Variable, role: CopyRole, copyOf: Span) => ({
      message: `This changes only a copy ${role === "holder" ? "that an object or array holds" : `of the \`${typeName(variable.type)}\``}, where TypeScript would change the original.`,
      hint: lostWriteHint(variable, role),
      notes: noteAt(
        copyOf,
        role === "parameter" ? "A parameter is a copy of its argument." : "The copy is made here.",
      ),
    }),
  },
} satisfies Definitions;
