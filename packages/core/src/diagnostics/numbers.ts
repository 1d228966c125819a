import type { Scalar, Type } from "../ir/types.ts";
import type { Span } from "../source.ts";
import type { Definitions } from "./definition.ts";
import { conversion, excerpt, named, noteAt, quote, spelt } from "./wording.ts";

export interface Side {
  readonly span: Span;
  readonly type: Type;
}

export interface Literal {
  readonly span: Span;
  readonly value: number;
  readonly isFloat: boolean;
}

function misfit({ span, value, isFloat }: Literal, scalar: Scalar) {
  const shown = excerpt(span) === `${value}` ? quote(span) : `${quote(span)}, which is ${value},`;
  if (scalar === "f32") {
    return { message: `${shown} is too large for \`f32\`.`, hint: "The largest is `f32.MAX`." };
  }
  if (!Number.isInteger(value)) {
    return {
      message: `${shown} is a fraction, where \`${scalar}\` is needed.`,
      hint: "Round it with `Math.floor` or `Math.ceil`, or do this arithmetic in `f32`.",
    };
  }
  if (isFloat) {
    return {
      message: `${quote(span)} is a float, where \`${scalar}\` is needed.`,
      hint: `Write \`${value}\`, with no point or exponent.`,
    };
  }
  if (value < 0 && scalar === "u32") {
    return {
      message: `${shown} is negative, where \`u32\` is needed.`,
      hint: `To work with negative numbers, convert the unsigned ones, as in \`i32(gid.x)\`. For the same 32 bits, write \`u32(${excerpt(span)})\`.`,
    };
  }
  const hasBits = value >= -(2 ** 31) && value < 2 ** 32;
  return {
    message: `${shown} is outside the range of \`${scalar}\`.`,
    hint: hasBits
      ? `For the same 32 bits, write \`${scalar}(${excerpt(span)})\`.`
      : "Integers have 32 bits.",
  };
}

function asFloat(operand: Span): string {
  const text = excerpt(operand);
  return /^\d+$/.test(text) ? text : `f32(${text})`;
}

function demanded(cause: Span | undefined, scalar: string) {
  return noteAt(cause, `This use makes it \`${scalar}\`.`);
}

export const numberDiagnostics = {
  NUMBER_DOES_NOT_FIT: {
    code: "TS8080",
    rule: "4.1",
    text: (number: Literal, scalar: Scalar, cause: Span | undefined) => ({
      ...misfit(number, scalar),
      notes: noteAt(cause, `This use calls for \`${scalar}\`.`),
    }),
  },
  MIXED_NUMBERS: {
    code: "TS8081",
    rule: "2.8",
    text: (operator: string, left: Side, right: Side) => {
      const keepsRight = "scalar" in right.type ? right.type.scalar === "f32" : true;
      const [from, to] = keepsRight ? [left, right] : [right, left];
      return {
        message: `${spelt(operator)} cannot mix ${named(left.type)} and ${named(right.type)}.`,
        hint: `Nothing converts by itself. Write ${conversion(from.span, from.type, to.type) ?? "`f32(…)`"}.`,
      };
    },
  },
  CONFLICTING_DEMANDS: {
    code: "TS8082",
    rule: "4.3",
    text: (number: Span, inferred: Type, wanted: Type, cause: Span) => ({
      message: `${quote(number)} is used both as ${named(inferred)} and as ${named(wanted)}.`,
      hint: `Convert it at one of the uses, as in ${conversion(number, inferred, wanted)}.`,
      notes: noteAt(cause, `This use makes it ${named(inferred)}.`),
    }),
  },
  INFERRED_DIVISION: {
    code: "TS8083",
    rule: "4.3",
    text: (
      left: { span: Span },
      right: { span: Span },
      scalar: string,
      cause: Span | undefined,
    ) => ({
      message:
        "This `/` would drop the fraction, only because of how its operands are used elsewhere.",
      hint:
        `To keep the fraction, write \`${asFloat(left.span)} / ${asFloat(right.span)}\`. ` +
        `To drop it, wrap it in \`Math.floor\`, or declare the variable with \`: ${scalar}\`.`,
      notes: demanded(cause, scalar),
    }),
  },
  INFERRED_NEGATION: {
    code: "TS8084",
    rule: "4.3",
    text: (operand: Span, cause: Span | undefined) => ({
      message: `${quote(operand)} is unsigned because of how it is used, so negating it would wrap around.`,
      hint: `Write \`-i32(${excerpt(operand)})\`, or declare it with \`: u32\` if it should wrap.`,
      notes: demanded(cause, "u32"),
    }),
  },
  UNSIGNED_SIGN_TEST: {
    code: "TS8085",
    rule: "4.3",
    text: (value: Span) => ({
      message: `${quote(value)} is \`u32\` and never negative, so this test always gives the same answer.`,
      hint: "Convert before subtracting, as in `for (let i = i32(xs.length) - 1; i >= 0; i--)`.",
    }),
  },
  UNSIGNED_DIFFERENCE: {
    code: "TS8088",
    rule: "4.3",
    text: (difference: Span, cause: Span | undefined) => ({
      message: `${quote(difference)} is unsigned, so below zero it would wrap around to a huge number.`,
      hint: "Convert before subtracting, as in `i32(i) - 1`.",
      notes: demanded(cause, "u32"),
    }),
  },
  FALLING_BOUND: {
    code: "TS8089",
    rule: "4.3",
    text: (name: string, test: Span) => ({
      message: `\`${name}\` is unsigned, so at zero this would wrap around, and ${quote(test)} would still hold.`,
      hint: `Make the bounds signed, as in \`let ${name} = i32(xs.length) - 1\`. If it cannot wrap, declare the lower one with \`: u32\`.`,
      notes: noteAt(test, "The loop tests it here."),
    }),
  },
  INTEGER_ROUNDING: {
    code: "TS8086",
    rule: "4.9",
    text: (name: string, value: Span) => ({
      message: `\`${name}\` would do nothing: ${quote(value)} is an integer, and an integer \`/\` has already rounded toward zero.`,
      hint:
        name === "Math.round"
          ? "Divide as floats, as in `Math.round(f32(a) / f32(b))`."
          : `Put the division directly in the call, as in \`${name}(a / b)\`, or divide as floats.`,
    }),
  },
  NOT_FINITE: {
    code: "TS8087",
    rule: "4.10",
    text: (written: Span) => ({
      message: `${quote(written)} is not a finite number, and GPUs promise neither infinities nor NaN.`,
      hint: "Use `f32.MAX` for a value that nothing exceeds.",
    }),
  },
} satisfies Definitions;
