/** Rule 1.5. Each is far above real use, and keeps time, memory and stack depth bounded. */
export const LIMITS = {
  sourceLength: {
    most: 4_000_000,
    of: "characters in a file",
    remedy: "Move data into a buffer, or split the file.",
  },
  statementDepth: {
    most: 40,
    of: "statements nested in one another",
    remedy: "Move the inner part into a function.",
  },
  expressionDepth: {
    most: 250,
    of: "levels in one expression or type",
    remedy: "Name some of its parts with `const`.",
  },
} as const;

export type LimitName = keyof typeof LIMITS;
