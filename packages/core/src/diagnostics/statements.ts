import type { Span } from "../source.ts";
import type { Definitions } from "./definition.ts";
import { noteAt } from "./wording.ts";

export const statementDiagnostics = {
  NOWHERE_TO_JUMP: {
    code: "TS8130",
    rule: "7.2",
    text: (keyword: "break" | "continue", label: string | undefined) => {
      const target = keyword === "continue" ? "loop" : label ? "statement" : "loop or `switch`";
      return {
        message: `This \`${keyword}\` is not inside a ${target}${label ? ` labelled \`${label}\`` : ""}.`,
        hint: "A jump cannot leave its function, not even a closure.",
      };
    },
  },
  SWITCH_TYPE: {
    code: "TS8131",
    rule: "7.3",
    text: (found: string) => ({
      message: `\`switch\` needs a number or a \`bool\`, but this is ${found}.`,
    }),
  },
  DUPLICATE_CASE: {
    code: "TS8132",
    rule: "7.3",
    text: (value: number, earlier: Span) => ({
      message: `There is already a case for ${value}, so this one would never match.`,
      notes: noteAt(earlier, "The first is here."),
    }),
  },
  STATEMENT_AT_TOP_LEVEL: {
    code: "TS8133",
    rule: "3.6",
    text: () => ({
      message: "Only declarations can stand outside a function.",
      hint: "Move this into an entry.",
    }),
  },
  NOT_AT_TOP_LEVEL: {
    code: "TS8134",
    rule: "3.1",
    text: (what: string) => ({
      message: `${what} cannot stand inside a function.`,
      hint: "Move it to the top level of the file.",
    }),
  },
} satisfies Definitions;
