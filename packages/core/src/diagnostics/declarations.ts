import type { Type } from "../ir/types.ts";
import type { Span } from "../source.ts";
import type { Definitions } from "./definition.ts";
import { excerpt, named, noteAt, quote } from "./wording.ts";

export const declarationDiagnostics = {
  MISSING_VALUE: {
    code: "TS8140",
    rule: "3.2",
    text: (name: Span) => ({
      message: `The constant ${quote(name)} has no value.`,
      hint: "Give it one, or declare it with `let`, which starts at zero.",
    }),
  },
  NOT_CONSTANT: {
    code: "TS8141",
    rule: "3.6",
    text: (value: Span) => ({
      message: `${quote(value)} must be a finite value that is known when the file is compiled.`,
      hint: "It cannot depend on buffers, overrides or variables. Assign such a value in the entry.",
    }),
  },
  CHANGING_CONSTANT: {
    code: "TS8142",
    rule: "3.6",
    text: () => ({
      message: "A top-level constant cannot depend on what changes while a kernel runs.",
      hint: "Declare it inside the function that needs it.",
    }),
  },
  MISPLACED_SPACE: {
    code: "TS8143",
    rule: "3.3",
    text: (name: string) => ({
      message: `\`${name}<…>\` can only be the whole type of a top-level declaration.`,
      hint: "A parameter takes the type inside it, such as `array<f32>`.",
    }),
  },
  RESOURCE_FORM: {
    code: "TS8144",
    rule: "3.3",
    text: (space: string, name: string, type: Span) => {
      const declared = `${name}: ${excerpt(type, 80)}`;
      const form =
        space === "workgroup"
          ? `let ${declared}`
          : space === "override"
            ? `const ${declared} = …`
            : `declare const ${declared}`;
      return {
        message: `This is not how \`${space}<…>\` is declared.`,
        hint: `Write \`${form};\`.`,
      };
    },
  },
  UNBOUND_DECLARATION: {
    code: "TS8145",
    rule: "3.3",
    text: (name: string, type: Span | undefined) => {
      const content = type ? excerpt(type) : "T";
      return {
        message: `\`${name}\` does not say what kind of buffer it is.`,
        hint: `Declare it as \`uniform<${content}>\` or \`storage<${content}>\`.`,
      };
    },
  },
  OVERRIDE_TYPE: {
    code: "TS8146",
    rule: "3.7",
    text: (type: Type) => ({
      message: `An override must be a scalar, which ${named(type)} is not.`,
      hint: "Use a uniform, or one override for each component.",
    }),
  },
  BINDING_CLASH: {
    code: "TS8147",
    rule: "3.4",
    text: (entry: string, what: string, earlier: Span) => ({
      message: `The entry \`${entry}\` uses two ${what}.`,
      hint: "Change one of them, so that the host can tell them apart.",
      notes: noteAt(earlier, "This is the other."),
    }),
  },
} satisfies Definitions;
