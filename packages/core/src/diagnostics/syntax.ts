import type { Span } from "../source.ts";
import type { Definitions } from "./definition.ts";
import { unsupportedDiagnostics } from "./unsupported.ts";

export const syntaxDiagnostics = {
  UNEXPECTED_TOKEN: {
    code: "TS8001",
    rule: "1.1",
    text: (expected: string, found: string) => ({
      message: `Expected ${expected}, but found ${found}.`,
    }),
  },
  INVALID_CHARACTER: {
    code: "TS8002",
    rule: "1.2",
    text: (character: string) => {
      const point = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
      const shown = /[\p{L}\p{N}\p{P}\p{S}]/u.test(character) ? `\`${character}\` ` : "";
      return {
        message: `The character ${shown}(U+${point}) can only appear in a comment or a string.`,
        hint: /[\0\uFFFD]/u.test(character) ? "Save the file as UTF-8 text." : undefined,
      };
    },
  },
  UNTERMINATED_TEXT: {
    code: "TS8003",
    rule: "1.1",
    text: (what: "string" | "template" | "comment", closer: string) => ({
      message: `This ${what} never ends.`,
      hint: `End it with ${closer}${what === "string" ? " on the same line" : ""}.`,
    }),
  },
  MALFORMED_NUMBER: {
    code: "TS8004",
    rule: "4.1",
    text: (written: string, hint: string) => ({
      message: `\`${written}\` is not a number.`,
      hint,
    }),
  },
  MALFORMED_ESCAPE: {
    code: "TS8005",
    rule: "1.1",
    text: () => ({
      message: "This has an escape that stands for no character allowed here.",
      hint: "Write `\\\\` for a backslash, or a code point as `\\u{3c0}`.",
    }),
  },
  UNCLOSED_BRACKET: {
    code: "TS8006",
    rule: "1.1",
    text: (opener: string, closer: string, noticed: Span) => ({
      message: `This \`${opener}\` is never closed.`,
      hint: `Add the missing \`${closer}\`.`,
      notes: [{ span: noticed, message: "It is still open here." }],
    }),
  },
  UNOPENED_BRACKET: {
    code: "TS8007",
    rule: "1.1",
    text: (closer: string, opener: string) => ({
      message: `This \`${closer}\` closes nothing.`,
      hint: `Remove it, or add the missing \`${opener}\` before it.`,
    }),
  },
  RESERVED_WORD: {
    code: "TS8008",
    rule: "1.4",
    text: (word: string) => ({
      message: `\`${word}\` is a reserved word in TypeScript, so it can't be a name here.`,
      hint: `Choose another name, such as \`${word}_\`.`,
    }),
  },
  AMBIGUOUS_POWER: {
    code: "TS8009",
    rule: "1.1",
    text: (operator: string) => ({
      message: `A \`${operator}\` before the base of \`**\` can be read in two ways.`,
      hint: `Write \`(${operator}x) ** y\` or \`${operator}(x ** y)\`.`,
    }),
  },
  TOP_LEVEL_ONLY: {
    code: "TS8010",
    rule: "1.7",
    text: (keyword: string) => ({
      message: `\`${keyword}\` is only allowed at the top level of a file.`,
      hint: "Move it out of the braces around it.",
    }),
  },
  DECLARATION_NEEDS_BLOCK: {
    code: "TS8011",
    rule: "1.1",
    text: () => ({
      message: "A declaration can't be the whole body of another statement.",
      hint: "Put braces around it.",
    }),
  },
  MISSING_BODY: {
    code: "TS8012",
    rule: "1.1",
    text: (name: string) => ({
      message: `\`${name}\` has no body.`,
      hint: "Write its body in braces, or import it from the `.shade` file that defines it.",
    }),
  },
  UNKNOWN_KEYWORD: {
    code: "TS8013",
    rule: "1.1",
    text: (word: string, form: string) => ({
      message: `A declaration can't start with \`${word}\`.`,
      hint: `Write it as in TypeScript: \`${form}\`.`,
    }),
  },
  REST_NOT_LAST: {
    code: "TS8014",
    rule: "3.9",
    text: () => ({
      message: "A rest element takes all that is left, so nothing can follow it.",
      hint: "Move it to the end of the pattern.",
    }),
  },
  ...unsupportedDiagnostics,
} satisfies Definitions;
