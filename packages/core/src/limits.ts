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
  elseIfChain: {
    most: 200,
    of: "`else if` branches in a row",
    remedy: "Use a `switch`, or look the answer up in an array.",
  },
  expressionDepth: {
    most: 250,
    of: "levels in one expression or type",
    remedy: "Name some of its parts with `const`.",
  },
  checkingDepth: {
    most: 800,
    of: "levels of calls, statements and expressions that are checked within one another",
    remedy: "Shorten the chain of calls, or declare constants above the code that uses them.",
  },
  importDepth: {
    most: 100,
    of: "files that import one another in a chain",
    remedy: "Import the files directly.",
  },
  specialisations: {
    most: 30_000,
    of: "specialisations of functions and types",
    remedy: "Each set of type arguments, buffers and closures makes one. Pass values instead.",
  },
  spreadLength: {
    most: 1024,
    of: "elements that are spread or destructured",
    remedy: "Copy the elements in a loop.",
  },
  typeDepth: {
    most: 15,
    of: "arrays and structs nested in one another",
    remedy: "Flatten the type.",
  },
  typeFields: {
    most: 1023,
    of: "fields in a struct, with those of the structs within it",
    remedy: "Gather fields of one type into an array.",
  },
  typeBytes: {
    most: 2 ** 28,
    of: "bytes in a type of fixed size",
    remedy: "Use `array<T>`, which is as long as its buffer.",
  },
  blockBytes: {
    most: 131_072,
    of: "bytes in a uniform or in a workgroup variable",
    remedy: "Use a storage buffer.",
  },
  localBytes: {
    most: 65_536,
    of: "bytes in a local value",
    remedy: "Keep it in a storage buffer, and work on it there.",
  },
  invocationBytes: {
    most: 1_048_576,
    of: "bytes in all the local arrays and structs of an entry",
    remedy: "Keep the large ones in a storage buffer.",
  },
  subgroupWorkgroup: {
    most: 16_384,
    of: "invocations in a workgroup that uses subgroups",
    remedy: "Use a smaller workgroup, and more of them. Few devices run more than 1,024.",
  },
} as const;

export type LimitName = keyof typeof LIMITS;
